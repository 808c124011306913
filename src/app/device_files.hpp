// The two files beside settings.toml that describe this machine: its pads, and the window's place.
#pragma once

#include <optional>
#include <string>

#include "platform/window_place.hpp"
#include "session/session.hpp"

namespace sg {

// These two tell the player of any fault, through the session.
void load_pad_mappings(const Folders& folders, Session& session);
void save_pad_mapping(const Folders& folders, const std::string& line, Session& session);

// A missing or damaged file gives nothing, and the window opens as it did the first time.
std::optional<WindowPlace> load_window_place(const Folders& folders);
void save_window_place(const Folders& folders, const WindowPlace& place);

}  // namespace sg
