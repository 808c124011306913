// The interface of a computer opponent. It never sees the player's throw before it chooses its own.
#pragma once

#include <optional>

#include "core/duel/throw.hpp"
#include "core/opponents/reading.hpp"
#include "core/rng.hpp"

namespace sg {

class Opponent {
public:
    virtual ~Opponent() = default;

    // Picks a throw. May be called many times between rounds, because only `observe` changes the opponent's
    // state.
    virtual Throw choose(Rng& rng) const = 0;
    // Learns from a finished round. `throws.machine` may differ from the throw that `choose` returned.
    virtual void observe(Exchange throws) = 0;
    // Returns the reason for picking `chosen` for the coming round, or nothing if this opponent gives no
    // reasons.
    virtual std::optional<Reading> explain(Throw /*chosen*/) const { return std::nullopt; }
};

inline Throw uniform_throw(Rng& rng) {
    return all_throws[rng.below(3)];
}

}  // namespace sg
