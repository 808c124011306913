#include "core/oracle/explanation.hpp"

#include <functional>

namespace sg {
namespace {

constexpr std::array<std::string_view, 8> family_ids{"people", "throws", "steps", "outcomes", "replies", "echo", "rhythm", "mirror"};

}  // namespace

std::span<const std::string_view> predictor_ids() {
    return family_ids;
}

namespace prediction {
namespace {

constexpr std::size_t most_leaders = 3;
// Any more and the sentence outgrows its line.
constexpr int most_cue_items = 3;
constexpr int fewest_habit_times = 2;
constexpr int shortest_echo = 2;
// Evidence with less than this share of the weightiest's is not a reason.
constexpr float least_reason_share = 0.02F;

// The context's present situation, with the move in it that makes `expected`; not yet counted.
std::optional<Pattern> pattern_towards(const Context& context, const RecentRounds& rounds, Throw expected) {
    const std::optional<Situation> now = context.situation(rounds);
    if (!now || context.items() > most_cue_items) return std::nullopt;
    const std::optional<Cue> cue = context.cue(rounds);
    if (!cue) return std::nullopt;
    return Pattern{*cue, context.frame, rotation(now->origin, index_of(expected))};
}

bool cite_people(Reading& reading, const Context& context, const RecentRounds& rounds, const PeopleWeights& people) {
    const std::optional<Pattern> pattern = pattern_towards(context, rounds, reading.expected);
    if (!pattern) return false;
    const auto at = std::ranges::find(people_contexts, context) - people_contexts.begin();
    if (likeliest(people.priors[at][context.situation(rounds)->cell]) != pattern->move) return false;
    reading.ground = Ground::People;
    reading.pattern = *pattern;
    return true;
}

bool cite_habit(Reading& reading, const Context& context, const RecentRounds& rounds) {
    const std::optional<Pattern> pattern = pattern_towards(context, rounds, reading.expected);
    if (!pattern) return false;
    const Pattern counted = count_pattern(rounds.oldest_first(), pattern->cue, pattern->frame, pattern->move);
    if (counted.times < fewest_habit_times || 3 * counted.times <= counted.out_of) return false;
    reading.ground = Ground::Habit;
    reading.pattern = counted;
    return true;
}

bool cite(Reading& reading, const Evidence& piece, const RecentRounds& rounds, const PeopleWeights& people) {
    const Source& source = piece.source;
    const auto settle = [&](Ground ground) {
        reading.ground = ground;
        reading.length = source.length;
        return true;
    };
    switch (source.family) {
        case Family::People: return cite_people(reading, source.context, rounds, people);
        case Family::Echo: return piece.direct && source.length >= shortest_echo && settle(Ground::Echo);
        case Family::Rhythm: return settle(Ground::Rhythm);
        case Family::Mirror: return settle(Ground::SecondGuess);
        default: return cite_habit(reading, source.context, rounds);
    }
}

// Several predictors can rest on one fact, which then weighs as much as all of them.
std::vector<Evidence> pooled(std::span<const Evidence> evidence) {
    std::vector<Evidence> facts;
    for (const Evidence& piece : evidence) {
        if (piece.weight <= 0) continue;
        const auto same = std::ranges::find_if(facts, [&](const Evidence& fact) {
            const bool counted = piece.source.family != Family::Echo;
            return piece.source.family != Family::Mirror && fact.source == piece.source && (counted || fact.direct == piece.direct);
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
    std::array<double, family_ids.size()> weights{};
    double sum = 0;
    for (const Evidence& piece : evidence) {
        weights[static_cast<std::size_t>(piece.source.family)] += piece.weight;
        sum += piece.weight;
    }
    std::vector<Leader> leaders;
    while (leaders.size() < most_leaders) {
        const auto at = std::ranges::max_element(weights) - weights.begin();
        if (weights[at] <= 0) break;
        leaders.push_back({family_ids[at], std::min(weights[at] / sum, 1.0)});
        weights[at] = 0;
    }
    return leaders;
}

void give_reason(Reading& reading, std::span<const Evidence> evidence, const RecentRounds& rounds, const PeopleWeights& people) {
    std::vector<Evidence> facts = pooled(evidence);
    std::ranges::stable_sort(facts, std::greater(), &Evidence::weight);
    for (const Evidence& fact : facts)
        if (fact.weight < least_reason_share * facts.front().weight || cite(reading, fact, rounds, people)) return;
}

}  // namespace prediction
}  // namespace sg
