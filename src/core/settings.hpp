// What a player can set, with its defaults and limits.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <variant>

namespace sg {

inline constexpr auto language_choices =
    std::to_array<std::string_view>({"system", "en", "zh-Hans", "zh-Hant"});
inline constexpr std::array<std::string_view, 4> prompt_choices{"auto", "xbox", "playstation", "nintendo"};

// Each member also needs a row in `setting_specs` below.
struct Settings {
    int music_volume = 60;
    int effects_volume = 90;
    bool fullscreen = true;
    std::string language = "system";
    bool rumble = true;
    bool shake_and_flash = true;
    int dead_zone = 35;  // percent of a stick's travel
    bool swap_confirm = false;
    bool camera = false;
    bool large_text = false;
    bool high_contrast = false;
    bool reduced_motion = false;
    int animation_speed = 100;
    std::string prompts = "auto";
    int difficulty = 100;  // percent; applies to Duel
    bool match_me = false;
    // Maps a control to a key or button, such as "key_rock" to "f". The engine validates these.
    std::map<std::string, std::string> bindings;

    bool operator==(const Settings&) const = default;
};

// Where a setting is shown: a tab of the Settings screen, the camera's screen, or the overlay.
enum class SettingsPage : std::uint8_t { General, Access, Controls, Camera, Overlay };

// Describes one setting. Used both for settings.toml and for the Settings screen.
struct SettingSpec {
    struct Switch {
        bool Settings::* member;
    };
    struct Percent {
        int Settings::* member;
        int low;
        int high;
        int step;  // how much one press changes the value
    };
    struct Choice {
        std::string Settings::* member;
        std::span<const std::string_view> choices;
    };

    std::string_view key;
    SettingsPage page;
    std::variant<Switch, Percent, Choice> kind;
};

// Listed in screen order. The text ids are settings.KEY and settings.KEY_about, and KEY.CHOICE for a choice.
inline constexpr auto setting_specs = [] {
    using enum SettingsPage;
    using Switch = SettingSpec::Switch;
    using Percent = SettingSpec::Percent;
    using Choice = SettingSpec::Choice;
    return std::to_array<SettingSpec>({
        {"music_volume", General, Percent{&Settings::music_volume, 0, 100, 10}},
        {"effects_volume", General, Percent{&Settings::effects_volume, 0, 100, 10}},
        {"fullscreen", General, Switch{&Settings::fullscreen}},
        {"language", General, Choice{&Settings::language, language_choices}},
        {"large_text", Access, Switch{&Settings::large_text}},
        {"high_contrast", Access, Switch{&Settings::high_contrast}},
        {"reduced_motion", Access, Switch{&Settings::reduced_motion}},
        {"shake_and_flash", Access, Switch{&Settings::shake_and_flash}},
        {"animation_speed", Access, Percent{&Settings::animation_speed, 50, 200, 25}},
        {"rumble", Access, Switch{&Settings::rumble}},
        {"prompts", Controls, Choice{&Settings::prompts, prompt_choices}},
        {"swap_confirm", Controls, Switch{&Settings::swap_confirm}},
        {"dead_zone", Controls, Percent{&Settings::dead_zone, 10, 70, 5}},
        {"camera", Camera, Switch{&Settings::camera}},
        {"difficulty", Overlay, Percent{&Settings::difficulty, 0, 100, 5}},
        {"match_me", Overlay, Switch{&Settings::match_me}},
    });
}();

}  // namespace sg
