#include "session/gauntlet/live_gauntlet.hpp"

#include "session/entropy.hpp"

namespace sg::gauntlet {

LiveGauntlet::LiveGauntlet(std::filesystem::path content_folder, std::uint64_t seed, const Services& services)
    : content_folder_(std::move(content_folder)),
      next_seed_(seed),
      rng_(seed, Stream::Map),
      services_(services),
      moves_(services) {
    if (const std::optional<Failure> failure = load_files())
        fault_ = services_.notices.emplace_back(Notice{"notice.gauntlet_faulty", {}, failure});
    refresh_progress();
    services_.saves.read(load_runs, [this](const std::vector<SavedRun>& runs) {
        waiting_ = runs;
        resume_waiting(std::nullopt);
    });
}

std::optional<Failure> LiveGauntlet::load_files() try {
    auto text = std::make_shared<const ContentText>(read_content(content_folder_));
    installed_ = &contents_.emplace_back(parse_content(*text));
    files_text_ = std::move(text);
    fault_.reset();
    return std::nullopt;
} catch (const FailureError& error) {
    return error.failure;
}

int LiveGauntlet::top_tier() const {
    const int tiers = static_cast<int>(installed_->balance.tiers.size());
    return std::max(0, std::min(progress_.top_tier, tiers - 1));
}

bool LiveGauntlet::start_fresh(int tier) {
    if (!start(fresh_id(), {RunKind::Fresh, next_seed_ % RunSetup::seeds, tier})) return false;
    next_seed_ = static_cast<std::uint64_t>(rng_.below(RunSetup::seeds));
    return true;
}

bool LiveGauntlet::start_seeded(int tier, std::uint64_t seed) {
    return start(fresh_id(), {RunKind::Seeded, seed % RunSetup::seeds, tier});
}

bool LiveGauntlet::start_daily() {
    if (in_progress() || daily_played()) return false;
    const int day = today();
    // A Daily's id comes from its date, so that two running copies of the game cannot both record it.
    return resume_waiting(-day) || start(-day, daily_setup(day));
}

bool LiveGauntlet::start(std::int64_t id, const RunSetup& setup) {
    if (in_progress() || fault_ || setup.tier < 0 || setup.tier > top_tier()) return false;
    show({id, setup, files_text_}, *installed_, std::make_unique<Run>(*installed_, setup));
    services_.saves.write([run = saved_](Database& db) { save_run(db, run, {}); });
    return true;
}

void LiveGauntlet::leave() {
    if (in_progress()) return;
    run_.reset();
    events_.clear();
    resume_waiting(std::nullopt);
}

bool LiveGauntlet::resume_waiting(std::optional<std::int64_t> id) {
    for (auto run = waiting_.begin(); run != waiting_.end();) {
        if (id && run->id != *id) {
            ++run;
        } else if (resume(*run)) {
            std::erase_if(waiting_, [this](const SavedRun& other) { return other.id == saved_.id; });
            return true;
        } else {
            run = waiting_.erase(run);
        }
    }
    return false;
}

bool LiveGauntlet::resume(const SavedRun& saved) {
    try {
        const Content& content = contents_.emplace_back(parse_content(*saved.content));
        auto run = std::make_unique<Run>(content, saved.setup);
        run->replay(parse_moves(saved.moves));
        if (run->view().over()) throw std::runtime_error("its moves end it early");
        show(saved, content, std::move(run));
        return true;
    } catch (const std::runtime_error&) {
        services_.notify_once("notice.run_unresumable", saved.id);
        return false;
    }
}

void LiveGauntlet::show(const SavedRun& saved, const Content& content, std::unique_ptr<Run> run) {
    saved_ = saved;
    run_content_ = &content;
    run_ = std::move(run);
    view_ = run_->view();
    events_.clear();
}

bool LiveGauntlet::play(const Move& move) {
    // Only these fields come from the player; the run fills in the rest.
    if (!run_ || !run_->play({move.kind, move.value, move.slot, move.rounds})) return false;
    saved_.moves += moves_text(std::span(run_->moves()).last(1));
    const Feats feats = feats_of(content(), move, run_->view(), saved_.id, services_.clock());
    if (feats.result) refresh_waiting();
    moves_.commit({.rows = [run = saved_, feats](Database& db) { save_run(db, run, feats); },
                   .awards = move.kind == Move::Kind::Throw ? earned_by(run_->view()) : Earned{},
                   .count = [this, feats] { add_feats(progress_, feats); },
                   .reveal =
                       [this, event = MoveSaved{move, run_->view()}] {
                           view_ = event.view;
                           events_.push_back(event);
                       }});
    refresh_progress();
    return true;
}

// Reloads the unfinished runs, because another running copy of the game may have continued or finished them.
void LiveGauntlet::refresh_waiting() {
    if (waiting_.empty()) return;
    services_.saves.read(load_runs, [this](std::vector<SavedRun> runs) {
        std::erase_if(runs, [this](const SavedRun& run) {
            return std::ranges::count(waiting_, run.id, &SavedRun::id) == 0;
        });
        waiting_ = std::move(runs);
    });
}

void LiveGauntlet::sign(std::int64_t run, const std::string& initials) {
    for (RunResult& result : progress_.high_scores)
        if (result.id == run) result.initials = initials;
    services_.saves.write([run, initials](Database& db) { sign_result(db, run, initials); });
    refresh_progress();
}

// Reloads the progress, because another running copy of the game may have added to it.
void LiveGauntlet::refresh_progress() {
    services_.saves.read(load_progress, [this](const Progress& progress) { progress_ = progress; });
}

}  // namespace sg::gauntlet
