// The coach's review, which rates each guess.
#include <algorithm>

#include "core/vault/coach.hpp"
#include "core/vault/narrowing.hpp"
#include "core/vault/solver.hpp"

namespace sg {
namespace {

// Grade thresholds, as fractions of the best guess's expected bits.
constexpr double best_grade_from = 0.99;
constexpr double good_grade_from = 0.9;
constexpr double fair_grade_from = 0.65;

double share_of_best(const GuessReview& review) {
    return review.best_bits > 0 ? review.expected_bits / review.best_bits : 0;
}

GuessReview weighed(const Attempt& attempt, int best_guess, const AnswerOdds& best, const AnswerOdds& made) {
    GuessReview review{.attempt = attempt, .best_guess = best_guess, .best_bits = best.expected_bits()};
    if (attempt.answer == Answer::TimedOut) return review;
    review.expected_bits = made.expected_bits();
    review.gained_bits = made.bits_from(attempt.answer);
    // Against a liar, the solver minimises the worst case, so another guess can have more expected bits.
    review.best_bits = std::max(review.best_bits, review.expected_bits);
    return review;
}

GuessReview honest_review(const Attempt& attempt) {
    const int best = attempt.open.midpoint();
    GuessReview review =
        weighed(attempt, best, honest_odds(attempt.open, best), honest_odds(attempt.open, attempt.guess));
    const double share = share_of_best(review);
    if (attempt.guess == best || share >= best_grade_from)
        review.grade = Grade::Best;
    else if (share >= good_grade_from)
        review.grade = Grade::Good;
    else if (share >= fair_grade_from)
        review.grade = Grade::Fair;
    return review;
}

GuessReview liar_review(const Attempt& attempt, std::span<const Stretch> possible) {
    const int best = best_against_liar(possible);
    GuessReview review =
        weighed(attempt, best, liar_odds(possible, best), liar_odds(possible, attempt.guess));
    if (attempt.answer == Answer::TimedOut) return review;
    const double share = share_of_best(review);
    if (liar_needs_with(possible, attempt.guess) <= liar_needs(possible))
        review.grade = attempt.guess == best || share >= good_grade_from ? Grade::Best : Grade::Good;
    else if (share >= fair_grade_from)
        review.grade = Grade::Fair;
    return review;
}

}  // namespace

Review review_of(const VaultView& view) {
    const bool lies = view.terms.lies();
    Review review;
    std::vector<Stretch> possible{{view.terms.range, 0}};
    double expected = 0;
    double best = 0;
    for (const Attempt& attempt : view.attempts) {
        GuessReview guess = lies ? liar_review(attempt, possible) : honest_review(attempt);
        possible = narrowed(possible, attempt.guess, attempt.answer, lies ? 1 : 0);
        if (attempt.answer != Answer::Hit)
            guess.still_needed = lies ? liar_needs(possible) : par_for(count_of(possible));
        expected += guess.expected_bits;
        best += guess.best_bits;
        review.luck_bits += guess.gained_bits - guess.expected_bits;
        review.guesses.push_back(guess);
    }
    if (best > 0) review.skill = expected / best;
    return review;
}

}  // namespace sg
