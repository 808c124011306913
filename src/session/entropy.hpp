// Randomness from the operating system, for seeds and ids.
#pragma once

#include <cstdint>
#include <random>

namespace sg {

inline std::uint64_t fresh_seed() {
    std::random_device device;
    return static_cast<std::uint64_t>(device()) << 32U | device();
}

}  // namespace sg
