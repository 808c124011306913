// A Vault race: two players take turns at one safe, under any of its laws.
#pragma once

#include "core/rng.hpp"
#include "core/vault/rules.hpp"

namespace sg {

// Whoever hits the secret wins. Whoever trips the alarm for the last time, or cannot pay a toll, loses.
struct Race {
    static constexpr Range range{1, 100};
    static constexpr int purse = 200;  // for each player, under a toll

    VaultView vault;  // its `coins_left` is the purse of the player whose turn it is
    int opener = 0;
    std::array<int, 2> coins{purse, purse};
    int hit_among = 0;  // how many numbers were possible when the secret was hit

    int seat_of(std::size_t attempt) const { return (opener + static_cast<int>(attempt)) % 2; }
    // Returns the seat that guesses next, or that guessed last once the race is over.
    int turn() const { return seat_of(vault.attempts.size() - (vault.over() ? 1 : 0)); }
    std::optional<int> winner() const {
        if (!vault.over()) return std::nullopt;
        return vault.status == VaultStatus::Won ? turn() : 1 - turn();
    }
};

// Holds a race's secret, and answers its guesses.
class RaceSafe {
public:
    RaceSafe(const VaultGame& game, int opener);
    static VaultGame plan(const Law& law, Rng& rng);

    const Race& race() const { return race_; }
    // The race must not be over, and `check_guess` must have accepted the number.
    void guess(int number);

private:
    Safe safe_;
    Race race_;
    // The attempt that was answered falsely. It is kept out of the view until the end.
    std::optional<std::size_t> lie_;
};

}  // namespace sg
