#include "scenes/vault/coach/coach_words.hpp"

#include "core/vault/solver.hpp"
#include "scenes/vault/law_look.hpp"
#include "text/locale.hpp"

namespace sg {
namespace {

int larger_side(Range open, int guess) {
    return std::max(guess - open.low, open.high - guess);
}

// Returns the id of the sentence on what the guess risked.
std::string_view risk_id(const Law& law, const Advice& advice) {
    if (advice.risked == unwinnable) return "last_trip";
    if (advice.remark == Remark::Affordable && !law.classic()) return "affordable";
    if (advice.remark != Remark::Slip) return law.classic() ? "numbers" : "blunt";
    return id_of(advice.feared);
}

std::string total_text(const Catalogue& text, const Law& law, int spent, int more) {
    return more == unwinnable ? text("coach.figures.lost") : cost_text(text, law, spent + more);
}

}  // namespace

std::string advice_words(const Catalogue& text, const VaultTerms& terms, const GuessReview& guess) {
    const Advice advice = advice_on(terms, guess);
    if (!advice.has_better()) return text.in("coach.remark", id_of(advice.remark), {{"guess", advice.guess}});
    const Range open = guess.position.open;
    const std::string_view risk = risk_id(terms.law, advice);
    const std::vector<Value> values{{"guess", advice.guess},
                                    {"better", advice.better},
                                    {"cost", cost_text(text, terms.law, advice.risked)},
                                    {"better_cost", cost_text(text, terms.law, advice.better_risked)},
                                    {"left", larger_side(open, advice.guess)},
                                    {"better_left", larger_side(open, advice.better)},
                                    {"reason", text.in("coach.reason", id_of(advice.reason))}};
    return text.in("coach.risk", risk, values);
}

std::string figure_words(const Catalogue& text, const VaultTerms& terms, const GuessReview& guess) {
    if (guess.attempt.answer == Answer::TimedOut) return text("coach.remark.timed_out");
    const std::vector<Value> values{
        {"guess", guess.attempt.guess},
        {"cost", total_text(text, terms.law, guess.spent_before, guess.worst_case)},
        {"bits", format_decimal(guess.expected_bits, 2)},
        {"better", guess.best_guess},
        {"better_cost", total_text(text, terms.law, guess.spent_before, guess.best_worst_case)},
        {"gained", format_decimal(guess.gained_bits, 2)}};
    const char* cost = guess.worst_case > guess.best_worst_case ? "dearer" : "cheapest";
    const char* bits = guess.attempt.answer == Answer::Pending ? "awaited" : "gained";
    return text("coach.both", {{"first", text.in("coach.figures", cost, values)},
                               {"second", text.in("coach.figures", bits, values)}});
}

std::string tip_words(const Catalogue& text, const VaultTerms& terms) {
    const std::optional<std::string> nudge = text.find("heist.nudge." + terms.heist_safe);
    const std::string tip = nudge ? *nudge : text.in("coach.opening", art_id_of(terms.law));
    return terms.daily() ? text("coach.both", {{"first", text("coach.daily")}, {"second", tip}}) : tip;
}

std::string outlook_words(const Catalogue& text, const VaultView& view, const GuessReview& last) {
    const int total = view.spent + last.still_needed;
    if (view.possible_count == 1) return text("coach.outlook.open");
    if (total > view.terms.attempts_allowed()) return text("coach.outlook.luck");
    // Under an echo the last guess may already have tripped the alarm.
    if (view.trips_left == 1 && !view.terms.law.echo) return text("coach.outlook.last_trip");
    if (total > view.par) return text("coach.outlook.certain");
    return text("coach.outlook.par", {{"cost", cost_text(text, view.terms.law, last.still_needed)}});
}

double luck_of_game(const VaultView& view, const Review& review) {
    if (view.status == VaultStatus::Won && view.spent < view.par) return std::max(0.0, review.luck_bits);
    return view.status == VaultStatus::Lost ? std::min(0.0, review.luck_bits) : review.luck_bits;
}

std::string closing_words(const Catalogue& text, const VaultView& view, const Review& review) {
    const auto slip = std::ranges::find(review.guesses, true, &GuessReview::slip);
    if (slip != review.guesses.end()) return advice_words(text, view.terms, *slip);
    if (view.status == VaultStatus::Abandoned) return text("coach.closing.abandoned");
    if (view.status == VaultStatus::Lost) return text("coach.closing.unlucky");
    // A hit on the last attempt is no slip, but may still have been lucky.
    return text(review.guesses.back().keeps_par ? "coach.closing.sound" : "coach.closing.lucky");
}

}  // namespace sg
