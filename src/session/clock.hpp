// The source of the current time. Tests replace it with their own.
#pragma once

#include <chrono>
#include <functional>

#include "core/duel/match.hpp"

namespace sg {

using Clock = std::function<Timestamp()>;

inline Timestamp system_time() {
    return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
}

// Returns the UTC date, in days since 1970.
inline int day_of(Timestamp at) {
    return static_cast<int>(std::chrono::floor<std::chrono::days>(at).time_since_epoch().count());
}

}  // namespace sg
