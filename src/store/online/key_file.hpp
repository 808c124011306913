// The file in which a server, or a game that hosts, keeps its private key. It is no part of any save or
// export.
#pragma once

#include <filesystem>
#include <functional>
#include <string>

namespace sg {

inline constexpr std::size_t longest_key_file = 64UL * 1024;

// Returns the file's text, first writing what `make_key` returns if there is no file. Afterwards only its
// owner can read it. Throws std::runtime_error if the disk refuses.
std::string load_or_make_key(const std::filesystem::path& file, const std::function<std::string()>& make_key);

}  // namespace sg
