#include "core/versus/quirks.hpp"

#include "core/duel/tells.hpp"
#include "core/oracle/significance.hpp"

namespace sg {
namespace {

QuirkCount counted_over(const RuleSet& rules, std::span<const Turn> turns, QuirkCount count) {
    double expected = 0;
    for (Turn turn : turns) {
        const std::optional<bool> fits = fits_quirk(rules, count, turn);
        if (!fits) continue;
        count.out_of += 1;
        count.times += *fits ? 1 : 0;
        // A random player picks among the allowed throws, so a change that the rules force is no evidence.
        int ways = 0;
        for (int index = 0; index < rules.size(); ++index) {
            turn.throws.player = throw_at(index);
            ways += turn.spent != throw_at(index) && fits_quirk(rules, count, turn) == true ? 1 : 0;
        }
        expected += 1.0 * ways / (rules.size() - (turn.spent ? 1 : 0));
    }
    if (count.times > std::max(1.0, expected))
        count.chance = chance_of_at_least(count.times, count.out_of, expected / count.out_of);
    return count;
}

}  // namespace

std::vector<Turn> turns_in(const Bout& bout, int seat) {
    std::vector<Turn> turns;
    turns.reserve(bout.rounds.size());
    for (std::size_t at = 0; at < bout.rounds.size(); ++at)
        turns.push_back({seen_from(seat, bout.rounds[at]),
                         at > 0 ? std::optional(turns.back().throws) : std::nullopt, bout.spent_in(at, seat),
                         bout.stake_of(at).lit()});
    return turns;
}

std::optional<bool> fits_quirk(const RuleSet& rules, const QuirkCount& count, const Turn& turn) {
    const Throw thrown = turn.throws.player;
    const Exchange before = turn.before.value_or(Exchange{});
    const auto when = [](bool applies, bool fits) { return applies ? std::optional(fits) : std::nullopt; };
    const bool follows = turn.before.has_value();
    switch (count.quirk) {
        case Quirk::Favourite: return thrown == count.favourite;
        case Quirk::Avoids: return thrown != count.favourite;
        case Quirk::Repeats: return when(follows, thrown == before.player);
        case Quirk::Switches: return when(follows, thrown != before.player);
        case Quirk::KeepsWinner: return when(before.outcome() == Outcome::Win, thrown == before.player);
        case Quirk::DropsLoser: return when(before.outcome() == Outcome::Loss, thrown != before.player);
        case Quirk::Copies: return when(follows, thrown == before.machine);
        case Quirk::Answers: return when(follows, rules.beats(thrown, before.machine));
        case Quirk::TakesSpotlight: return when(turn.lit.has_value(), thrown == turn.lit);
        case Quirk::BeatsSpotlight:
            return when(turn.lit.has_value(), turn.lit && rules.beats(thrown, *turn.lit));
    }
    return std::nullopt;
}

QuirkCount strongest_quirk(const RuleSet& rules, std::span<const Turn> turns) {
    QuirkCount best;
    int tried = 0;
    const auto consider = [&](Quirk quirk, Throw gesture) {
        const QuirkCount found = counted_over(rules, turns, {quirk, gesture});
        tried += found.out_of > 0 ? 1 : 0;
        if (found.chance < best.chance) best = found;
    };
    for (const Quirk quirk : {Quirk::Favourite, Quirk::Avoids})
        for (const Throw thrown : rules.throws()) consider(quirk, thrown);
    for (const Quirk quirk : {Quirk::Repeats, Quirk::KeepsWinner, Quirk::DropsLoser, Quirk::Copies,
                              Quirk::Answers, Quirk::Switches, Quirk::TakesSpotlight, Quirk::BeatsSpotlight})
        consider(quirk, Throw::Rock);
    if (best.chance <= prediction::evidence_p_value)
        best.certainty =
            best.chance * tried <= prediction::evidence_p_value ? Certainty::Tell : Certainty::Hunch;
    return best;
}

}  // namespace sg
