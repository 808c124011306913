// What a player can set, with its defaults and limits.
#pragma once

#include <array>
#include <string>
#include <string_view>

namespace sg {

inline constexpr std::array<std::string_view, 4> language_choices{"system", "en", "zh-Hans", "zh-Hant"};

struct Settings {
    // Percentages of a stick's travel.
    static constexpr int min_dead_zone = 10;
    static constexpr int max_dead_zone = 70;

    int music_volume = 60;
    int effects_volume = 90;
    bool fullscreen = true;
    std::string language = "system";
    bool rumble = true;
    bool shake_and_flash = true;
    int dead_zone = 35;
    bool swap_confirm = false;
    bool camera = false;

    bool operator==(const Settings&) const = default;
};

}  // namespace sg
