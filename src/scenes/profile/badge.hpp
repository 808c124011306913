// A profile's display name and badge.
#pragma once

#include <array>

#include "engine/canvas.hpp"
#include "scenes/widgets/labels.hpp"
#include "session/profile/profiles.hpp"
#include "text/catalogue.hpp"
#include "text/letters.hpp"

namespace sg {

inline std::string name_of(const Catalogue& text, const Profile& profile) {
    return profile.is_default() ? text("profiles.default") : profile.name;
}

// Draws the first letter of the profile's name in a neon ring.
inline void draw_profile_badge(Canvas& canvas, const Profile& profile, Rect area) {
    constexpr std::array colors{theme::player, theme::gold, theme::machine,
                                theme::health, theme::cold, theme::harm};
    const Color color = colors[profile.number % colors.size()];
    canvas.panel(area, {theme::ground, color, area.w / 2, color.faded(0.5F)});
    if (profile.is_default())
        draw_icon(canvas, "person", area.centre(), area.w * 0.55F, color);
    else
        canvas.text(letters_of(profile.name).front(), area.centre(), neon(area.w * 0.5F, color));
}

}  // namespace sg
