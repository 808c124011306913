#include "core/gauntlet/riddle.hpp"

#include <algorithm>

#include "core/vault/clues.hpp"

namespace sg::gauntlet {

bool is_true_of(Riddle riddle, int number) {
    return std::array{number % 2 == 0, number % 2 != 0, is_prime(number),
                      number % 3 == 0}[static_cast<int>(riddle)];
}

Riddle riddle_for(int secret, Rng& rng) {
    std::array<int, all_riddles.size()> weights{};
    std::ranges::transform(all_riddles, weights.begin(),
                           [&](Riddle riddle) { return is_true_of(riddle, secret) ? 1 : 0; });
    return all_riddles[rng.weighted(weights)];
}

}  // namespace sg::gauntlet
