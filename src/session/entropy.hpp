// Randomness from the operating system, for seeds and ids.
#pragma once

#include <cstdint>
#include <random>

namespace sg {

inline std::uint64_t fresh_seed() {
    std::random_device device;
    return static_cast<std::uint64_t>(device()) << 32U | device();
}

// Returns a positive id for a saved row. It is random, so that it is known before the write and unique across
// saves.
inline std::int64_t fresh_id() {
    return static_cast<std::int64_t>(fresh_seed() >> 1U);
}

}  // namespace sg
