// The player profiles, and any request to switch to another or to erase the current one.
#pragma once

#include <optional>

#include "core/notice.hpp"
#include "store/profile/profiles.hpp"

namespace sg {

class SaveQueue;

// A request to end the Session and begin a new one, so that nothing of the old player stays in memory.
struct NextVisit {
    Profile profile;
    bool erase_history = false;
    std::filesystem::path save_to_load;
};

class Profiles {
public:
    Profiles(Folders folders, Profile current, SaveQueue& saves, Notices& notices);

    const Profile& current() const { return current_; }
    const std::vector<Profile>& all() const { return all_; }
    // Returns the text id of the reason why `create` would refuse this name, if it would.
    std::optional<std::string> fault_in(std::string_view name) const { return fault_in_name(name, all_); }

    // Rereads the list, which another copy of the game may have changed.
    void refresh();
    // Creates a profile and switches to it.
    void create(const std::string& name);
    // Switches to the profile, and remembers it for the next launch.
    void switch_to(const Profile& profile);
    bool can_delete(const Profile& profile) const { return !profile.is_default() && profile != current_; }
    void remove(const Profile& profile);
    void erase_history() { next_visit_ = {current_, true}; }
    void load_save(const std::filesystem::path& file) { next_visit_ = {current_, false, file}; }
    std::filesystem::path save_file() const { return save_of(folders_, current_); }

    const std::optional<NextVisit>& next_visit() const { return next_visit_; }

private:
    // Runs `work` on the save queue. If it throws, the player gets a notice.
    template <class Work>
    void change_on_disk(const Work& work);

    Folders folders_;
    Profile current_;
    SaveQueue& saves_;
    Notices& notices_;
    std::vector<Profile> all_;
    std::optional<NextVisit> next_visit_;
};

}  // namespace sg
