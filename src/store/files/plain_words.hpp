// String helpers: split, trim, lower-case and join.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sg {

std::vector<std::string> split(std::string_view text, char separator);
std::string_view trimmed(std::string_view text);
// Converts ASCII letters to lower case, and leaves other characters unchanged.
std::string lowered(std::string_view text);
// Splits at white space, and converts to lower case.
std::vector<std::string> words_of(std::string_view text);

template <class Words>
std::string listed(const Words& words, std::string_view separator = ", ") {
    std::string text;
    for (const auto& word : words) text.append(text.empty() ? "" : separator).append(word);
    return text;
}

}  // namespace sg
