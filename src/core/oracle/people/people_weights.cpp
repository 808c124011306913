#include "core/oracle/people/people_weights.hpp"

#include "core/oracle/people/fitted_text.hpp"

namespace sg::prediction {

std::string prior_row_name(const Context& context, int cell) {
    return "prior:" + context.name() + ":" + std::to_string(cell);
}

PeopleWeights parse_people_weights(std::string_view text) {
    const FittedRows rows(text);
    PeopleWeights weights;
    const std::span<float> terms = weights.terms;
    for (std::size_t at = 0; at < people_contexts.size(); ++at) {
        const Context& context = people_contexts[at];
        rows.read("weights:" + context.name(), terms.subspan(at * terms_per_context, terms_per_context));
        for (int cell = 0; cell < context.cells(); ++cell)
            rows.read(prior_row_name(context, cell), weights.priors[at].emplace_back());
    }
    rows.read("weights:mixers", terms.subspan(context_terms));
    return weights;
}

const PeopleWeights& shipped_people_weights() {
    static const PeopleWeights weights = parse_people_weights(shipped_people_text());
    return weights;
}

}  // namespace sg::prediction
