// Runs an SVG renderer within the limits of Drawing. Each port implements it.
#pragma once

#include <string>

#include "store/rules/drawing.hpp"

namespace sg {

struct DrawingAttempt {
    Drawing drawing;
    std::string fault;  // a key in assets/text/file_errors.toml, or empty
};

DrawingAttempt draw_within_limits(const std::filesystem::path& file, const std::stop_token& stop);

// Returns the fault that a renderer's status stands for, or nothing for a drawing that was made.
std::string fault_of(DrawStatus status);

}  // namespace sg
