// Cuts, tidies and joins the plain text of files and messages.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sg {

std::vector<std::string> split(std::string_view text, char separator);
std::string_view trimmed(std::string_view text);
// ASCII letters only.
std::string lowered(std::string_view text);
// In lower case, however they are spaced.
std::vector<std::string> words_of(std::string_view text);

template <class Words>
std::string listed(const Words& words, std::string_view separator = ", ") {
    std::string text;
    for (const auto& word : words) text.append(text.empty() ? "" : separator).append(word);
    return text;
}

}  // namespace sg
