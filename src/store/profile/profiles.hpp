// The players who share a machine. Each has a numbered folder, so that a name is never part of a path.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "store/files/folders.hpp"

namespace sg {

struct Profile {
    static constexpr int most = 8;  // the default one included
    static constexpr std::size_t longest_name = 12;

    int number = 0;
    std::string name;  // empty for the default one

    bool is_default() const { return number == 0; }
    bool operator==(const Profile&) const = default;
};

std::filesystem::path save_of(const Folders& folders, const Profile& profile);

// The default one, then the others as they were made. What cannot be read is left out.
std::vector<Profile> load_profiles(const Folders& folders);
// In any letter case; "default" or nothing is the default one. Throws, naming those that there are.
Profile profile_named(const Folders& folders, std::string_view name);
// The default one if none was chosen, or if it has gone.
Profile last_profile(const Folders& folders);

// The catalogue id of the reason why no profile of this name can join `profiles`.
std::optional<std::string> fault_in_name(std::string_view name, const std::vector<Profile>& profiles);

// These three throw std::runtime_error if the disk refuses.
Profile create_profile(const Folders& folders, const std::string& name);
void remember_profile(const Folders& folders, const Profile& profile);
// With its save and backups. The default one stays.
void delete_profile(const Folders& folders, const Profile& profile);

}  // namespace sg
