#include "lab/vault/coach.hpp"

#include <fmt/format.h>

#include "core/vault/coach/coach.hpp"
#include "core/vault/rules.hpp"
#include "core/vault/solver.hpp"
#include "lab/arguments.hpp"
#include "lab/json.hpp"

namespace sg::lab {
namespace {

struct Coaching {
    Law law;
    int par = 0;
    VaultStatus status = VaultStatus::Playing;
    bool sound = false;
    StyleReading reading;
    Review review;
    std::vector<std::pair<int, Refusal>> refused;

    std::string_view style() const { return reading.style ? id_of(*reading.style) : "unsure"; }
};

Coaching coaching_for(const CoachRequest& request) {
    const Range range = parse_range(request.range);
    const int secret = parse_number("--secret", request.secret, range);
    const Law law = parse_safe(request.safe);
    const int lie_on = parse_count("--lie-on", request.lie_on, widest_range.high);
    if (lie_on > 0 && law.lies == 0) throw std::runtime_error("--lie-on needs --safe liar");
    Coaching coaching{.law = law, .par = Solver(law, range).par()};
    // More than any game can spend, and small enough for VaultTerms to take a percentage of.
    constexpr int no_limit = 10'000'000;
    VaultView view{.terms = {.law = law, .range = range, .attempts = no_limit}, .open = range};
    Safe safe({.terms = view.terms, .secret = secret, .lie_on = lie_on});
    for (const std::string& typed : request.guesses) {
        const int guess = parse_number("a guess", typed, range);
        if (view.over())
            throw std::runtime_error(
                fmt::format("the guess {} comes after {}", guess,
                            view.status == VaultStatus::Won ? "the secret was found" : "the game was lost"));
        const std::variant<int, Refusal> checked = check_guess(view, typed);
        if (const Refusal* refusal = std::get_if<Refusal>(&checked)) {
            coaching.refused.emplace_back(guess, *refusal);
            continue;
        }
        play_guess(view, safe, guess);
    }
    // The styles describe classic play only.
    if (law.classic()) coaching.reading = read_style(view.attempts);
    coaching.status = view.status;
    coaching.sound = was_sound(view);
    coaching.review = review_of(view);
    return coaching;
}

std::optional<int> winnable(int cost) {
    return cost == unwinnable ? std::nullopt : std::optional(cost);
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
                                     {"grade", id_of(made.grade)},
                                     {"worst_case", or_null(winnable(made.worst_case))},
                                     {"best_worst_case", made.best_worst_case},
                                     {"keeps_par", made.keeps_par}});
    report["refused"] = Json::array();
    for (const auto& [guess, reason] : coaching.refused)
        report["refused"].push_back({{"guess", guess}, {"reason", id_of(reason)}});
    report["safe"] = id_of(coaching.law);
    report["par"] = coaching.par;
    report["status"] = id_of(coaching.status);
    report["sound"] = coaching.sound;
    return report;
}

void print_style_and_bits(const Coaching& coaching, std::ostream& out) {
    const auto& [binary, linear, random] = coaching.reading.posterior;
    out << fmt::format("Style: {} (binary {:.0f}%, linear {:.0f}%, random {:.0f}%).\n", coaching.style(),
                       100 * binary, 100 * linear, 100 * random);
    if (coaching.review.guesses.empty()) return;
    out << "guess  answer   best  expected bits  gained bits  grade\n";
    for (const GuessReview& made : coaching.review.guesses)
        out << fmt::format("{:>5}  {:<6}{:>7}{:>15.2f}{:>13.2f}  {}\n", made.attempt.guess,
                           id_of(made.attempt.answer), made.best_guess, made.expected_bits, made.gained_bits,
                           id_of(made.grade));
}

void print_worst_cases(const Coaching& coaching, std::ostream& out) {
    out << fmt::format("Par for the {} is {}{}.\n", id_of(coaching.law), coaching.par,
                       coaching.law.toll ? " coins" : "");
    if (coaching.review.guesses.empty()) return;
    out << "guess  answer   worst case   best  its worst case  grade\n";
    for (const GuessReview& made : coaching.review.guesses)
        out << fmt::format("{:>5}  {:<7}{:>12}{:>7}{:>16}  {}\n", made.attempt.guess,
                           id_of(made.attempt.answer),
                           winnable(made.worst_case) ? std::to_string(made.worst_case) : "a loss",
                           made.best_guess, made.best_worst_case, id_of(made.grade));
    if (coaching.status == VaultStatus::Lost) out << "The alarm ended the game.\n";
    if (coaching.status == VaultStatus::Won)
        out << (coaching.sound ? "Sound: every guess kept par within reach.\n"
                               : "Not sound: another secret could have cost more than par.\n");
}

void print_coaching_table(const Coaching& coaching, std::ostream& out) {
    coaching.law.classic() ? print_style_and_bits(coaching, out) : print_worst_cases(coaching, out);
    if (coaching.review.guesses.empty()) return;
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
