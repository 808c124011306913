#include "lab/duel/fitted_files.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <span>

namespace sg::prediction {
namespace {

std::string write_row(const std::string& name, std::span<const float> numbers) {
    return fmt::format("{} {:.4f}\n", name, fmt::join(numbers, " "));
}

}  // namespace

std::string to_text(const PeopleWeights& weights) {
    const std::span<const float> terms = weights.terms;
    std::string text =
        "# Log-linear weights. For people's prior, then the player's slow and fast counts:\n"
        "# plain, by long record, by short record.\n";
    for (std::size_t at = 0; at < people_contexts.size(); ++at)
        text += write_row("weights:" + people_contexts[at].name(),
                          terms.subspan(at * terms_per_context, terms_per_context));
    text += write_row("weights:mixers", terms.subspan(context_terms));
    text +=
        "\n# How often people make each move (rock, paper, scissors; or stay, up, down) in each situation.\n";
    for (std::size_t at = 0; at < people_contexts.size(); ++at)
        for (int cell = 0; cell < people_contexts[at].cells(); ++cell)
            text += write_row(prior_row_name(people_contexts[at], cell), weights.priors[at][cell]);
    return text;
}

std::string to_text(const Percentiles& table) {
    std::string text =
        "# The share of throws foreseen over a game's first rounds, at every fifth percentile of players.\n";
    for (std::size_t row = 0; row < table.size(); ++row)
        text += write_row(percentile_row_name(row), table[row]);
    return text;
}

}  // namespace sg::prediction
