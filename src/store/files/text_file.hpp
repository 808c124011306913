// Reads text files, whichever editor saved them.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace sg {

// Returns UTF-8 with \n line ends. The file may be UTF-8, or UTF-16 with a byte order mark.
// Throws FailureError if it is unreadable or over `max_bytes`.
std::string read_text_file(const std::filesystem::path& path, std::size_t max_bytes);
// Converts bytes in memory as `read_text_file` does. The path is only used in messages.
std::string plain_text(std::string_view bytes, const std::filesystem::path& path);
}  // namespace sg
