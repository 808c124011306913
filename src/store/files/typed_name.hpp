// Decodes and checks the names that people type, and makes ids from them.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace sg {

std::string to_utf8(std::u32string_view letters);

// The functions below throw std::range_error for text that is not UTF-8.
std::u32string code_points(std::string_view text);
std::size_t letter_count(std::string_view text);
// True if the text has a control character, or an invisible one that breaks a line or reverses its direction.
bool has_control_letter(std::string_view text);
// Makes an id that is safe as a file name and in a shell. It is in lower case, with one "-" for each run of
// spaces and ASCII punctuation, and no "-" at either end.
std::string id_from(std::string_view name);

}  // namespace sg
