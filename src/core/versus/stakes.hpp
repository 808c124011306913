// The stakes track for two people: what each round is worth, and what a win costs.
#pragma once

#include <vector>

#include "core/duel/rule_set.hpp"
#include "core/gauntlet/fight/stake.hpp"
#include "core/rng.hpp"

namespace sg {

struct RoundStake {
    gauntlet::Stake kind = gauntlet::Stake::Plain;
    Throw gesture = Throw::Rock;  // under a spotlight, the one that scores more

    std::optional<Throw> lit() const {
        return kind == gauntlet::Stake::Spotlight ? std::optional(gesture) : std::nullopt;
    }
    // Returns the points for winning the round with this throw.
    int points_for(Throw winner) const;
    // True if the winner cannot use the winning throw in the next round.
    bool spends() const { return kind != gauntlet::Stake::Shadow; }
    bool operator==(const RoundStake&) const = default;
};

// The track is dealt from this deck, shuffled anew each time that it runs out.
inline constexpr std::array stake_deck{
    gauntlet::Stake::Plain,     gauntlet::Stake::Plain,     gauntlet::Stake::Quiet, gauntlet::Stake::Triple,
    gauntlet::Stake::Spotlight, gauntlet::Stake::Spotlight, gauntlet::Stake::Shadow};
inline constexpr int stakes_on_show = 3;
// Half time comes after this many rounds, or as soon as a player has this many points.
inline constexpr int half_time_rounds = 10;
inline constexpr int half_time_points = 6;

// Deals several decks. A longer match starts the track again.
std::vector<RoundStake> deal_stakes(const RuleSet& rules, Rng& rng);

}  // namespace sg
