// Refuses the content of a file: in the player's language for the screen, and in English for the command
// line.
#pragma once

#include <cstddef>
#include <filesystem>

#include "core/failure.hpp"

namespace sg {

using ErrorValues = decltype(Failure::values);

// Throws FailureError, whose what() is "FILE:LINE: reason" on one line. `id` is a key in
// assets/text/file_errors.toml, and `values` fill its placeholders. Line 0 means the whole file.
[[noreturn]] void refuse_file(const std::filesystem::path& path, std::size_t line, const std::string& id,
                              ErrorValues values = {});

}  // namespace sg
