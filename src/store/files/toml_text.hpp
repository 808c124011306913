// Turns TOML as people type it, or as a stranger sends it, into text that is safe to give to toml++.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace sg {

inline constexpr int most_toml_nesting = 8;

// Throws std::runtime_error: "FILE:LINE: reason", on one line.
[[noreturn]] void fail_at_line(const std::string& path, std::ptrdiff_t line, std::string reason);

// The same document on the same lines, in ASCII. Keys may be in any script, and wide punctuation and curly
// quotes count as the plain ones. Dates, which no file of ours has, become text.
//
// toml++ 3.3 has undefined behaviour on accented keys, broken dates, unmatched brackets and empty or signed
// headers, and recurses without limit on dotted keys. None of those gets through.
std::string tamed_toml(std::string_view text, const std::string& path);

}  // namespace sg
