// The players who share a machine. Each has a numbered folder, so that a name is never part of a path.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "store/files/folders.hpp"

namespace sg {

struct Profile {
    static constexpr int most = 8;  // including the default profile
    static constexpr std::size_t longest_name = 12;

    int number = 0;
    std::string name;  // empty for the default one

    bool is_default() const { return number == 0; }
    bool operator==(const Profile&) const = default;
};

std::filesystem::path save_of(const Folders& folders, const Profile& profile);

// Loads the default profile, then the others in the order that they were made. Unreadable folders are left
// out.
std::vector<Profile> load_profiles(const Folders& folders);
// Finds a profile by name, ignoring letter case. "default" or an empty name gives the default profile.
// Throws, listing the profiles, if there is no match.
Profile profile_named(const Folders& folders, std::string_view name);
// Returns the profile last chosen, or the default profile if there is none.
Profile last_profile(const Folders& folders);

// Returns the text id of the reason why a new profile cannot have this name, or nothing if it can.
std::optional<std::string> fault_in_name(std::string_view name, const std::vector<Profile>& profiles);

// These three throw std::runtime_error if writing to disk fails.
Profile create_profile(const Folders& folders, const std::string& name);
void remember_profile(const Folders& folders, const Profile& profile);
// Deletes the profile with its save and backup. The default profile is never deleted.
void delete_profile(const Folders& folders, const Profile& profile);

}  // namespace sg
