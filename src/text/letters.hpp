// UTF-8 text as letters: splitting, wrapping, and what input methods type.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace sg {

// One view for each code point.
std::vector<std::string_view> letters_of(std::string_view text);
// Full-width letters, digits and spaces as their ASCII twins.
std::string to_half_width(std::string_view text);

using TextWidth = std::function<float(std::string_view)>;
// Breaks at spaces and between Chinese characters, but never before closing punctuation or after opening.
std::vector<std::string> wrap(std::string_view text, float width, const TextWidth& width_of);

}  // namespace sg
