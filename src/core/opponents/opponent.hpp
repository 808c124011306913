// The interface of a computer opponent. It never sees the player's throw before it chooses its own.
#pragma once

#include <optional>

#include "core/duel/throw.hpp"
#include "core/opponents/reading.hpp"
#include "core/opponents/taunt.hpp"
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
    // True if it raises the stake of the coming Showdown round. `right_calls` is how many rounds in a row it
    // has just won in this match; a draw ends the run.
    virtual bool is_sure(int right_calls) const { return right_calls >= 2; }
    // True if it raises after picking `chosen`. Only a rival whose raise depends on its pick overrides this.
    virtual bool raises_on(Throw /*chosen*/, int right_calls) const { return is_sure(right_calls); }
    // Returns what it says before the coming round, for which it has picked `chosen`.
    virtual std::optional<Taunt> taunt(Throw /*chosen*/) const { return std::nullopt; }
};

inline Throw uniform_throw(Rng& rng) {
    return all_throws[rng.below(3)];
}

}  // namespace sg
