// Splits, wraps and shortens UTF-8 text.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace sg {

// One view for each code point.
std::vector<std::string_view> letters_of(std::string_view text);
// Converts full-width letters, digits and spaces, as Chinese input methods type them, to ASCII.
std::string to_half_width(std::string_view text);

using TextWidth = std::function<float(std::string_view)>;
// Breaks at spaces and between Chinese characters, but never before closing punctuation or after opening.
std::vector<std::string> wrap(std::string_view text, float width, const TextWidth& width_of);
// As many lines as `wrap` gives, but of about equal length, which leaves no lone word at the end. A line may
// be `slack` longer than the mean.
std::vector<std::string> wrap_evenly(std::string_view text, float width, float slack,
                                     const TextWidth& width_of);
// Replaces the end of the text with an ellipsis if it is wider than `width`.
std::string cut_short(std::string_view text, float width, const TextWidth& width_of);

}  // namespace sg
