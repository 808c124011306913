// Gauntlet's content on the command line. Each throws std::runtime_error, saying what it takes.
#pragma once

#include "core/gauntlet/content.hpp"

namespace sg::lab {

// The game's own if `folder` is empty.
gauntlet::Content content_in(const std::string& folder);
int affix_named(const gauntlet::Content& content, std::string_view word);

}  // namespace sg::lab
