// Converts the punctuation that word processors and Chinese input methods type into TOML's own.
#pragma once

#include <string>
#include <string_view>

namespace sg {

// Converts one line. Outside strings, curly quotes and full-width marks become ASCII, ASCII letters become
// lower case, and a comment is dropped. Inside strings, only no-break and wide spaces change. Throws
// std::range_error if the line is not UTF-8.
std::string with_ascii_punctuation(std::string_view line);

}  // namespace sg
