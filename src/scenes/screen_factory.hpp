// Builds the screen for a route, and hands it only the parts of the session that it uses.
#pragma once

#include <memory>

#include "scenes/screen.hpp"

namespace sg {

class Session;

// Builds the screen. How to Play and Records open at the page for `last_mode`.
std::unique_ptr<Screen> make_screen(const Route& to, const Context& context, Session& session,
                                    Mode last_mode);

}  // namespace sg
