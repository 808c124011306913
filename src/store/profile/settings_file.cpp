#include "store/profile/settings_file.hpp"

#include <toml++/toml.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <span>
#include <stdexcept>

#include "store/files/plain_words.hpp"
#include "store/files/text_file.hpp"

namespace sg {
namespace {

constexpr std::size_t max_settings_bytes = 64UL * 1024;
// Also bounds how deep a line can nest.
constexpr std::size_t max_setting_line = 200;

struct Field {
    std::string key;
    std::string accepts;
    std::function<bool(const toml::node&, Settings&)> read;
    std::function<std::string(const Settings&)> write;

    std::string line(const Settings& settings) const { return key + " = " + write(settings); }
};

Field number_field(const char* key, int Settings::* member, int low, int high) {
    return {key, std::to_string(low) + "-" + std::to_string(high),
            [=](const toml::node& node, Settings& settings) {
                // Not value<int>(), in which toml++ overflows on a number such as 1e30.
                const double value = node.value_or(std::nan(""));
                if (value < low || value > high || value != std::floor(value)) return false;
                settings.*member = static_cast<int>(value);
                return true;
            },
            [=](const Settings& settings) { return std::to_string(settings.*member); }};
}

Field switch_field(const char* key, bool Settings::* member) {
    return {key, "true, false",
            [=](const toml::node& node, Settings& settings) {
                if (node.is_boolean()) settings.*member = node.value_or(false);
                return node.is_boolean();
            },
            [=](const Settings& settings) { return settings.*member ? "true" : "false"; }};
}

Field choice_field(const char* key, std::string Settings::* member,
                   std::span<const std::string_view> choices) {
    std::string accepts;
    for (const std::string_view choice : choices)
        accepts += (accepts.empty() ? "\"" : ", \"") + std::string(choice) + '"';
    return {key, accepts,
            [=](const toml::node& node, Settings& settings) {
                const std::string typed(trimmed(node.value_or(std::string_view())));
                const auto found = std::ranges::find(choices, typed, lowered);
                if (found != choices.end()) settings.*member = *found;
                return found != choices.end();
            },
            [=](const Settings& settings) { return '"' + settings.*member + '"'; }};
}

// Whether it names a key or a button is for the engine to say.
Field binding_field(const std::string& key) {
    return {key, "a name in quotes",
            [=](const toml::node& node, Settings& settings) {
                const std::string typed = node.is_integer()
                                              ? std::to_string(node.value_or(0))
                                              : std::string(trimmed(node.value_or(std::string_view())));
                if (!typed.empty()) settings.bindings[key] = typed;
                return node.is_integer() || node.is_string();
            },
            [=](const Settings& settings) {
                return '"' + (settings.bindings.contains(key) ? settings.bindings.at(key) : "") + '"';
            }};
}

std::vector<Field> setting_fields() {
    std::vector<Field> fields{
        number_field("music_volume", &Settings::music_volume, 0, 100),
        number_field("effects_volume", &Settings::effects_volume, 0, 100),
        switch_field("fullscreen", &Settings::fullscreen),
        choice_field("language", &Settings::language, language_choices),
        switch_field("rumble", &Settings::rumble),
        switch_field("shake_and_flash", &Settings::shake_and_flash),
        number_field("dead_zone", &Settings::dead_zone, Settings::min_dead_zone, Settings::max_dead_zone),
        switch_field("swap_confirm", &Settings::swap_confirm),
        switch_field("camera", &Settings::camera),
        switch_field("large_text", &Settings::large_text),
        switch_field("high_contrast", &Settings::high_contrast),
        switch_field("reduced_motion", &Settings::reduced_motion),
        number_field("animation_speed", &Settings::animation_speed, Settings::min_animation_speed,
                     Settings::max_animation_speed),
        choice_field("prompts", &Settings::prompts, prompt_choices)};
    for (const char* device : {"key_", "pad_"})
        for (const std::string_view control : bindable_controls)
            fields.push_back(binding_field(device + std::string(control)));
    return fields;
}

// The line up to its comment, with the spaces that editors and input methods slip in made plain.
std::string setting_part(std::string_view line) {
    std::string part = lowered(line.substr(0, line.find('#')));
    for (const std::string_view space : {"\u00A0", "\u3000"})
        for (std::size_t at = part.find(space); at != std::string::npos; at = part.find(space))
            part.replace(at, space.size(), " ");
    return std::string(trimmed(part));
}

std::string key_of_line(std::string_view line) {
    std::string key = setting_part(line.substr(0, line.find('=')));
    std::erase_if(key, [](char letter) { return letter == '"' || letter == '\''; });
    return key;
}

bool read_field(const Field& field, const std::string& line, Settings& settings) {
    if (line.size() > max_setting_line) return false;
    try {
        const toml::table table = toml::parse(line);
        return table.contains(field.key) && field.read(*table.get(field.key), settings);
    } catch (const toml::parse_error&) {
        return false;
    }
}

std::vector<std::string> default_lines() {
    std::vector<std::string> lines{"# Second Guess settings: one to a line."};
    for (const Field& field : setting_fields())
        if (field.write({}) != R"("")") lines.push_back(field.line({}) + "  # " + field.accepts);
    return lines;
}

void put_line(std::vector<std::string>& lines, const Field& field, const Settings& settings) {
    bool found = false;
    for (std::string& line : lines) {
        if (key_of_line(line) != field.key) continue;
        const std::size_t comment = line.find('#');
        line = field.line(settings) + (comment == std::string::npos ? "" : "  " + line.substr(comment));
        found = true;
    }
    if (!found) lines.push_back(field.line(settings));
}

}  // namespace

Settings load_settings(const std::filesystem::path& path, Notices& notices) {
    std::vector<std::string> lines;
    try {
        if (std::filesystem::exists(path)) lines = split(read_text_file(path, max_settings_bytes), '\n');
    } catch (const std::runtime_error& error) {
        notices.push_back({"notice.settings_unreadable", {{"cause", error.what()}}});
    }

    constexpr int most_complaints = 3;
    const std::vector<Field> fields = setting_fields();
    Settings settings;
    int number = 0;
    int complaints = 0;
    for (const std::string& line : lines) {
        number += 1;
        const std::string part = setting_part(line);
        const auto field = std::ranges::find(fields, key_of_line(line), &Field::key);
        if (part.empty() || (field != fields.end() && read_field(*field, part, settings))) continue;
        if (++complaints > most_complaints) continue;
        if (field == fields.end())
            notices.push_back({"notice.setting_unknown", {{"line", std::to_string(number)}}});
        else
            notices.push_back(
                {"notice.setting_bad",
                 {{"line", std::to_string(number)}, {"key", field->key}, {"accepts", field->accepts}}});
    }
    return settings;
}

void save_settings(const std::filesystem::path& path, const Settings& before, const Settings& after) {
    std::vector<std::string> lines = std::filesystem::exists(path)
                                         ? split(read_text_file(path, max_settings_bytes), '\n')
                                         : default_lines();
    for (const Field& field : setting_fields())
        if (field.write(before) != field.write(after)) put_line(lines, field, after);
    std::string content;
    for (const std::string& line : lines) content += line + '\n';
    replace_file(path, content);
}

}  // namespace sg
