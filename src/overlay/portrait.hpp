// An opponent's or an enemy's face, at rest: its expression in play is the scene's to show.
#pragma once

#include <string>

#include "engine/canvas.hpp"

namespace sg {

inline void paint_portrait(Canvas& canvas, const std::string& id, Rect area, Color tint = theme::white) {
    const std::string folder = "faces/" + (canvas.has_art("faces/" + id + "/head") ? id : "dummy");
    canvas.sprite(folder + "/head", area, {tint});
    canvas.sprite(folder + "/locked", area, {tint});
}

}  // namespace sg
