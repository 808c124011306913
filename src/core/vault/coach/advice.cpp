#include "core/vault/coach/advice.hpp"

#include <algorithm>

#include "core/vault/narrowing.hpp"
#include "core/vault/solver.hpp"

namespace sg {
namespace {

Remark remark_on(const GuessReview& review) {
    if (review.attempt.answer == Answer::TimedOut) return Remark::TimedOut;
    if (review.position.open.size() == 1) return Remark::OnlyNumber;
    if (review.down_to_luck) return Remark::Luck;
    if (review.slip()) return Remark::Slip;
    if (review.worst_case > review.best_worst_case) return Remark::Affordable;
    return review.grade == Grade::Best ? Remark::Best : Remark::Blunt;
}

// Returns the numbers of `open` that lie on the same side of `divider` as `number`.
Range side_with(Range open, int divider, int number) {
    return narrowed(open, divider, true_answer(divider, number));
}

int smaller_side(Range open, int guess) {
    return std::min(guess - open.low, open.high - guess);
}

// True if a miss would drive the numbers on one side of `better` against an end, so that fewer are left.
bool herds(const VaultTerms& terms, Range open, int better, int guess) {
    const Range side = side_with(open, better, guess);
    const auto fled = [&](int number) { return fled_to(terms.law, terms.range, number, better); };
    return fled(side.high) - fled(side.low) + 1 < side.size();
}

Reason reason_for(const VaultTerms& terms, const Position& position, int guess, int better) {
    const Law& law = terms.law;
    const bool lower = better < guess;
    if (law.classic()) return Reason::Middle;
    if (law.lies > 0) return Reason::Doubt;
    if (law.trips > 0 && better == position.open.low) return Reason::CannotTrip;

    const Range open = position.open.contains(position.pending)
                           ? side_with(position.open, position.pending, better)
                           : position.open;
    if (!open.contains(guess) && open.size() > side_with(position.open, position.pending, guess).size())
        return Reason::LargerSide;
    if (law.trips > 0 && lower) return Reason::SaferTrip;
    if (law.toll) return lower ? Reason::Cheaper : Reason::FewerDear;
    if (law.trips > 0) return Reason::BolderStep;
    if (open.contains(guess)) {
        if (smaller_side(open, better) > smaller_side(open, guess)) return Reason::Evener;
        if (law.flight > 0 && herds(terms, open, better, guess)) return Reason::Herd;
        if (law.echo && smaller_side(open, better) < smaller_side(open, guess)) return Reason::Lopsided;
    }
    return lower ? Reason::FewerBelow : Reason::FewerAbove;
}

}  // namespace

Advice advice_on(const VaultTerms& terms, const GuessReview& review) {
    Advice advice{.remark = remark_on(review), .guess = review.attempt.guess};
    if (!advice.has_better()) return advice;
    const Position& position = review.position;
    advice.better = review.best_guess;
    advice.reason = reason_for(terms, position, advice.guess, advice.better);
    advice.feared = review.dearer_answer;
    advice.exposed = terms.law.echo ? side_with(position.open, advice.guess, advice.better)
                                    : narrowed(position.open, advice.guess, advice.feared);
    advice.risked = std::min(unwinnable, review.spent_before + review.worst_case);
    advice.better_risked = review.spent_before + review.best_worst_case;
    return advice;
}

}  // namespace sg
