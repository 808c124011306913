#include "overlay/vault/vault_analysis.hpp"

#include <algorithm>

#include "core/vault/solver.hpp"

namespace sg {

void VaultAnalysis::follow(const VaultView& view) {
    if (terms_ == view.terms && attempts_ == view.attempts) return;
    terms_ = view.terms;
    attempts_ = view.attempts;
    review_ = review_of(view);
    positions_ = review_.guesses;
    // A timeout leaves the position as it was, so its plot would show the best next guess.
    std::erase_if(positions_,
                  [](const GuessReview& guess) { return guess.attempt.answer == Answer::TimedOut; });
    if (positions_.empty() && view.terms.purpose == VaultPurpose::Free)
        positions_.push_back(
            {.position = opening_position(view.terms.law, view.terms.range), .spent_before = view.spent});
    choose(position_count() - 1);
}

void VaultAnalysis::choose(int position) {
    if (!terms_ || positions_.empty()) return;
    chosen_ = std::clamp(position, 0, position_count() - 1);
    const GuessReview& made = positions_[chosen_];
    const Position& from = made.position;
    const Solver solver(terms_->law, terms_->range);
    const auto total = [&](int needs) { return std::min(unwinnable, made.spent_before + needs); };
    worst_cases_ = {.open = from.open, .least = total(solver.needs(from)), .played = made.attempt.guess};
    for (int guess = from.open.low; guess <= from.open.high; ++guess)
        worst_cases_.costs.push_back(from.allows(guess) ? total(solver.needs_with(from, guess))
                                                        : WorstCases::not_allowed);
}

}  // namespace sg
