// The match of Set the safe that is being played. It seals each plan first, and saves each pick before its
// hunt is shown.
#pragma once

#include "core/vault/hunt/hunter.hpp"
#include "session/move_pipeline.hpp"

namespace sg {

// What the screen may know. It holds the next plan's hash, and never that plan.
struct HuntView {
    std::string sealed_hash;
    std::vector<HuntRound> match;      // the saved rounds of this match
    std::optional<HuntRemark> remark;  // on the last of them
    std::vector<Hunch> hunches;        // behind the plan of the last of them
    // The habit that weighs most in the sealed plan. Its group is left out, which would give the plan away.
    std::optional<PickHabit> watched;
    HuntTotals totals;

    HuntScore score() const { return match.empty() ? HuntScore{} : match.back().score; }
};

class LiveHunt {
public:
    LiveHunt(std::uint64_t seed, const Services& services);

    // Continues the match, or starts a new one if it is over.
    void open();
    // Plays a round. Returns false, and does nothing, if the secret is out of range, no match is open, or the
    // last round is still being saved.
    bool set_secret(int secret);
    // Returns true once after each round is saved. The round is then the last of the view's match.
    bool take_reveal() { return std::exchange(reveal_due_, false); }

    const HuntView& view() const { return view_; }

private:
    void seal_next_plan();
    void show_next_plan();

    Rng rng_;
    Clock clock_;
    MovePipeline moves_;
    std::vector<HuntRound> past_;
    std::optional<SealedPlan> next_;
    std::vector<Hunch> next_hunches_;
    HuntView view_;
    bool reveal_due_ = false;
};

}  // namespace sg
