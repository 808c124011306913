// Quotes in a message what a stranger's program or file said.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

namespace sg::lab {

// In quotes, short, and safe to show on a terminal.
inline std::string excerpt_of(std::string_view text, std::size_t longest) {
    std::string shown(text.substr(0, longest));
    std::ranges::replace_if(shown, [](char letter) { return letter < ' ' || letter > '~'; }, '?');
    return "'" + shown + (text.size() > longest ? "...'" : "'");
}

}  // namespace sg::lab
