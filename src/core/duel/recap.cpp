#include "core/duel/recap.hpp"

#include <algorithm>
#include <tuple>

#include "core/duel/tells.hpp"
#include "core/oracle/significance.hpp"

namespace sg {
namespace {

// A hunch needs no proof, but it must be at least as marked as the same throw three times in four chances.
constexpr double weakest_hunch = 0.12;
constexpr int least_hunch_times = 3;

// Returns the rounds of this kind, best first. A call is best if it has evidence, and a trap if it paid most.
std::vector<Moment> read_moments(Moment::Kind kind, std::span<const Round> rounds,
                                 const std::map<int, Reading>& readings) {
    const bool call = kind == Moment::Kind::Call;
    std::vector<Moment> found;
    for (const Round& round : rounds) {
        const auto read = readings.find(round.number);
        if (read == readings.end() || !read->second.expects()) continue;
        const bool foreseen = read->second.expected == round.throws.player;
        if (foreseen == call && round.outcome() == (call ? Outcome::Loss : Outcome::Win))
            found.push_back({kind, round, read->second});
    }
    std::ranges::sort(found, std::ranges::greater{}, [call](const Moment& moment) {
        const Reading& reading = moment.reading;
        return std::tuple{call && reading.ground >= Ground::Habit, call && reading.ground == Ground::People,
                          moment.round.stake, reading.confidence, moment.round.number};
    });
    return found;
}

std::optional<Moment> longest_run(Moment::Kind kind, std::span<const Round> rounds) {
    const Outcome wanted = kind == Moment::Kind::PlayerRun ? Outcome::Win : Outcome::Loss;
    Moment best{.kind = kind};
    int run = 0;
    for (const Round& round : rounds) {
        // A draw does not end a run, just as it does not end the streak on the match's screen.
        if (round.outcome() == Outcome::Draw) continue;
        run = round.outcome() == wanted ? run + 1 : 0;
        if (run > best.run) best = {.kind = kind, .round = round, .run = run};
    }
    return best.run >= 2 ? std::optional(best) : std::nullopt;
}

std::optional<Moment> deciding_raise(Score score, std::span<const Round> rounds) {
    const Outcome wanted = score.player >= score.machine ? Outcome::Win : Outcome::Loss;
    std::optional<Moment> last;
    for (const Round& round : rounds)
        if (round.stake > 1 && round.outcome() == wanted)
            last = {.kind = Moment::Kind::Raise, .round = round};
    return last;
}

// True if the two could be read as naming different moves for the same situation.
bool disagrees(const Pattern& hunch, const Reading& reading) {
    if (reading.ground != Ground::Habit && reading.ground != Ground::People) return false;
    const Pattern& said = reading.pattern;
    const bool overlap = hunch.cue == said.cue || hunch.cue == Cue{} || said.cue == Cue{};
    return overlap && (hunch.frame != said.frame ? hunch.cue == said.cue : hunch.move != said.move);
}

std::vector<Pattern> simple_patterns(std::span<const Exchange> throws, const RuleSet& rules) {
    std::vector<Cue> cues(1);
    cues.reserve(1 + all_outcomes.size() + rules.gestures.size());
    for (const Outcome outcome : all_outcomes) cues.push_back({.outcomes = {outcome}});
    for (const Throw thrown : rules.throws()) cues.push_back({.player = {thrown}});

    std::vector<Pattern> patterns;
    for (const Cue& cue : cues) {
        for (int move = 0; move < rules.size(); ++move)
            patterns.push_back(count_pattern(throws, cue, Frame::Throw, move, rules));
        if (!cue.player.empty()) continue;
        for (const Step step : all_steps)
            patterns.push_back(count_pattern(throws, cue, Frame::Step, index_of(step), rules));
    }
    return patterns;
}

std::optional<Pattern> hunch_about(std::span<const Round> rounds, std::span<const Reading> shown,
                                   const RuleSet& rules) {
    const std::vector<Exchange> throws = throws_of(rounds);
    std::optional<Pattern> best;
    double lowest = weakest_hunch;
    for (const Pattern& pattern : simple_patterns(throws, rules)) {
        if (pattern.times < least_hunch_times || 2 * pattern.times <= pattern.out_of) continue;
        if (std::ranges::any_of(shown, [&](const Reading& said) { return disagrees(pattern, said); }))
            continue;
        const double chance = prediction::p_value(pattern, rules);
        if (chance >= lowest) continue;
        lowest = chance;
        best = pattern;
    }
    return best;
}

}  // namespace

Recap recap_of(const Match& match, std::span<const Round> rounds, const std::map<int, Reading>& readings,
               const RuleSet& rules) {
    Recap recap{read_moments(Moment::Kind::Call, rounds, readings)};
    std::vector<Moment>& moments = recap.moments;
    moments.resize(std::min(moments.size(), Recap::most_calls));
    const auto shown = [&](const Moment& moment) {
        return std::ranges::any_of(
            moments, [&](const Moment& other) { return other.round.number == moment.round.number; });
    };
    const auto add = [&](const Moment& moment) {
        if (!shown(moment) && moments.size() < Recap::most_moments) moments.push_back(moment);
    };
    if (const auto traps = read_moments(Moment::Kind::Fooled, rounds, readings); !traps.empty())
        add(traps.front());
    if (const std::optional<Moment> raise = deciding_raise(match.score, rounds); raise && !shown(*raise)) {
        // With no room, it takes the place of the weakest call.
        if (moments.size() == Recap::most_moments) moments.erase(moments.begin() + Recap::most_calls - 1);
        add(*raise);
    }
    for (const Moment::Kind kind : {Moment::Kind::PlayerRun, Moment::Kind::RivalRun}) {
        if (const std::optional<Moment> run = longest_run(kind, rounds)) add(*run);
    }
    if (match.winner() && !rounds.empty() && rounds.back().number == match.rounds)
        add({.kind = Moment::Kind::Decider, .round = rounds.back()});
    std::ranges::sort(moments, {}, [](const Moment& moment) { return moment.round.number; });

    std::vector<Reading> reasons(moments.size());
    std::ranges::transform(moments, reasons.begin(), &Moment::reading);
    if (const auto last = readings.find(match.rounds); last != readings.end())
        reasons.push_back(last->second);
    recap.hunch = hunch_about(rounds, reasons, rules);
    return recap;
}

}  // namespace sg
