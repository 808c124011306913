#include "session/gauntlet/live_gauntlet.hpp"

#include "session/entropy.hpp"
#include "store/files/file_error.hpp"
#include "store/gauntlet/content.hpp"
#include "store/gauntlet/snapshot.hpp"

namespace sg::gauntlet {
namespace {

bool any_run(std::int64_t /*id*/) {
    return true;
}

// Returns null if the moves are illegal, or if they end the run, which no saved moves do.
std::unique_ptr<Run> replayed(const Content& content, const RunState& state, std::string_view moves) try {
    auto run = std::make_unique<Run>(content, state);
    run->replay(parse_moves(moves));
    return run->view().over() ? nullptr : std::move(run);
} catch (const std::runtime_error&) {
    return nullptr;
}

// Returns the run at its snapshot. If its first move entered a stop, it enters that stop again.
std::unique_ptr<Run> restarted(const Content& content, const RunState& state, std::string_view moves) {
    const std::string_view first = moves.starts_with("go") ? moves.substr(0, moves.find('\n')) : "";
    std::unique_ptr<Run> run = replayed(content, state, first);
    return run ? std::move(run) : std::make_unique<Run>(content, state);
}

}  // namespace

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
        resume_waiting(any_run);
    });
}

std::optional<Failure> LiveGauntlet::load_files() try {
    const std::int64_t hash = content_hash(content_folder_);
    installed_ = &contents_.emplace_back(load_content(content_folder_));
    installed_hash_ = hash;
    fault_.reset();
    return std::nullopt;
} catch (const FailureError& error) {
    return error.failure;
}

int LiveGauntlet::top_tier() const {
    const int tiers = static_cast<int>(installed_->tiers.size());
    return std::max(0, std::min(progress_.top_tier, tiers - 1));
}

bool LiveGauntlet::daily_played() const {
    return progress_.daily_days.contains(today());
}

bool LiveGauntlet::daily_under_way() const {
    return (in_progress() && saved_.id == daily_id()) ||
           std::ranges::count(waiting_, daily_id(), &SavedRun::id) > 0;
}

bool LiveGauntlet::run_under_way() const {
    return (in_progress() && saved_.id != daily_id()) ||
           std::ranges::any_of(waiting_, [this](const SavedRun& run) { return run.id != daily_id(); });
}

bool LiveGauntlet::start_fresh(int tier, int glove) {
    if (!start(fresh_id(), {.kind = RunKind::Fresh,
                            .seed = next_seed_ % RunSetup::seeds,
                            .tier = tier,
                            .glove = glove,
                            .lessons = progress_.fights_won < Progress::lesson_fights,
                            .locked = locked_relics(*installed_, progress_)}))
        return false;
    next_seed_ = static_cast<std::uint64_t>(rng_.below(RunSetup::seeds));
    return true;
}

bool LiveGauntlet::start_seeded(int tier, std::uint64_t seed, int glove) {
    return start(fresh_id(),
                 {.kind = RunKind::Seeded, .seed = seed % RunSetup::seeds, .tier = tier, .glove = glove});
}

bool LiveGauntlet::start_daily() {
    if (fault_ || saving() || daily_played()) return false;
    put_aside();
    return resume_waiting([this](std::int64_t id) { return id == daily_id(); }) ||
           start(daily_id(), daily_setup(*installed_, today()));
}

bool LiveGauntlet::start(std::int64_t id, const RunSetup& setup) {
    const Content& content = *installed_;
    if (fault_ || saving() || (in_progress() && saved_.id != daily_id())) return false;
    if (setup.tier < 0 || setup.tier > top_tier() || setup.glove < 0 ||
        setup.glove >= std::ssize(content.gloves))
        return false;
    if (setup.kind == RunKind::Fresh && !progress_.unlocks(content, content.gloves[setup.glove].feat))
        return false;
    put_aside();
    auto run = std::make_unique<Run>(content, setup);
    const SavedRun saved{
        .id = id, .content = installed_hash_, .snapshot = snapshot_text(content, run->checkpoint())};
    show(saved, std::move(run));
    services_.saves.write([saved](Database& db) { save_run(db, saved, saved.trail, {}); });
    return true;
}

void LiveGauntlet::leave() {
    if (in_progress() && (saving() || saved_.id != daily_id() || !run_under_way())) return;
    put_aside();
    if (!resume_waiting([this](std::int64_t id) { return id != daily_id(); })) resume_waiting(any_run);
}

void LiveGauntlet::put_aside() {
    if (in_progress()) waiting_.insert(waiting_.begin(), saved_);
    run_.reset();
    events_.clear();
}

bool LiveGauntlet::resume_waiting(const std::function<bool(std::int64_t id)>& wanted) {
    if (fault_) return false;
    for (auto run = waiting_.begin(); run != waiting_.end();) {
        if (!wanted(run->id)) {
            ++run;
        } else if (resume(*run)) {
            std::erase_if(waiting_, [this](const SavedRun& other) { return other.id == saved_.id; });
            return true;
        } else {
            // Its row stays in the save, so it is tried again at the next launch.
            run = waiting_.erase(run);
        }
    }
    return false;
}

bool LiveGauntlet::resume(SavedRun saved) try {
    const RunState state = parse_snapshot(*installed_, saved.snapshot);
    const bool same_game = saved.rules == rules_version && saved.content == installed_hash_;
    std::unique_ptr<Run> run = same_game ? replayed(*installed_, state, saved.moves) : nullptr;
    if (!run) {
        run = restarted(*installed_, state, saved.moves);
        const char* const new_rules = state.custom ? "notice.run_unranked" : "notice.run_new_rules";
        services_.notices.push_back({saved.rules == rules_version ? "notice.run_rewound" : new_rules});
        // Saved at once, so that the player is not told again.
        saved.rules = rules_version;
        saved.content = installed_hash_;
        saved.snapshot = snapshot_text(*installed_, run->checkpoint());
        saved.moves = moves_text(run->moves_since_checkpoint());
        services_.saves.write([saved](Database& db) { save_run(db, saved, saved.trail, {}); });
    }
    show(saved, std::move(run));
    return true;
} catch (const MissingContent& missing) {
    services_.notify_once({"notice.run_needs", {{"name", missing.what()}}}, saved.id);
    return false;
} catch (const std::runtime_error&) {
    services_.notify_once({"notice.run_unresumable"}, saved.id);
    return false;
}

void LiveGauntlet::show(const SavedRun& saved, std::unique_ptr<Run> run) {
    saved_ = saved;
    run_content_ = installed_;
    run_ = std::move(run);
    view_ = run_->view();
    events_.clear();
}

bool LiveGauntlet::play(const Move& move) {
    // Only these fields come from the player; the run fills in the rest.
    if (!run_ || !run_->play({move.kind, move.value, move.slot, move.rounds})) return false;
    const std::int64_t replaced = saved_.trail;
    saved_.trail = hash_text(moves_text(std::span(&run_->last_move(), 1)), replaced);
    saved_.length += 1;
    saved_.moves = moves_text(run_->moves_since_checkpoint());
    if (saved_.moves.empty()) saved_.snapshot = snapshot_text(content(), run_->checkpoint());

    const Gains gains = gains_of(content(), progress_, move, run_->view(), saved_.id, services_.clock());
    const bool is_turn = move.kind == Move::Kind::Throw || move.kind == Move::Kind::Call;
    if (gains.result) refresh_waiting();
    moves_.commit(
        {.rows = [run = saved_, replaced, gains](Database& db) { save_run(db, run, replaced, gains); },
         .awards = is_turn ? earned_by(run_->view()) : Earned{},
         .count = [this, gains] { add_gains(progress_, gains); },
         .reveal =
             [this, event = MoveSaved{move, run_->view()}] {
                 view_ = event.view;
                 events_.push_back(event);
             }});
    if (!gains.empty()) refresh_progress();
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
