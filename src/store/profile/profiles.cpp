#include "store/profile/profiles.hpp"

#include <algorithm>
#include <stdexcept>

#include "core/digits.hpp"
#include "store/files/atomic_file.hpp"
#include "store/files/folders.hpp"
#include "store/files/plain_words.hpp"
#include "store/files/text_file.hpp"
#include "store/files/typed_name.hpp"

namespace sg {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view default_profile_name = "default";
constexpr int highest_profile_number = 1'000'000;

fs::path folder_numbered(const Folders& folders, int number) {
    return folders.profiles() / std::to_string(number);
}

// Returns the profile number in `text`, or 0 if it is not written exactly as the game writes it.
int profile_number_in(const std::string& text) {
    const int number = parse_whole<int>(text).value_or(0);
    return number > 0 && number <= highest_profile_number && std::to_string(number) == text ? number : 0;
}

// Returns the file's trimmed text, or an empty string if it cannot be read.
std::string only_line_of(const fs::path& file) try {
    return std::string(trimmed(read_text_file(file, 1024)));
} catch (const std::runtime_error&) {
    return {};
}

bool is_showable_name(std::string_view name) try {
    return !name.empty() && letter_count(name) <= Profile::longest_name && !has_control_letter(name);
} catch (const std::range_error&) {
    return false;
}

bool answers_to(const Profile& profile, std::string_view name) {
    return lowered(trimmed(name)) == lowered(profile.is_default() ? default_profile_name : profile.name);
}

}  // namespace

fs::path save_of(const Folders& folders, const Profile& profile) {
    return profile.is_default() ? folders.save() : Folders{folder_numbered(folders, profile.number)}.save();
}

std::vector<Profile> load_profiles(const Folders& folders) {
    std::vector<Profile> profiles(1);
    std::error_code unreadable;
    for (const fs::directory_entry& entry : fs::directory_iterator(folders.profiles(), unreadable)) {
        const int number = profile_number_in(entry.path().filename().string());
        if (number == 0 || !entry.is_directory(unreadable)) continue;
        // If the name file is damaged, show the number instead, so that the save is still listed.
        const std::string name = only_line_of(entry.path() / "name");
        profiles.push_back({number, is_showable_name(name) ? name : std::to_string(number)});
    }
    std::ranges::sort(profiles, {}, &Profile::number);
    return profiles;
}

Profile profile_named(const Folders& folders, std::string_view name) {
    if (name.empty()) return {};
    std::string known(default_profile_name);
    for (const Profile& profile : load_profiles(folders)) {
        if (answers_to(profile, name)) return profile;
        if (!profile.is_default()) known.append(", ").append(profile.name);
    }
    throw std::runtime_error("--profile: there is no '" + std::string(name) + "'; the profiles are " + known);
}

Profile last_profile(const Folders& folders) {
    const std::vector<Profile> profiles = load_profiles(folders);
    const int number = profile_number_in(only_line_of(folders.profiles() / "last"));
    const auto found = std::ranges::find(profiles, number, &Profile::number);
    return found == profiles.end() ? Profile{} : *found;
}

std::optional<std::string> fault_in_name(std::string_view name, const std::vector<Profile>& profiles) {
    if (std::ssize(profiles) >= Profile::most) return "profiles.full";
    if (!is_showable_name(trimmed(name))) return "profiles.bad_name";
    if (std::ranges::any_of(profiles, [&](const Profile& profile) { return answers_to(profile, name); }))
        return "profiles.name_taken";
    return std::nullopt;
}

Profile create_profile(const Folders& folders, const std::string& name) {
    create_private_folder(folders.profiles());
    Profile profile{1, std::string(trimmed(name))};
    // Creating the folder reserves the number, so another running copy of the game cannot take it too.
    profile.number += load_profiles(folders).back().number % highest_profile_number;
    while (!fs::create_directory(folder_numbered(folders, profile.number))) profile.number += 1;
    std::error_code unsupported;
    fs::permissions(folder_numbered(folders, profile.number), fs::perms::owner_all, unsupported);
    try {
        replace_file(folder_numbered(folders, profile.number) / "name", profile.name + '\n');
    } catch (const std::runtime_error&) {
        fs::remove(folder_numbered(folders, profile.number));
        throw;
    }
    return profile;
}

void remember_profile(const Folders& folders, const Profile& profile) {
    replace_file(folders.profiles() / "last", std::to_string(profile.number) + '\n');
}

void delete_profile(const Folders& folders, const Profile& profile) {
    // Another copy of the game may have given the number to someone else by now.
    if (profile.is_default() || std::ranges::count(load_profiles(folders), profile) == 0) return;
    if (last_profile(folders) == profile) fs::remove(folders.profiles() / "last");
    fs::remove_all(folder_numbered(folders, profile.number));
}

}  // namespace sg
