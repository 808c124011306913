// What a player knows in the middle of a game under any law, and how a miss changes that.
#pragma once

#include <vector>

#include "core/vault/view.hpp"

namespace sg {

struct Position {
    Range open;                      // from the lowest possible number to the highest
    std::vector<Stretch> stretches;  // against a liar only; `possible` works under every law
    int trips_left = 0;              // under an alarm only
    int pending = 0;                 // the missed guess whose answer has not arrived; 0 for none
    // How many more secrets have fled to the lowest and the highest number, making those more likely.
    int piled_low = 0;
    int piled_high = 0;

    // Returns the numbers where the secret can be now, in ascending order.
    std::vector<Stretch> possible() const;
    bool allows(int guess) const { return open.contains(guess) && guess != pending; }
};

Position opening_position(const Law& law, Range range);
// Returns the position after a miss. `heard` is the answer that arrived with it: under an echo, the answer to
// the guess before, or Pending if there was none. If no secret fits, the result's open range is empty.
Position after_miss(const Law& law, Range range, const Position& before, int guess, Answer heard);
// Returns what the player of a game in progress knows after the last guess.
Position position_in(const VaultView& view);
// Returns where a secret at `number` goes when `guess` misses it.
int fled_to(const Law& law, Range range, int number, int guess);

}  // namespace sg
