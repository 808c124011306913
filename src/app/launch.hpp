// What the command line asked for.
#pragma once

#include <optional>
#include <string>

#include "scenes/route.hpp"
#include "session/session.hpp"

namespace sg {

struct Launch {
    SessionSetup session;
    Route place = route::Title{};
    // These apply to this launch only, and are not saved.
    std::optional<bool> fullscreen;
    std::optional<std::string> language;
    std::optional<std::string> camera;
    bool trace = false;
};

}  // namespace sg
