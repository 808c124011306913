#include "core/oracle/people/people_reader.hpp"

namespace sg::prediction {
namespace {

// Decay factors for a situation's counts, and how many observations the population prior counts as.
constexpr float slow_habit_keep = 0.99F;
constexpr float fast_habit_keep = 0.8F;
constexpr float slow_prior_visits = 10.0F;
constexpr float fast_prior_visits = 4.0F;

// A "record" measures how well an estimate has predicted: a decayed sum of log-likelihood gains, in nats. A
// record equal to its `_scale` constant has half of the maximum effect.
constexpr float long_record_keep = 0.98F;
constexpr float short_record_keep = 0.85F;
constexpr float long_record_scale = 6.0F;
constexpr float short_record_scale = 2.0F;

// A floor on mixer probabilities, so that one overconfident mixer cannot outweigh everything else.
constexpr float least_mixer_chance = 0.02F;

float softsign(float record, float scale) {
    return record / (std::abs(record) + scale);
}

Odds centred(const Odds& gain, float scale) {
    return {scale * lean(gain, 0), scale * lean(gain, 1), scale * lean(gain, 2)};
}

}  // namespace

Odds weigh(const Terms& terms, const std::array<float, term_count>& weights) {
    Odds logits{};
    for (std::size_t term = 0; term < term_count; ++term)
        for (int thrown = 0; thrown < 3; ++thrown) logits[thrown] += weights[term] * terms[term][thrown];
    return softmax(logits);
}

PeopleReader::PeopleReader(const PeopleWeights& weights) : weights_(&weights) {
    for (std::size_t at = 0; at < watches_.size(); ++at)
        watches_[at].cells.resize(people_contexts[at].cells());
}

void PeopleReader::learn(int thrown) {
    for (Watch& watch : watches_) {
        if (!watch.now) continue;
        Cell& cell = watch.cells[watch.now->cell];
        tally(cell.slow, rotation(watch.now->origin, thrown), slow_habit_keep);
        tally(cell.fast, rotation(watch.now->origin, thrown), fast_habit_keep);
        for (View& view : watch.views) {
            view.long_record = view.long_record * long_record_keep + view.gain[thrown];
            view.short_record = view.short_record * short_record_keep + view.gain[thrown];
        }
    }
}

void PeopleReader::update_views(Watch& watch, const Odds& prior) {
    const Cell& cell = watch.cells[watch.now->cell];
    for (int move = 0; move < 3; ++move) {
        const auto gain = [&](const Odds& counts, float visits) {
            return std::log((counts[move] / prior[move] + visits) / (total(counts) + visits));
        };
        const int thrown = rotated(watch.now->origin, move);
        watch.views[0].gain[thrown] = std::log(3 * prior[move]);
        watch.views[1].gain[thrown] = gain(cell.slow, slow_prior_visits);
        watch.views[2].gain[thrown] = gain(cell.fast, fast_prior_visits);
    }
}

void PeopleReader::look(const RecentRounds& rounds, const MixerOdds& mixers) {
    std::size_t term = 0;
    for (std::size_t at = 0; at < watches_.size(); ++at) {
        Watch& watch = watches_[at];
        watch.now = people_contexts[at].situation(rounds);
        if (watch.now) update_views(watch, weights_->priors[at][watch.now->cell]);
        for (const View& view : watch.views) {
            terms_[term++] = centred(view.gain, 1);
            terms_[term++] = centred(view.gain, softsign(view.long_record, long_record_scale));
            terms_[term++] = centred(view.gain, softsign(view.short_record, short_record_scale));
        }
    }
    for (Odds logs : mixers) {
        for (float& chance : logs) chance = std::log(chance + least_mixer_chance);
        terms_[term++] = centred(logs, 1);
    }
    odds_ = weigh(terms_, weights_->terms);
}

std::array<float, mixer_count> PeopleReader::give_evidence(int expected, float weight,
                                                           std::vector<Evidence>& evidence) const {
    const auto push = [&](std::size_t first, std::size_t count) {
        float sum = 0;
        for (std::size_t term = first; term < first + count; ++term)
            sum += weights_->terms[term] * terms_[term][expected];
        return std::max(sum, 0.0F);
    };
    std::vector<Evidence> found;
    for (std::size_t at = 0; at < people_contexts.size(); ++at) {
        const Context& context = people_contexts[at];
        const std::size_t first = at * terms_per_context;
        found.push_back({{Family::People, context}, push(first, terms_per_view)});
        found.push_back({{family_of(context), context},
                         push(first + terms_per_view, terms_per_context - terms_per_view)});
    }
    std::array<float, mixer_count> mixers{};
    for (std::size_t at = 0; at < mixer_count; ++at) mixers[at] = push(context_terms + at, 1);

    float sum = 0;
    for (const Evidence& piece : found) sum += piece.weight;
    for (const float part : mixers) sum += part;
    if (sum <= 0) return {};
    for (const Evidence& piece : found) evidence.push_back({piece.source, piece.weight * weight / sum});
    for (float& part : mixers) part *= weight / sum;
    return mixers;
}

}  // namespace sg::prediction
