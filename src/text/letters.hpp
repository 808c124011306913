// Splits, wraps and shortens UTF-8 text.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace sg {

// Splits the text into what a reader sees as letters. Each keeps its accents, and a joined emoji stays whole.
std::vector<std::string_view> letters_of(std::string_view text);
// A byte that is not UTF-8 becomes U+FFFD.
std::u32string code_points_of(std::string_view text);
// Returns the room that a name takes. A Chinese character or an emoji counts as two columns. A name never has
// more code points than columns, nor more than three bytes to a column.
std::size_t columns_of(std::string_view text);
// Converts full-width letters, digits and spaces, as Chinese input methods type them, to ASCII.
std::string to_half_width(std::string_view text);
// Returns pasted text as one line: without invisible marks or spaces at its ends, and with one space for each
// run of spaces and line breaks inside it.
std::string as_one_line(std::string_view text);

using TextWidth = std::function<float(std::string_view)>;
// Breaks text into lines, at spaces and between Chinese characters. A line never starts with closing
// punctuation or ends with opening punctuation.
std::vector<std::string> wrap(std::string_view text, float width, const TextWidth& width_of);
// Wraps into as many lines as `wrap` does, but of about equal length, so that the last line is not a single
// word. A line may be `slack` longer than the mean.
std::vector<std::string> wrap_evenly(std::string_view text, float width, float slack,
                                     const TextWidth& width_of);
// Replaces the end of the text with an ellipsis if it is wider than `width`.
std::string cut_short(std::string_view text, float width, const TextWidth& width_of);

}  // namespace sg
