#include "core/vault/solver.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "core/vault/narrowing.hpp"
#include "core/vault/odds.hpp"
#include "core/vault/solvers/liar.hpp"
#include "core/vault/solvers/toll.hpp"

namespace sg {
namespace {

constexpr int most_solved_numbers = 10'000;
constexpr int most_searched_numbers = 30;
constexpr int most_alarm_trips = 9;
constexpr int most_flight_percent = 50;

// True if an echo or a toll is combined with another part of the law. Such a law is solved by trying every
// guess.
bool needs_search(const Law& law) {
    return (law.echo && law.toll) || ((law.echo || law.toll) && (law.trips > 0 || law.flight > 0));
}

// A guess covers itself, what one trip fewer can search below it, and what the same trips can search above.
std::vector<std::vector<int>> alarm_covers(int numbers, int trips) {
    std::vector<std::vector<int>> covers(trips + 1, {0});
    for (int left = 1; left <= trips; ++left) {
        std::vector<int>& cover = covers[left];
        while (cover.back() < numbers)
            cover.push_back((left == 1 ? 0 : covers[left - 1][cover.size() - 1]) + 1 + cover.back());
    }
    return covers;
}

int alarm_needs(const std::vector<int>& cover, int numbers) {
    return static_cast<int>(std::ranges::lower_bound(cover, numbers) - cover.begin());
}

// The next guess goes on the larger side of the pending one, and is wasted if the secret is on the smaller.
// So t attempts search F(t) = F(t - 1) + F(t - 2) + 1 numbers, and the smaller side has one attempt fewer.
int echo_needs(Range open, int pending) {
    const bool split = open.contains(pending);
    const int smaller = split ? std::min(pending - open.low, open.high - pending) : 0;
    const int larger = split ? open.size() - 1 - smaller : open.size();
    int attempts = 1;
    for (int covered = 1, before = 0; covered < larger || before < smaller; ++attempts)
        before = std::exchange(covered, covered + before + 1);
    return attempts;
}

// Returns the numbers that `guess` divides. Under an echo, those are the ones on its side of the pending
// guess.
Range side_of(const Position& position, int guess) {
    if (position.pending == 0) return position.open;
    return narrowed(position.open, position.pending, true_answer(position.pending, guess));
}

AnswerOdds odds_of(const Position& position, int guess) {
    if (!position.stretches.empty()) return liar_odds(position.stretches, guess);
    return honest_odds(side_of(position, guess), guess, position.piled_low, position.piled_high);
}

}  // namespace

std::optional<std::string> solver_refusal(const Law& law, Range range) {
    using std::to_string;
    if (law.classic()) return std::nullopt;
    if (law.lies < 0 || law.lies > 1) return "a safe can tell at most 1 lie";
    if (law.trips < 0 || law.trips > most_alarm_trips)
        return "an alarm can take at most " + to_string(most_alarm_trips) + " trips";
    if (law.flight < 0 || law.flight > most_flight_percent)
        return "a secret can flee at most " + to_string(most_flight_percent) + "% of the range";
    if (law.lies > 0 && law != liar_law) return "a lie cannot be combined with another law";
    if (law.echo && law.flight > 0) return "an echo cannot be combined with a flight";

    const std::string solver = "the " + id_of(law) + " solver takes ";
    if (range.low < 1 || range.size() < 1) return solver + "a range of numbers from 1 up";
    if (law.toll && range.high > highest_toll) return solver + "numbers up to " + to_string(highest_toll);
    int most = needs_search(law) ? most_searched_numbers : most_solved_numbers;
    if (law.lies > 0) most = liar_range.size();
    if (range.size() > most) return solver + "at most " + to_string(most) + " numbers";
    return std::nullopt;
}

Solver::Solver(const Law& law, Range range) : law_(law), range_(range) {
    if (const std::optional<std::string> refusal = solver_refusal(law, range))
        throw std::runtime_error(*refusal);
    const auto numbers = static_cast<std::size_t>(range.size());
    if (needs_search(law))
        searched_.assign(numbers * numbers * (law.echo ? numbers + 1 : 1) * (law.trips + 1), -1);
    else if (law.flight > 0)
        runner_.emplace(range, law.step(range), law.trips);
    else if (law.trips > 0)
        alarm_covers_ = alarm_covers(range.size(), law.trips);
}

int Solver::needs(const Position& position) const {
    const Range open = position.open;
    if (law_.trips > 0 && position.trips_left <= 0) return unwinnable;
    if (!searched_.empty()) return needs_by_search(position);
    if (runner_) return runner_->needs(open, position.trips_left);
    if (law_.trips > 0) return alarm_needs(alarm_covers_[position.trips_left], open.size());
    if (law_.lies > 0) return liar_needs(position.stretches);
    if (law_.echo) return echo_needs(open, position.pending);
    return law_.toll ? toll_needs(open) : par_for(open.size());
}

int Solver::needs_with(const Position& position, int guess) const {
    if (law_.lies > 0) return liar_needs_with(position.stretches, guess);
    return std::max({law_.cost_of_hit(), needs_after(position, guess, Answer::Higher),
                     needs_after(position, guess, Answer::Lower)});
}

int Solver::needs_after(const Position& position, int guess, Answer heard) const {
    const Position next = after_miss(law_, range_, position, guess, heard);
    return next.open.size() > 0 ? std::min(unwinnable, law_.cost_of_miss(guess) + needs(next)) : 0;
}

int Solver::needs_by_search(const Position& position) const {
    const int numbers = range_.size();
    const Range open = position.open;
    int index = position.pending == 0 ? 0 : position.pending - range_.low + 1;
    index = (index * numbers + open.low - range_.low) * numbers + open.high - range_.low;
    int& known = searched_[index * (law_.trips + 1) + position.trips_left];
    if (known >= 0) return known;
    int least = unwinnable;
    for (int guess = open.low; guess <= open.high; ++guess)
        if (position.allows(guess)) least = std::min(least, needs_with(position, guess));
    return known = least;
}

int Solver::best_guess(const Position& position) const {
    if (law_.classic()) return position.open.midpoint();
    if (law_.lies > 0) return best_against_liar(position.stretches);
    constexpr double rounding = 1e-9;  // symmetric guesses tie, and the lower must win on every machine
    const int least = needs(position);
    int best = 0;
    double best_bits = -1;
    for (int guess = position.open.low; guess <= position.open.high; ++guess) {
        if (!position.allows(guess) || needs_with(position, guess) > least) continue;
        const double bits = expected_bits(position, guess);
        if (bits < best_bits + rounding) continue;
        best = guess;
        best_bits = bits;
    }
    return best;
}

double Solver::expected_bits(const Position& position, int guess) const {
    const double bits = odds_of(position, guess).expected_bits();
    if (!law_.echo || !position.open.contains(position.pending)) return bits;
    return bits * side_of(position, guess).size() / (position.open.size() - 1);
}

double Solver::gained_bits(const Position& position, int guess, Answer answer, Answer heard) const {
    const bool wrong_side =
        law_.echo && position.pending != 0 && heard != true_answer(position.pending, guess);
    return wrong_side ? 0 : odds_of(position, guess).bits_from(answer);
}

std::vector<double> halving_shares(int numbers) {
    std::vector<double> shares{0};
    for (int left = numbers, found = 1; left > 0; left -= found, found *= 2)
        shares.push_back(static_cast<double>(std::min(found, left)) / numbers);
    return shares;
}

}  // namespace sg
