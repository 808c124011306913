#include "core/vault/clues.hpp"

#include <algorithm>
#include <cstdlib>
#include <string>

namespace sg {
namespace {

// How many attempts must be used before each hint is offered.
constexpr int heat_from = 3;
constexpr Range primes_during{4, 5};
constexpr int late_hints_from = 6;

int distance_to_prime(int secret, Range open) {
    const auto prime_at = [&](int number) { return open.contains(number) && is_prime(number); };
    for (int distance = 0; distance < open.size(); ++distance)
        if (prime_at(secret - distance) || prime_at(secret + distance)) return distance;
    return -1;
}

int digit_sum_of(int number) {
    int sum = 0;
    for (; number > 0; number /= 10) sum += number % 10;
    return sum;
}

bool was_guessed(const Attempt& attempt) {
    return attempt.answer != Answer::TimedOut;
}

bool clue_is_due(const VaultView& view, Clue clue, int used) {
    switch (clue) {
        // The Heat hint needs a real guess to measure from; timeouts do not count.
        case Clue::Heat: return used >= heat_from && std::ranges::any_of(view.attempts, was_guessed);
        case Clue::Prime: return used >= primes_during.low;
        case Clue::Parity: return used >= late_hints_from;
        case Clue::DigitSum: return used >= late_hints_from && view.attempts_left() == 1;
        case Clue::Halving: return view.terms.preset != Preset::Easy;
    }
    return false;
}

}  // namespace

bool is_prime(int number) {
    for (int factor = 2; factor * factor <= number; ++factor)
        if (number % factor == 0) return false;
    return number >= 2;
}

int heat_of(int guess, int secret, Range whole) {
    return 10 - std::min(10, 100 * std::abs(guess - secret) / std::max(1, whole.high - whole.low));
}

void unseal(VaultView& view, Clue clue, int secret) {
    ClueView& opened = view.clues[static_cast<int>(clue)];
    opened.state = ClueState::Open;
    switch (clue) {
        case Clue::Heat: update_heat(view, secret); break;
        case Clue::Prime: opened.value = distance_to_prime(secret, view.open); break;
        case Clue::Parity:
            opened.value = static_cast<int>(std::to_string(secret).size());
            opened.even = secret % 2 == 0;
            break;
        case Clue::DigitSum: opened.value = digit_sum_of(secret); break;
        case Clue::Halving: break;
    }
}

void update_heat(VaultView& view, int secret) {
    ClueView& heat = view.clues[static_cast<int>(Clue::Heat)];
    if (heat.state != ClueState::Open) return;
    const auto latest = std::ranges::find_if(view.attempts.rbegin(), view.attempts.rend(), was_guessed);
    if (latest == view.attempts.rend()) return;
    heat.value = heat_of(latest->guess, secret, view.terms.range);
    latest->heat = heat.value;
}

void offer_hints(VaultView& view) {
    if (!view.terms.law.classic() || !view.terms.hints_shown) return;
    // The attempt that ends a game unlocks no new hints.
    const bool played_out = view.status == VaultStatus::Won || view.status == VaultStatus::Lost;
    const int used = static_cast<int>(view.attempts.size()) - (played_out ? 1 : 0);
    for (const Clue clue : all_clues) {
        ClueState& state = view.clues[static_cast<int>(clue)].state;
        if (state == ClueState::Open || !clue_is_due(view, clue, used)) continue;
        // On the last attempt the midpoint is no better than any other number.
        const bool gone = view.over() || (clue == Clue::Prime && used > primes_during.high) ||
                          (clue == Clue::Halving && view.attempts_left() == 1);
        state = gone ? ClueState::Gone : ClueState::Sealed;
    }
    if (view.over()) return;

    if (view.terms.preset == Preset::Easy || view.clue(Clue::Halving).state == ClueState::Open)
        view.suggestion = view.open.midpoint();
    view.heat_map_due = used >= late_hints_from;
    if (!primes_during.contains(used)) return;
    for (int number = view.open.low; number <= view.open.high; ++number)
        if (is_prime(number)) view.primes.push_back(number);
}

}  // namespace sg
