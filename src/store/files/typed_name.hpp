// Names as people type them in a file: what may be shown, and when two are the same.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace sg {

// All of these throw std::filesystem::filesystem_error for text that is not UTF-8.
std::u32string code_points(std::string_view text);
std::size_t letter_count(std::string_view text);
// Control characters, and the invisible ones that break a line or turn it round.
bool has_control_letter(std::string_view text);
// Lower case, with one - for each run of spaces and ASCII punctuation, and none at the ends. It means nothing
// to a shell, and cannot leave a folder.
std::string id_from(std::string_view name);

}  // namespace sg
