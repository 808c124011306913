#include "lab/vault/coach.hpp"

#include <fmt/format.h>

#include "core/vault/coach.hpp"
#include "core/vault/narrowing.hpp"
#include "core/vault/rules.hpp"
#include "lab/arguments.hpp"
#include "lab/json.hpp"

namespace sg::lab {
namespace {

struct Coaching {
    StyleReading reading;
    Review review;
    std::vector<std::pair<int, Refusal>> refused;

    std::string_view style() const { return reading.style ? id_of(*reading.style) : "unsure"; }
};

Coaching coaching_for(const CoachRequest& request) {
    const Range range = parse_range(request.range);
    const int secret = parse_number("--secret", request.secret, range);
    Coaching coaching;
    VaultView view{.terms = {.range = range}, .open = range};
    for (const std::string& typed : request.guesses) {
        const int guess = parse_number("a guess", typed, range);
        if (view.over())
            throw std::runtime_error(fmt::format("the guess {} comes after the secret was found", guess));
        const std::variant<int, Refusal> checked = check_guess(view, typed);
        if (const Refusal* refusal = std::get_if<Refusal>(&checked)) {
            coaching.refused.emplace_back(guess, *refusal);
            continue;
        }
        const Answer answer = true_answer(guess, secret);
        view.attempts.push_back({.guess = guess, .answer = answer, .open = view.open});
        view.open = narrowed(view.open, guess, answer);
        if (answer == Answer::Hit) view.status = VaultStatus::Won;
    }
    coaching.reading = read_style(view.attempts);
    coaching.review = review_of(view);
    return coaching;
}

Json coaching_json(const Coaching& coaching) {
    Json report{{"style", coaching.style()}};
    for (const Style style : all_styles)
        report["posterior"][std::string(id_of(style))] = coaching.reading.posterior[static_cast<int>(style)];
    report["mean_position"] = or_null(coaching.reading.mean_position);
    report["step_deviation"] = or_null(coaching.reading.step_deviation);
    report["skill"] = coaching.review.skill;
    report["luck_bits"] = coaching.review.luck_bits;
    report["guesses"] = Json::array();
    for (const GuessReview& made : coaching.review.guesses)
        report["guesses"].push_back({{"guess", made.attempt.guess},
                                     {"answer", id_of(made.attempt.answer)},
                                     {"best_guess", made.best_guess},
                                     {"expected_bits", made.expected_bits},
                                     {"gained_bits", made.gained_bits},
                                     {"grade", id_of(made.grade)}});
    report["refused"] = Json::array();
    for (const auto& [guess, reason] : coaching.refused)
        report["refused"].push_back({{"guess", guess}, {"reason", id_of(reason)}});
    return report;
}

void print_coaching_table(const Coaching& coaching, std::ostream& out) {
    const auto& [binary, linear, random] = coaching.reading.posterior;
    out << fmt::format("Style: {} (binary {:.0f}%, linear {:.0f}%, random {:.0f}%).\n", coaching.style(),
                       100 * binary, 100 * linear, 100 * random);
    if (coaching.review.guesses.empty()) return;
    out << "guess  answer   best  expected bits  gained bits  grade\n";
    for (const GuessReview& made : coaching.review.guesses)
        out << fmt::format("{:>5}  {:<6}{:>7}{:>15.2f}{:>13.2f}  {}\n", made.attempt.guess,
                           id_of(made.attempt.answer), made.best_guess, made.expected_bits, made.gained_bits,
                           id_of(made.grade));
    for (const auto& [guess, reason] : coaching.refused)
        out << fmt::format("Passed over {}: {}.\n", guess,
                           reason == Refusal::AlreadyTried ? "already tried" : "already ruled out");
    out << fmt::format("Skill {:.0f}%, luck {:+.2f} bits.\n", 100 * coaching.review.skill,
                       coaching.review.luck_bits);
}

}  // namespace

void print_coaching(const CoachRequest& request, bool json, std::ostream& out) {
    const Coaching coaching = coaching_for(request);
    if (json)
        print_json(coaching_json(coaching), out);
    else
        print_coaching_table(coaching, out);
}

}  // namespace sg::lab
