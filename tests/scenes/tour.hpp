// A visit to every screen, each in a state worth looking at: for the layout tests and for the gallery.
#pragma once

#include <functional>

#include "cabinet.hpp"

namespace sg {

// Called once each screen has come to rest.
using Shot = std::function<void(const std::string& name)>;

void tour_screens(Cabinet& cabinet, const Shot& shot);

}  // namespace sg
