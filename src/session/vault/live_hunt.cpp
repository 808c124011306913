#include "session/vault/live_hunt.hpp"

#include <algorithm>

#include "session/seal.hpp"
#include "store/vault/hunt_table.hpp"

namespace sg {

LiveHunt::LiveHunt(std::uint64_t seed, const Services& services)
    : rng_(seed, Stream::Opponent), clock_(services.clock), moves_(services) {
    services.saves.read(load_hunts, [this](const SavedHunts& saved) {
        past_ = saved.recent;
        next_ = saved.next;
        view_.totals = saved.totals;
        if (next_) {
            next_hunches_ = hunches_behind(next_->plan, past_);
            show_next_plan();
        }
        if (past_.empty()) return;
        const auto played = std::min<std::ptrdiff_t>(past_.back().score.rounds(), std::ssize(past_));
        view_.match.assign(past_.end() - played, past_.end());
    });
}

void LiveHunt::open() {
    reveal_due_ = false;
    if (view_.score().over()) view_.match.clear();
    if (next_) return;
    // The first plan is saved like any other, so that the seal on screen is the same after a restart.
    seal_next_plan();
    show_next_plan();
    moves_.commit({.rows = [next = *next_](Database& db) { save_next_hunt(db, next); }});
}

bool LiveHunt::set_secret(int secret) {
    const bool saving_round = next_ && next_->seal.hash != view_.sealed_hash;
    if (!next_ || saving_round || view_.score().over() || !hunt_range.contains(secret)) return false;
    const HuntRound round{secret, next_->plan, next_->seal, view_.score().after(next_->plan.covers(secret))};
    past_.push_back(round);
    if (std::ssize(past_) > hunter_memory) past_.erase(past_.begin());
    const std::vector<Hunch> hunches = next_hunches_;
    seal_next_plan();

    const auto rows = [round, next = *next_, at = clock_()](Database& db) {
        save_hunt_round(db, round, at);
        save_next_hunt(db, next);
    };
    const auto count = [this, round, hunches, remark = remark_on(past_)] {
        show_next_plan();
        view_.match.push_back(round);
        view_.remark = remark;
        view_.hunches = hunches;
        view_.totals.rounds += 1;
        view_.totals.caught += round.caught() ? 1 : 0;
    };
    moves_.commit({rows, earned_by(round.score), count, [this] { reveal_due_ = true; }});
    return true;
}

void LiveHunt::seal_next_plan() {
    const HuntPlan plan = plan_hunt(past_, rng_);
    next_ = SealedPlan{plan, seal_choice(plan.text())};
    next_hunches_ = hunches_behind(plan, past_);
}

void LiveHunt::show_next_plan() {
    if (next_) view_.sealed_hash = next_->seal.hash;
    view_.watched = next_hunches_.empty() ? std::nullopt : std::optional(next_hunches_.front().habit);
}

}  // namespace sg
