// How a profile is named and pictured.
#pragma once

#include "engine/canvas.hpp"
#include "session/profile/profiles.hpp"
#include "text/catalogue.hpp"

namespace sg {

std::string name_of(const Catalogue& text, const Profile& profile);
// A neon ring around its first letter.
void draw_profile_badge(Canvas& canvas, const Profile& profile, Rect area);

}  // namespace sg
