// Quotes text from an untrusted file or program in an error message.
#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>

namespace sg::lab {

// The first `most_letters` letters, in single quotes. Letters of any language stay readable. Control
// characters and invalid UTF-8 are escaped, so that they cannot act on a terminal.
inline std::string excerpt_of(std::string_view text, std::size_t most_letters) {
    constexpr std::size_t longest_letter = 4;
    const std::string start =
        fmt::format("{:.{}}", text.substr(0, longest_letter * most_letters), most_letters);
    const std::string quoted = fmt::format("{:?}", start);
    return fmt::format("'{}{}'", quoted.substr(1, quoted.size() - 2),
                       start.size() < text.size() ? "..." : "");
}

}  // namespace sg::lab
