// Why a file could not be used: as a Failure for the screen, and in English for the command line.
#pragma once

#include <cstddef>
#include <exception>
#include <filesystem>

#include "core/failure.hpp"

namespace sg {

using ErrorValues = decltype(Failure::values);

// Throws FailureError, whose what() is "FILE:LINE: reason" on one line. `id` is a key in
// assets/text/file_errors.toml, and `values` fill its placeholders. Line 0 means the whole file.
[[noreturn]] void refuse_file(const std::filesystem::path& path, std::size_t line, const std::string& id,
                              ErrorValues values = {});

// Converts a file system or SQLite exception to a Failure with the matching cause.
Failure failure_of(const std::exception& error);

}  // namespace sg
