#include "core/versus/stakes.hpp"

namespace sg {

int RoundStake::points_for(Throw winner) const {
    switch (kind) {
        case gauntlet::Stake::Quiet: return 0;
        case gauntlet::Stake::Shadow: return 2;
        case gauntlet::Stake::Triple: return 3;
        case gauntlet::Stake::Spotlight: return winner == gesture ? 3 : 1;
        default: return 1;
    }
}

std::vector<RoundStake> deal_stakes(const RuleSet& rules, Rng& rng) {
    constexpr int decks = 6;
    std::vector<RoundStake> track;
    for (int deck = 0; deck < decks; ++deck)
        for (const gauntlet::Stake kind : rng.shuffled(std::vector(stake_deck.begin(), stake_deck.end())))
            track.push_back(
                {kind, throw_at(kind == gauntlet::Stake::Spotlight ? rng.below(rules.size()) : 0)});
    return track;
}

}  // namespace sg
