#include "core/gauntlet/fight/traps.hpp"

#include "core/gauntlet/fight/round.hpp"

namespace sg::gauntlet {
namespace {

// Returns the conditions that a trap can ask about. `winner` is the throw that beats the habit.
EnumSet<When> trap_conditions(Outcome last, Stake stake, std::optional<Throw> winner) {
    EnumSet<When> conditions;
    conditions.add(std::array{When::AfterWin, When::AfterLoss, When::AfterTie}[index_of(last)]);
    conditions.add(when_on(stake));
    if (winner) conditions.add(when_thrown(*winner));
    return conditions;
}

int wins_stopped_by(const Trap& trap, const Fight& fight) {
    int wins = 0;
    for (int at = Fight::warm_ups; at < fight.seen(); ++at) {
        const FightRound& round = fight.history[at];
        if (round.outcome == Outcome::Win &&
            trap.when.meets(trap_conditions(fight.history[at - 1].outcome, round.stake, round.throws.player)))
            wins += 1;
    }
    return wins;
}

}  // namespace

// Tries several deals for one in which exactly one card is live already, so that a trap opens on a bet. The
// winning throw is left out of this, since it can depend on a prophecy that a replay supplies only later.
Traps deal_traps(const Content& content, const Fight& fight, Rng& rng) {
    constexpr int tries = 8;
    std::array<std::vector<int>, Trap::rows> decks;
    for (int index = 0; index < std::ssize(content.traps); ++index) {
        const Trap& trap = content.traps[index];
        decks[trap.row].insert(decks[trap.row].end(), 1 + wins_stopped_by(trap, fight), index);
    }
    const EnumSet<When> now = trap_conditions(fight.history.back().outcome, fight.stake(), std::nullopt);
    const auto is_live = [&](const TrapCard& card) { return content.traps[card.trap].when.meets(now); };
    Traps traps;
    for (int attempt = 0; attempt < tries; ++attempt) {
        for (int row = 0; row < Trap::rows; ++row)
            traps.cards[row].trap = decks[row][rng.below(static_cast<int>(decks[row].size()))];
        if (std::ranges::count_if(traps.cards, is_live) == 1) break;
    }
    return traps;
}

void aim_traps(const Content& content, const Hero& hero, Fight& fight) {
    if (!fight.traps || !fight.exposed) return;
    const std::optional<Throw> habitual = habit_says(content, fight, fight.suspects[*fight.exposed].habit);
    EnumSet<When> now;
    // On a Feint stake the enemy feints anyway, and keeps its trap for later.
    if (habitual && fight.stake() != Stake::Feint) {
        const bool upright = outcome_of(content, hero, fight, {Throw::Paper, Throw::Rock}) == Outcome::Win;
        const int way = upright ? 1 : -1;
        now = trap_conditions(fight.history.back().outcome, fight.stake(), shifted(*habitual, way));
        fight.traps->feint = shifted(*habitual, -way);
        fight.traps->habitual = *habitual;
    }
    for (TrapCard& card : fight.traps->cards)
        card.live = !card.struck && content.traps[card.trap].when.meets(now);
}

void pass_traps(Fight& fight, bool spent) {
    if (spent) fight.traps.reset();
    if (!fight.traps) return;
    for (TrapCard& card : fight.traps->cards) card = {card.trap, card.struck || card.live};
}

bool passing_disarms(const Fight& fight) {
    return fight.traps && std::ranges::count_if(fight.traps->cards, [](const TrapCard& card) {
                              return !card.struck && !card.live;
                          }) == 1;
}

FeintOdds feint_odds(const Fight& fight) {
    if (!fight.traps || fight.ruled_out == fight.traps->feint) return {};
    const auto& cards = fight.traps->cards;
    const auto live = static_cast<int>(std::ranges::count(cards, true, &TrapCard::live));
    if (live == 0) return {};
    const auto left = static_cast<int>(std::ranges::count(cards, false, &TrapCard::struck));
    return live == left || fight.ruled_out == fight.traps->habitual ? FeintOdds{1, 1} : FeintOdds{live, left};
}

bool springs_trap(const Fight& fight, Throw theirs) {
    return fight.traps && theirs == fight.traps->feint &&
           std::ranges::any_of(fight.traps->cards, &TrapCard::live);
}

}  // namespace sg::gauntlet
