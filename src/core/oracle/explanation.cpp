#include "core/oracle/explanation.hpp"

#include <algorithm>

#include "core/oracle/significance.hpp"

namespace sg::prediction {
namespace {

// With more cue items, the sentence would not fit on its line.
constexpr int most_cue_items = 3;
// "People tend to" needs at least this share of the study's throws. Chance is a third.
constexpr float least_people_share = 0.4F;
constexpr int shortest_echo = 2;
constexpr int longest_echo = 8;
// Evidence weaker than this fraction of the strongest is never given as a reason.
constexpr float least_reason_share = 0.02F;
// Weight is multiplied by this for each item in the cue, to prefer short reasons.
constexpr float cue_item_discount = 0.6F;

// Returns a Pattern of the context's current situation and the move that leads to `expected`, with counts of
// 0.
std::optional<Pattern> pattern_towards(const Context& context, const RecentRounds& rounds, Throw expected) {
    const std::optional<Situation> now = context.situation(rounds);
    if (!now || context.items() > most_cue_items) return std::nullopt;
    const std::optional<Cue> cue = context.cue(rounds);
    if (!cue) return std::nullopt;
    return Pattern{*cue, context.frame, rotation(now->origin, index_of(expected))};
}

// A change of throw is hard to follow as a cue, so such cues are given as the throws themselves.
bool has_change_of_throw(const Cue& cue) {
    return std::ranges::any_of(cue.steps, [](Step step) { return step != Step::Stay; });
}

// Returns the same situation and move, with the last rounds' real throws in place of steps.
Pattern with_named_throws(const Pattern& pattern, const RecentRounds& rounds, Throw expected) {
    Pattern named{pattern.cue, Frame::Throw, index_of(expected)};
    Cue& cue = named.cue;
    const bool stepped = pattern.frame == Frame::Step || !cue.steps.empty();
    if (stepped && cue.player.size() <= cue.steps.size()) {
        cue.player.clear();
        for (auto ago = static_cast<int>(cue.steps.size()); ago >= 0; --ago)
            cue.player.push_back(rounds.round(ago).player);
    }
    cue.steps.clear();
    if (pattern.frame == Frame::Reply && cue.machine.empty()) cue.machine = {rounds.round(0).machine};
    return named;
}

int items_in_cue(const Cue& cue) {
    return static_cast<int>(cue.outcomes.size() + cue.steps.size() + cue.player.size() + cue.machine.size());
}

bool cite_people(Reading& reading, const Context& context, const RecentRounds& rounds,
                 const PeopleWeights& people) {
    const std::optional<Pattern> pattern = pattern_towards(context, rounds, reading.expected);
    const std::optional<Situation> now = context.situation(rounds);
    if (!pattern || !now || has_change_of_throw(pattern->cue)) return false;
    const auto at = std::ranges::find(people_contexts, context) - people_contexts.begin();
    const Odds shares = normalised(people.priors[at][now->cell]);
    if (likeliest(shares) != pattern->move || shares[pattern->move] < least_people_share) return false;
    reading.ground = Ground::People;
    reading.pattern = *pattern;
    return true;
}

bool cite_count(Reading& reading, Ground ground, const Pattern& pattern, const RecentRounds& rounds) {
    const Pattern counted = count_pattern(rounds.oldest_first(), pattern.cue, pattern.frame, pattern.move);
    if (!beats_chance(counted)) return false;
    reading.ground = ground;
    reading.pattern = counted;
    return true;
}

bool cite_habit(Reading& reading, const Context& context, const RecentRounds& rounds) {
    const std::optional<Pattern> pattern = pattern_towards(context, rounds, reading.expected);
    if (!pattern) return false;
    const Pattern named = with_named_throws(*pattern, rounds, reading.expected);
    const int items = items_in_cue(named.cue);
    if (has_change_of_throw(pattern->cue))
        return items <= most_cue_items && cite_count(reading, Ground::Habit, named, rounds);
    return (items <= 1 && cite_count(reading, Ground::Habit, named, rounds)) ||
           cite_count(reading, Ground::Habit, *pattern, rounds);
}

// Tries to give "these rounds were played before" as the reason. Both sides' throws must match.
bool cite_echo(Reading& reading, int longest, const RecentRounds& rounds) {
    Pattern echo{.move = index_of(reading.expected)};
    for (int length = 1; length <= std::min({longest, longest_echo, rounds.size()}); ++length) {
        echo.cue.player.insert(echo.cue.player.begin(), rounds.round(length - 1).player);
        echo.cue.machine.insert(echo.cue.machine.begin(), rounds.round(length - 1).machine);
        if (length < shortest_echo || !cite_count(reading, Ground::Echo, echo, rounds)) continue;
        reading.length = length;
        return true;
    }
    return false;
}

bool cite_rhythm(Reading& reading, int period, const RecentRounds& rounds) {
    if (period >= rounds.size()) return false;
    const RecentRounds::Column& player = rounds.player();
    const int from = player[period - 1];
    Pattern counted{.frame = Frame::Step, .move = rotation(from, index_of(reading.expected))};
    for (int ago = 0; ago + period < rounds.size(); ++ago) {
        // A step across several rounds is hard to follow, so the sentence names both throws and counts only
        // those.
        if (period > 1 && player[ago + period] != from) continue;
        counted.out_of += 1;
        counted.times += rotation(player[ago + period], player[ago]) == counted.move ? 1 : 0;
    }
    if (!beats_chance(counted)) return false;
    reading.ground = period == 1 ? Ground::Habit : Ground::Rhythm;
    reading.pattern = counted;
    reading.length = period;
    return true;
}

bool cite(Reading& reading, const Evidence& piece, const RecentRounds& rounds, const PeopleWeights& people) {
    const Source& source = piece.source;
    switch (source.family) {
        case Family::People: return cite_people(reading, source.context, rounds, people);
        case Family::Echo: return piece.direct && cite_echo(reading, source.length, rounds);
        case Family::Rhythm: return cite_rhythm(reading, source.length, rounds);
        case Family::Mirror: return false;  // a model of the player's thinking has no count to show
        default: return cite_habit(reading, source.context, rounds);
    }
}

// Returns how many items a reason mentions, as a measure of its complexity. An echo counts as four throws.
int items_in(const Source& source) {
    if (source.family == Family::Echo) return 2 * shortest_echo;
    if (source.family == Family::Rhythm || source.family == Family::Mirror) return 2;
    return source.context.items();
}

// Merges evidence from predictors that rely on the same fact, adding their weights.
std::vector<Evidence> pooled(std::span<const Evidence> evidence) {
    std::vector<Evidence> facts;
    for (const Evidence& piece : evidence) {
        if (piece.weight <= 0) continue;
        const auto same = std::ranges::find_if(facts, [&](const Evidence& fact) {
            const bool counted = piece.source.family != Family::Echo;
            return piece.source.family != Family::Mirror && fact.source == piece.source &&
                   (counted || fact.direct == piece.direct);
        });
        if (same == facts.end())
            facts.push_back(piece);
        else
            same->weight += piece.weight;
    }
    return facts;
}

}  // namespace

std::vector<Leader> leaders_of(std::span<const Evidence> evidence) {
    std::array<double, predictor_ids.size()> weights{};
    double sum = 0;
    for (const Evidence& piece : evidence) {
        weights[static_cast<std::size_t>(piece.source.family)] += piece.weight;
        sum += piece.weight;
    }
    std::vector<Leader> leaders;
    while (leaders.size() < Reading::most_leaders) {
        const auto at = std::ranges::max_element(weights) - weights.begin();
        if (weights[at] <= 0) break;
        leaders.push_back({predictor_ids[at], std::min(weights[at] / sum, 1.0)});
        weights[at] = 0;
    }
    return leaders;
}

void give_reason(Reading& reading, std::span<const Evidence> evidence, const RecentRounds& rounds,
                 const PeopleWeights& people) {
    reading.ground = Ground::Hunch;
    std::vector<Evidence> facts = pooled(evidence);
    for (Evidence& fact : facts) {
        for (int item = 1; item < items_in(fact.source); ++item) fact.weight *= cue_item_discount;
    }
    float least_weight = 0;
    while (!facts.empty()) {
        const auto fact = std::ranges::max_element(facts, {}, &Evidence::weight);
        least_weight = std::max(least_weight, least_reason_share * fact->weight);
        if (fact->weight < least_weight || cite(reading, *fact, rounds, people)) return;
        facts.erase(fact);
    }
}

}  // namespace sg::prediction
