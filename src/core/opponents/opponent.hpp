// What every computer opponent can do; nothing here lets it see the throw it is answering.
#pragma once

#include <optional>

#include "core/duel/throw.hpp"
#include "core/opponents/reading.hpp"
#include "core/rng.hpp"

namespace sg {

class Opponent {
public:
    virtual ~Opponent() = default;

    // May be called any number of times between rounds; only `observe` changes an opponent's state.
    virtual Throw choose(Rng& rng) const = 0;
    // A finished round. Its machine throw need not be the one that `choose` gave.
    virtual void observe(Exchange throws) = 0;
    // Why it chose `chosen` for the coming round. Empty if this opponent gives no reasons.
    virtual std::optional<Reading> explain(Throw /*chosen*/) const { return std::nullopt; }
};

inline Throw uniform_throw(Rng& rng) {
    return all_throws[rng.below(3)];
}

}  // namespace sg
