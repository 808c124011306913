// The time of day, which tests replace.
#pragma once

#include <chrono>
#include <functional>

#include "core/duel/match.hpp"

namespace sg {

using Clock = std::function<Timestamp()>;

inline Timestamp system_time() {
    return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
}

}  // namespace sg
