// The coach's review, which rates each guess.
#include <algorithm>

#include "core/vault/coach/coach.hpp"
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

Grade classic_grade(const GuessReview& review) {
    const double share = share_of_best(review);
    const bool surest = review.worst_case == review.best_worst_case;
    if (review.attempt.guess == review.best_guess || (surest && share >= best_grade_from)) return Grade::Best;
    if (share >= good_grade_from && !review.slip()) return Grade::Good;
    return share >= fair_grade_from ? Grade::Fair : Grade::Loose;
}

Grade liar_grade(const GuessReview& review) {
    const double share = share_of_best(review);
    if (review.worst_case > review.best_worst_case)
        return share >= fair_grade_from ? Grade::Fair : Grade::Loose;
    return review.attempt.guess == review.best_guess || share >= good_grade_from ? Grade::Best : Grade::Good;
}

// Under the other laws the most informative guess is often a bad one, so only the worst case counts.
bool rated_by_bits(const Law& law) {
    return law.classic() || law.lies > 0;
}

Grade grade_of(const Law& law, const GuessReview& review) {
    if (review.attempt.answer == Answer::TimedOut) return Grade::Loose;
    if (review.down_to_luck) return review.position.open.size() == 1 ? Grade::Best : Grade::Good;
    if (rated_by_bits(law)) return law.classic() ? classic_grade(review) : liar_grade(review);
    const int wasted = review.worst_case - review.best_worst_case;
    if (wasted <= 0) return Grade::Best;
    if (review.keeps_par) return Grade::Good;
    return wasted <= std::max(1, review.best_worst_case / 10) ? Grade::Fair : Grade::Loose;
}

// Returns the best worst case as a fraction of this guess's.
double thrift_of(const GuessReview& review) {
    if (review.worst_case == unwinnable) return 0;
    return review.worst_case == 0 ? 1 : static_cast<double>(review.best_worst_case) / review.worst_case;
}

double skill_of(const Law& law, std::span<const GuessReview> guesses) {
    double earned = 0;
    double most = 0;
    for (const GuessReview& guess : guesses) {
        earned += rated_by_bits(law) ? guess.expected_bits : thrift_of(guess);
        most += rated_by_bits(law) ? guess.best_bits : 1;
    }
    return most > 0 ? earned / most : 0;
}

// If both answers cost the same, returns the one that leaves more numbers.
Answer dearer_answer(const Solver& solver, const Position& position, int guess) {
    const std::pair higher{solver.needs_after(position, guess, Answer::Higher), position.open.high - guess};
    const std::pair lower{solver.needs_after(position, guess, Answer::Lower), guess - position.open.low};
    return higher > lower ? Answer::Higher : Answer::Lower;
}

GuessReview weighed(const Solver& solver, const Position& position, const Attempt& attempt, Answer heard) {
    GuessReview review{.attempt = attempt, .position = position, .best_guess = solver.best_guess(position)};
    review.best_bits = solver.expected_bits(position, review.best_guess);
    review.best_worst_case = solver.needs(position);
    if (attempt.answer == Answer::TimedOut) {
        review.worst_case = std::min(unwinnable, cost_of_timeout + review.best_worst_case);
        return review;
    }
    review.worst_case = solver.needs_with(position, attempt.guess);
    review.expected_bits = solver.expected_bits(position, attempt.guess);
    // An answer that has not arrived is neither lucky nor unlucky.
    review.gained_bits = attempt.answer == Answer::Pending
                             ? review.expected_bits
                             : solver.gained_bits(position, attempt.guess, attempt.answer, heard);
    // The solver minimises the worst case, so another guess can have more expected bits.
    review.best_bits = std::max(review.best_bits, review.expected_bits);
    return review;
}

}  // namespace

Review review_of(const VaultView& view) {
    const Law& law = view.terms.law;
    const Range range = view.terms.range;
    const Solver solver(law, range);
    Review review;
    Position position = opening_position(law, range);
    int spent = 0;
    Answer previous = Answer::Pending;
    for (const Attempt& attempt : view.attempts) {
        const Answer heard = law.echo ? previous : attempt.answer;
        GuessReview guess = weighed(solver, position, attempt, heard);
        const int left_of_par = solver.par() - spent;
        const bool last_attempt = !law.toll && spent + 1 == view.terms.attempts_allowed();
        guess.spent_before = spent;
        guess.keeps_par = guess.worst_case <= left_of_par;
        guess.down_to_luck = last_attempt || guess.best_worst_case == unwinnable;
        if (!law.echo && attempt.guess > 0)
            guess.dearer_answer = dearer_answer(solver, position, attempt.guess);
        guess.grade = grade_of(law, guess);
        if (attempt.answer == Answer::TimedOut) {
            spent += cost_of_timeout;
        } else if (attempt.answer != Answer::Hit) {
            spent += law.cost_of_miss(attempt.guess);
            position = after_miss(law, range, position, attempt.guess, heard);
            previous = attempt.answer;
        }
        if (attempt.answer != Answer::Hit) guess.still_needed = solver.needs(position);
        review.luck_bits += guess.gained_bits - guess.expected_bits;
        review.guesses.push_back(guess);
    }
    review.skill = skill_of(law, review.guesses);
    return review;
}

bool was_sound(const VaultView& view) {
    return view.status == VaultStatus::Won &&
           std::ranges::all_of(review_of(view).guesses, &GuessReview::keeps_par);
}

}  // namespace sg
