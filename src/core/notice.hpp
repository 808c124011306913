// Something to tell the player: a catalogue id and the values that fill it in.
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
