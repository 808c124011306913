#include "core/versus/verdict.hpp"

#include <algorithm>

#include "core/opponents/roster.hpp"

namespace sg {
namespace {

Legibility legibility_of(const SharedRules& rules, std::span<const Turn> turns) {
    Legibility found{strongest_quirk(*rules, turns)};
    const std::unique_ptr<Opponent> oracle = make_opponent(oracle_id, rules);
    Rng rng(0, Stream::Opponent);
    for (std::size_t at = 0; at < turns.size(); ++at) {
        // Skip the first round, where the Oracle could only be right by luck.
        found.beaten += at > 0 && rules->beats(oracle->choose(rng), turns[at].throws.player) ? 1 : 0;
        oracle->observe(turns[at].throws);
    }
    return found;
}

}  // namespace

Verdict verdict_on(const SharedRules& rules, std::span<const Exchange> rounds) {
    rounds = rounds.last(std::min(rounds.size(), Verdict::most_rounds));
    const Bout bout{.rules = rules, .rounds = {rounds.begin(), rounds.end()}};
    Verdict verdict{.rounds = static_cast<int>(rounds.size())};
    for (const int seat : both_seats) verdict.seats[seat] = legibility_of(rules, turns_in(bout, seat));
    const int lead = verdict.seats[0].beaten - verdict.seats[1].beaten;
    if (lead != 0) verdict.easier = lead > 0 ? 0 : 1;
    return verdict;
}

}  // namespace sg
