// A visit to every tab of the overlay, for the layout tests and the gallery.
#pragma once

#include <functional>
#include <string>

#include "app/rig.hpp"

namespace sg {

// Calls `shot` on each tab, before play and in the thick of it, with a name for the picture.
void tour_overlay(Rig& rig, const std::function<void(const std::string& name)>& shot);

}  // namespace sg
