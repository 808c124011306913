// Parses arguments that name Gauntlet content. A bad one throws std::runtime_error.
#pragma once

#include <filesystem>

#include "core/gauntlet/content.hpp"

namespace sg::lab {

// Both use the installed content if `folder` is empty.
std::filesystem::path content_folder(const std::string& folder);
gauntlet::Content load_content_argument(const std::string& folder);
int find_affix(const gauntlet::Content& content, std::string_view word);
int find_relic(const gauntlet::Content& content, std::string_view word);
int find_glove(const gauntlet::Content& content, std::string_view word);

}  // namespace sg::lab
