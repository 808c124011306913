// Parses arguments that name Gauntlet content. A bad one throws std::runtime_error.
#pragma once

#include "core/gauntlet/content.hpp"

namespace sg::lab {

// Loads the installed content if `folder` is empty.
gauntlet::Content load_content_argument(const std::string& folder);
int find_affix(const gauntlet::Content& content, std::string_view word);

}  // namespace sg::lab
