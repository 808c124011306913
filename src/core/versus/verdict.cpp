#include "core/versus/verdict.hpp"

#include <algorithm>

#include "core/duel/tells.hpp"
#include "core/opponents/roster.hpp"

namespace sg {
namespace {

// Returns whether the throw fits the quirk, or nothing if the quirk does not apply after the previous round.
std::optional<bool> shows_quirk(const RuleSet& rules, Quirk quirk, Throw favourite, const Exchange* before,
                                Throw thrown) {
    if (quirk == Quirk::Favourite) return thrown == favourite;
    if (before == nullptr) return std::nullopt;
    switch (quirk) {
        case Quirk::KeepsWinner:
            return before->outcome() == Outcome::Win ? std::optional(thrown == before->player) : std::nullopt;
        case Quirk::DropsLoser:
            return before->outcome() == Outcome::Loss ? std::optional(thrown != before->player)
                                                      : std::nullopt;
        case Quirk::Copies: return thrown == before->machine;
        case Quirk::Answers: return rules.beats(thrown, before->machine);
        default: return thrown == before->player;
    }
}

Legibility count_quirk(const RuleSet& rules, std::span<const Exchange> rounds, Quirk quirk, Throw favourite) {
    Legibility found{.quirk = quirk, .favourite = favourite};
    int ways = 0;
    for (std::size_t at = 0; at < rounds.size(); ++at) {
        const auto shows = [&](Throw thrown) {
            return shows_quirk(rules, quirk, favourite, at > 0 ? &rounds[at - 1] : nullptr, thrown);
        };
        if (!shows(rounds[at].player)) continue;
        found.out_of += 1;
        found.times += *shows(rounds[at].player) ? 1 : 0;
        for (int index = 0; index < rules.size(); ++index) ways += *shows(throw_at(index)) ? 1 : 0;
    }
    if (found.times > 0)
        found.chance =
            chance_of_at_least(found.times, found.out_of, 1.0 * ways / (found.out_of * rules.size()));
    return found;
}

Legibility legibility_of(const SharedRules& rules, std::span<const Exchange> rounds) {
    Legibility best;
    const auto consider = [&](Quirk quirk, Throw favourite) {
        if (const Legibility found = count_quirk(*rules, rounds, quirk, favourite);
            found.chance < best.chance)
            best = found;
    };
    for (const Throw thrown : rules->throws()) consider(Quirk::Favourite, thrown);
    for (const Quirk quirk :
         {Quirk::Repeats, Quirk::KeepsWinner, Quirk::DropsLoser, Quirk::Copies, Quirk::Answers})
        consider(quirk, Throw::Rock);

    const std::unique_ptr<Opponent> oracle = make_opponent(oracle_id, rules);
    Rng rng(0, Stream::Opponent);
    for (std::size_t at = 0; at < rounds.size(); ++at) {
        // Skip the first round, where the Oracle could only be right by luck.
        best.beaten += at > 0 && rules->beats(oracle->choose(rng), rounds[at].player) ? 1 : 0;
        oracle->observe(rounds[at]);
    }
    return best;
}

}  // namespace

Verdict verdict_on(const SharedRules& rules, std::span<const Exchange> rounds) {
    rounds = rounds.last(std::min(rounds.size(), Verdict::most_rounds));
    Verdict verdict{.rounds = static_cast<int>(rounds.size())};
    for (const int seat : both_seats) {
        std::vector<Exchange> seen(rounds.size());
        std::ranges::transform(rounds, seen.begin(),
                               [seat](Exchange throws) { return seen_from(seat, throws); });
        verdict.seats[seat] = legibility_of(rules, seen);
    }
    const auto ease = [&](int seat) {
        return std::pair{verdict.seats[seat].beaten, -verdict.seats[seat].chance};
    };
    if (ease(0) != ease(1)) verdict.easier = ease(0) > ease(1) ? 0 : 1;
    return verdict;
}

}  // namespace sg
