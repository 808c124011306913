// Text files as people really save them, and writes that never leave half a file.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace sg {

// UTF-8 with \n line ends, whatever mark, UTF-16 order or line ends the file has.
// Throws std::runtime_error, naming the cause, if it is unreadable or over `max_bytes`.
std::string read_text_file(const std::filesystem::path& path, std::size_t max_bytes);
// The same for bytes that are already in hand. The path only names them in messages.
std::string plain_text(std::string_view bytes, const std::filesystem::path& path);
// Why it failed, without the library's wording around it.
std::string cause_of(const std::exception& error);
// All or nothing; throws std::runtime_error on failure.
void replace_file(const std::filesystem::path& path, std::string_view content);

}  // namespace sg
