#include "core/oracle/explanation.hpp"

#include <algorithm>

namespace sg::prediction {
namespace {

// With more cue items, the sentence would not fit on its line.
constexpr int most_cue_items = 3;
constexpr int fewest_habit_times = 2;
constexpr int shortest_echo = 2;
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

bool cite_people(Reading& reading, const Context& context, const RecentRounds& rounds,
                 const PeopleWeights& people) {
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

// Tries to give "these rounds were played before" as the reason. Both sides' throws must match.
bool cite_echo(Reading& reading, int longest, const RecentRounds& rounds) {
    const auto same = [&](int ago, int earlier) {
        return earlier < rounds.size() && rounds.player()[ago] == rounds.player()[earlier] &&
               rounds.machine()[ago] == rounds.machine()[earlier];
    };
    int best = 0;
    for (int next = 0; next < rounds.size(); ++next) {
        if (rounds.round(next).player != reading.expected) continue;
        int length = 0;
        while (length < longest && same(length, next + 1 + length)) ++length;
        best = std::max(best, length);
    }
    if (best < shortest_echo) return false;
    reading.ground = Ground::Echo;
    reading.length = best;
    return true;
}

bool cite_rhythm(Reading& reading, int period, const RecentRounds& rounds) {
    const RecentRounds::Column& player = rounds.player();
    const int turn = rotation(player[period - 1], index_of(reading.expected));
    const int pairs = rounds.size() - period;
    int times = 0;
    for (int ago = 0; ago < pairs; ++ago)
        times += rotation(player[ago + period], player[ago]) == turn ? 1 : 0;
    if (times < fewest_habit_times || 3 * times <= pairs) return false;
    reading.ground = Ground::Rhythm;
    reading.length = period;
    return true;
}

bool cite(Reading& reading, const Evidence& piece, const RecentRounds& rounds, const PeopleWeights& people) {
    const Source& source = piece.source;
    switch (source.family) {
        case Family::People: return cite_people(reading, source.context, rounds, people);
        case Family::Echo: return piece.direct && cite_echo(reading, source.length, rounds);
        case Family::Rhythm: return cite_rhythm(reading, source.length, rounds);
        case Family::Mirror: reading.ground = Ground::SecondGuess; return true;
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
