// A message for the player: a text id and the values for its placeholders.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/failure.hpp"

namespace sg {

struct Notice {
    std::string id;
    std::vector<std::pair<std::string, std::string>> values;
    std::optional<Failure> failure;  // fills in {cause}
};

using Notices = std::vector<Notice>;

}  // namespace sg
