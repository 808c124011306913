// Turns the text of a source file into the sounds it describes.
#pragma once

#include <string_view>
#include <vector>

#include "synth/score.hpp"

namespace sg::synth {

// The sounds come in order of name. Throws SourceError at the first mistake.
std::vector<Sound> parse_source(std::string_view text);

}  // namespace sg::synth
