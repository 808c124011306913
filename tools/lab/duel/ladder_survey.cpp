#include "lab/duel/ladder_survey.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "core/duel/duel.hpp"

namespace sg::lab {
namespace {

// A player reaches a rung with rounds behind them, which the rival has seen.
constexpr int rounds_before_rung = 60;
// A cycle can draw with a rival for ever. Such a match counts as not won.
constexpr int most_rounds_a_match = 200;
constexpr int pupil_slip_percent = 10;
constexpr int novice_habit_percent = 40;

// What the screen shows before a round. `rounds` is never empty.
struct LadderView {
    const std::vector<Exchange>& rounds;
    bool raised = false;
    Taunt taunt;

    Exchange last() const { return rounds.back(); }
};

// How far a player likes to move round the three throws after a win, a loss and a draw.
using NoviceHabit = std::array<int, 3>;

Throw novice_throw(const NoviceHabit& habit, const std::vector<Exchange>& rounds, Rng& rng) {
    if (rounds.empty() || !rng.percent(novice_habit_percent)) return uniform_throw(rng);
    return shifted(rounds.back().player, habit[index_of(rounds.back().outcome())]);
}

// Returns the throw that beats a rival who expects `expected`.
Throw spring_on(Throw expected) {
    return shifted(expected, 2);
}

// Feeds Scout one throw, and springs the trap once Scout has countered it twice running.
Throw answer_scout(const LadderView& view) {
    const Exchange before = view.rounds[view.rounds.size() - 2];
    const bool hooked = view.last().machine == before.machine && view.last().outcome() != Outcome::Draw;
    return hooked ? counter_to(view.last().machine) : view.last().player;
}

Throw answer_tally(const LadderView& view, Rng& rng) {
    return view.raised ? spring_on(view.taunt.about) : uniform_throw(rng);
}

// Answers the plan that Turncoat has just named, or else the one that explains its last throw.
Throw answer_turncoat(const LadderView& view) {
    const auto plans = [](Exchange after) {
        return std::array{after.player, after.machine, counter_to(after.player)};
    };
    constexpr auto turns =
        std::to_array<std::string_view>({"turncoat_copycat", "turncoat_slugger", "turncoat_boomerang"});
    if (const auto named = std::ranges::find(turns, view.taunt.id) - turns.begin(); named < 3)
        return counter_to(plans(view.last())[named]);
    const std::array earlier = plans(view.rounds[view.rounds.size() - 2]);
    // After a round that the player won, the three plans differ. After any other, two of them agree.
    const auto plan = std::ranges::find(earlier, view.last().machine) - earlier.begin();
    return counter_to(plans(view.last())[plan % 3]);
}

Throw answer_peacock(const LadderView& view) {
    return view.taunt.id.starts_with("peacock_bluff") ? view.taunt.about : counter_to(view.taunt.about);
}

// Repeats its last step until the Oracle raises, and then springs the trap. That starts a new pattern.
Throw answer_oracle(const LadderView& view) {
    const Throw last = view.last().player;
    const Throw expected =
        shifted(last, index_of(last) - index_of(view.rounds[view.rounds.size() - 2].player));
    return view.raised ? spring_on(expected) : expected;
}

// Beats the counter to what the player threw after this throw last time.
Throw answer_hound(const LadderView& view) {
    for (std::size_t index = view.rounds.size() - 1; index > 0; --index)
        if (view.rounds[index - 1].player == view.last().player) return spring_on(view.rounds[index].player);
    return view.last().player;
}

Throw pupil_throw(std::string_view rival, const NoviceHabit& habit, const LadderView& view, Rng& rng) {
    const Exchange last = view.last();
    if (view.taunt.id == "routine") return spring_on(view.taunt.about);
    if (rival == "cycle") return last.machine;
    if (rival == "copycat") return counter_to(last.player);
    if (rival == "slugger") return counter_to(last.machine);
    if (rival == "learning") return answer_scout(view);
    if (rival == "boomerang") return view.raised ? counter_to(last.player) : spring_on(last.player);
    if (rival == "frequency") return answer_tally(view, rng);
    if (rival == "turncoat") return answer_turncoat(view);
    if (rival == "peacock") return answer_peacock(view);
    if (rival == "hound") return answer_hound(view);
    if (rival == "double")
        return counter_to(shifted(last.machine, habit[index_of(reversed(last.outcome()))]));
    return answer_oracle(view);
}

// `pick` takes the player's habit, the screen and the player's RNG, and returns a throw.
template <class Pick>
bool wins_rung(std::string_view rival, std::uint64_t seed, const Pick& pick) {
    Rng rng(seed, Stream::SimulatedPlayer);
    const NoviceHabit habit{rng.below(3), rng.below(3), rng.below(3)};
    Duel duel("random", Format::Endless, seed);
    std::vector<Exchange> rounds;
    while (std::ssize(rounds) < rounds_before_rung)
        rounds.push_back(duel.play(novice_throw(habit, rounds, rng), {}).throws);
    duel.switch_opponent(rival);
    duel.start_match(ladder_format);
    while (!duel.match().winner() && duel.match().rounds < most_rounds_a_match) {
        const LadderView view{rounds, duel.match().stake > 1, duel.taunt().value_or(Taunt{})};
        rounds.push_back(duel.play(pick(habit, view, rng), {}).throws);
    }
    return duel.match().winner() == Side::Player;
}

template <class Pick>
double share_won(std::string_view rival, int matches, std::uint64_t seed, const Pick& pick) {
    double wins = 0;
    for (int match = 0; match < matches; ++match)
        wins += wins_rung(rival, seed * 1'000'003 + static_cast<std::uint64_t>(match), pick) ? 1 : 0;
    return wins / matches;
}

// Every cycle of up to three throws, apart from where it starts.
constexpr auto short_cycles = std::to_array<std::string_view>(
    {"r", "p", "s", "rp", "rs", "ps", "rps", "rsp", "rrp", "rrs", "ppr", "pps", "ssr", "ssp"});

}  // namespace

RungFigures survey_lesson(std::string_view rival, int matches, std::uint64_t seed) {
    const auto novice = [](const NoviceHabit& habit, const LadderView& view, Rng& rng) {
        return novice_throw(habit, view.rounds, rng);
    };
    const auto pupil = [&](const NoviceHabit& habit, const LadderView& view, Rng& rng) {
        return rng.percent(pupil_slip_percent) ? novice(habit, view, rng)
                                               : pupil_throw(rival, habit, view, rng);
    };
    return {share_won(rival, matches, seed, pupil), share_won(rival, matches, seed, novice)};
}

double survey_cycles(std::string_view rival, int matches, std::uint64_t seed) {
    double best = 0;
    for (const std::string_view cycle : short_cycles) {
        // The habit is drawn for each match, so it also serves to pick where the cycle starts.
        const auto cycler = [cycle](const NoviceHabit& habit, const LadderView& view, Rng& /*rng*/) {
            const char letter =
                cycle[(view.rounds.size() + static_cast<std::size_t>(habit[0])) % cycle.size()];
            return all_throws[std::string_view("rps").find(letter)];
        };
        best = std::max(best, share_won(rival, matches, seed, cycler));
    }
    return best;
}

}  // namespace sg::lab
