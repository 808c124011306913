// A simulated player of Gauntlet. It decides from the RunView, which holds only what the screens show.
#pragma once

#include "core/gauntlet/run_view.hpp"
#include "lab/gauntlet/lookahead.hpp"

namespace sg::lab {

class GauntletPlayer {
public:
    // `content` must outlive the player.
    GauntletPlayer(const gauntlet::Content& content, PlayStyle style, std::uint64_t seed);

    // Returns a legal move. The run must not be over.
    gauntlet::Move next_move(const gauntlet::RunView& view);
    // Describes the last throw, if the player looks ahead and was sure of the enemy's.
    const std::optional<SureRound>& sure_round() const { return sure_round_; }

private:
    gauntlet::Move answer_offer(const gauntlet::RunView& view);
    gauntlet::Move answer_event(const gauntlet::RunView& view);
    gauntlet::Move vault_move(const gauntlet::VaultStop& vault);
    gauntlet::Move fight_move(const gauntlet::RunView& view);
    Plan plan_for(const gauntlet::Hero& hero, const gauntlet::Fight& fight);
    Plan novice_plan(const gauntlet::Hero& hero, const gauntlet::Fight& fight);
    Throw guessed_throw(const gauntlet::Fight& fight);
    Throw any_throw(const gauntlet::Fight& fight);
    int any_of(const std::vector<int>& choices);
    bool is(PlayStyle::Kind kind) const { return style_.kind == kind; }

    const gauntlet::Content& content_;
    PlayStyle style_;
    Rng rng_;
    std::optional<Plan> plan_;  // kept while the player arms a special, before the throw
    std::optional<SureRound> sure_round_;
};

}  // namespace sg::lab
