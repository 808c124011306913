// Something to tell the player: a catalogue id and the values that fill it in.
#pragma once

#include <string>
#include <utility>
#include <vector>

namespace sg {

struct Notice {
    std::string id;
    std::vector<std::pair<std::string, std::string>> values;
};

using Notices = std::vector<Notice>;

}  // namespace sg
