// How long a long test runs: briefly under ctest, and in full when a variable says so.
#pragma once

#include <cstdlib>
#include <string>

namespace sg {

inline int number_from_environment(const char* variable, int usual) {
    const char* given = std::getenv(variable);
    return given == nullptr ? usual : std::stoi(given);
}

}  // namespace sg
