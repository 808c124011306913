#include "store/profile/settings_file.hpp"

#include <algorithm>

#include "store/files/atomic_file.hpp"
#include "store/files/file_error.hpp"
#include "store/files/plain_words.hpp"
#include "store/files/text_file.hpp"
#include "store/files/toml_fields.hpp"

namespace sg {
namespace {

constexpr std::size_t most_setting_bytes = 200;
constexpr std::size_t most_bad_line_notices = 3;

using Switch = SettingSpec::Switch;
using Percent = SettingSpec::Percent;
using Choice = SettingSpec::Choice;

std::string toml_string(std::string_view text) {
    return '"' + std::string(text) + '"';
}

// For each kind of setting: how it is read, how it is written, and which values it accepts.

void read_value(Switch kind, const TomlField& field, Settings& settings) {
    settings.*kind.member = field.flag();
}
void read_value(Percent kind, const TomlField& field, Settings& settings) {
    settings.*kind.member = field.whole(kind.low, kind.high);
}
void read_value(Choice kind, const TomlField& field, Settings& settings) {
    const auto found = std::ranges::find(kind.choices, field.text(), lowered);
    if (found == kind.choices.end())
        field.fail("not_choice", {{"choices", listed(kind.choices)}, {"name", field.text()}});
    settings.*kind.member = *found;
}

std::string value_text(Switch kind, const Settings& settings) {
    return settings.*kind.member ? "true" : "false";
}
std::string value_text(Percent kind, const Settings& settings) {
    return std::to_string(settings.*kind.member);
}
std::string value_text(Choice kind, const Settings& settings) {
    return toml_string(settings.*kind.member);
}

std::string accepted_values(Switch /*kind*/) {
    return "true, false";
}
std::string accepted_values(Percent kind) {
    return std::to_string(kind.low) + "-" + std::to_string(kind.high);
}
std::string accepted_values(Choice kind) {
    return toml_string(listed(kind.choices, "\", \""));
}

std::string value_text(const SettingSpec& spec, const Settings& settings) {
    return std::visit([&](auto kind) { return value_text(kind, settings); }, spec.kind);
}

std::string accepted_values(const SettingSpec& spec) {
    return std::visit([](auto kind) { return accepted_values(kind); }, spec.kind);
}

// Parses one line by itself, so that a bad line cannot affect the others. Returns nothing for a blank line or
// a comment.
std::optional<TomlField> parse_setting(std::string_view line) {
    line = trimmed(line.substr(0, line.find('#')));
    if (line.size() > most_setting_bytes) throw std::length_error("setting too long");
    const std::vector<TomlField> fields = TomlField::parse(line, "settings.toml").entries();
    return fields.empty() ? std::nullopt : std::optional(fields.front());
}

// Returns the line's key, even if its value is bad. Empty if the line has no key.
std::string key_of_line(const std::string& line) try {
    const std::optional<TomlField> field = parse_setting(line.substr(0, line.find('=')) + "= 0");
    return field ? lowered(field->name()) : "";
} catch (const std::exception&) {
    return "";
}

// Applies one line to `settings`. Returns a notice if the line is bad.
std::optional<Notice> read_setting(const std::string& line, int number, Settings& settings,
                                   SettingLines* lines) {
    const std::string key = key_of_line(line);
    const std::span<const SettingSpec> specs = setting_specs;
    const auto spec = std::ranges::find(specs, key, &SettingSpec::key);
    const bool known = spec != specs.end();
    const bool binding = key.starts_with("key_") || key.starts_with("pad_");
    try {
        const std::optional<TomlField> field = parse_setting(line);
        if (!field) return std::nullopt;
        if (known) std::visit([&](auto kind) { read_value(kind, *field, settings); }, spec->kind);
        if (binding && !field->text().empty()) settings.bindings[key] = field->text();
        if (lines != nullptr) (*lines)[key] = number;
        if (known || binding) return std::nullopt;
    } catch (const std::exception&) {
        if (known || binding)
            return Notice{"notice.setting_bad",
                          {{"line", std::to_string(number)},
                           {"key", key},
                           {"accepts", known ? accepted_values(*spec) : R"("a", "b", "up", …)"}}};
    }
    return Notice{"notice.setting_unknown", {{"line", std::to_string(number)}}};
}

std::vector<std::string> read_settings_lines(const std::filesystem::path& path) {
    return split(read_text_file(path, TomlField::most_bytes), '\n');
}

std::vector<std::string> default_lines() {
    std::vector<std::string> lines{"# Second Guess settings: one to a line."};
    for (const SettingSpec& spec : setting_specs)
        lines.push_back(std::string(spec.key) + " = " + value_text(spec, {}) + "  # " +
                        accepted_values(spec));
    return lines;
}

// Rewrites the lines that set `key`, keeping their comments, or adds a line if there is none.
void set_value(std::vector<std::string>& lines, std::string_view key, const std::string& value) {
    const std::string setting = std::string(key) + " = " + value;
    bool found = false;
    for (std::string& line : lines) {
        if (key_of_line(line) != key) continue;
        const std::size_t comment = line.find('#');
        line.replace(0, comment, setting);
        if (comment != std::string::npos) line.insert(setting.size(), "  ");
        found = true;
    }
    if (!found) lines.push_back(setting);
}

}  // namespace

Settings load_settings(const std::filesystem::path& path, Notices& notices, SettingLines* lines) {
    Settings settings;
    try {
        if (!std::filesystem::exists(path)) return settings;
        const std::size_t notice_limit = notices.size() + most_bad_line_notices;
        int number = 0;
        for (const std::string& line : read_settings_lines(path)) {
            const std::optional<Notice> notice = read_setting(line, ++number, settings, lines);
            if (notice && notices.size() < notice_limit) notices.push_back(*notice);
        }
    } catch (const std::runtime_error& error) {
        notices.push_back({"notice.settings_unreadable", {}, failure_of(error)});
    }
    return settings;
}

void save_settings(const std::filesystem::path& path, const Settings& before, const Settings& after) {
    std::vector<std::string> lines =
        std::filesystem::exists(path) ? read_settings_lines(path) : default_lines();
    for (const SettingSpec& spec : setting_specs)
        if (value_text(spec, before) != value_text(spec, after))
            set_value(lines, spec.key, value_text(spec, after));
    for (const auto& [key, name] : before.bindings)
        if (!after.bindings.contains(key)) set_value(lines, key, toml_string(""));
    for (const auto& [key, name] : after.bindings)
        if (!before.bindings.contains(key) || before.bindings.at(key) != name)
            set_value(lines, key, toml_string(name));
    std::string content;
    for (const std::string& line : lines) content += line + '\n';
    replace_file(path, content);
}

}  // namespace sg
