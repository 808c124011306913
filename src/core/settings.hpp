// What a player can set, with its defaults and limits.
#pragma once

#include <array>
#include <map>
#include <string>
#include <string_view>

namespace sg {

inline constexpr std::array<std::string_view, 4> language_choices{"system", "en", "zh-Hans", "zh-Hant"};

inline constexpr std::array<std::string_view, 4> prompt_choices{"auto", "xbox", "playstation", "nintendo"};
// Each has the settings key_NAME and pad_NAME. The engine cannot include this and has its own list, which a
// test holds equal.
inline constexpr auto bindable_controls =
    std::to_array<std::string_view>({"rock", "paper", "scissors", "pause", "confirm", "back", "up", "down",
                                     "left", "right", "previous_tab", "next_tab", "overlay"});

struct Settings {
    // Percentages of a stick's travel.
    static constexpr int min_dead_zone = 10;
    static constexpr int max_dead_zone = 70;
    // Percentages of the usual speed.
    static constexpr int min_animation_speed = 50;
    static constexpr int max_animation_speed = 200;

    int music_volume = 60;
    int effects_volume = 90;
    bool fullscreen = true;
    std::string language = "system";
    bool rumble = true;
    bool shake_and_flash = true;
    int dead_zone = 35;
    bool swap_confirm = false;
    bool camera = false;
    bool large_text = false;
    bool high_contrast = false;
    bool reduced_motion = false;
    int animation_speed = 100;
    std::string prompts = "auto";
    std::map<std::string, std::string> bindings;  // "key_rock" to "f"; one that is missing has its default

    bool operator==(const Settings&) const = default;
};

}  // namespace sg
