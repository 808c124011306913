// Who is playing, who else could be, and the wish to start the visit over as one of them.
#pragma once

#include <optional>

#include "core/notice.hpp"
#include "store/profile/profiles.hpp"

namespace sg {

class SaveQueue;

// The app ends the session and begins another on these terms, so that nothing of the old one is left.
struct NextVisit {
    Profile profile;
    bool erase_history = false;
};

class Profiles {
public:
    Profiles(Folders folders, Profile current, SaveQueue& saves, Notices& notices);

    const Profile& current() const { return current_; }
    const std::vector<Profile>& all() const { return all_; }
    // The catalogue id of the reason why `create` would refuse.
    std::optional<std::string> fault_in(std::string_view name) const { return fault_in_name(name, all_); }

    // Rereads the list, which another copy of the game may have changed.
    void refresh();
    // Then switches to it.
    void create(const std::string& name);
    // It is also the one that the next launch opens.
    void switch_to(const Profile& profile);
    // Neither the current one nor the default one can go.
    bool can_delete(const Profile& profile) const { return !profile.is_default() && profile != current_; }
    void remove(const Profile& profile);
    // Of the current one.
    void erase_history() { next_visit_ = {current_, true}; }

    const std::optional<NextVisit>& next_visit() const { return next_visit_; }

private:
    // Off the frame loop. A failure gives a notice in place of the reply.
    template <class Work>
    void on_disk(const Work& work);

    Folders folders_;
    Profile current_;
    SaveQueue& saves_;
    Notices& notices_;
    std::vector<Profile> all_;
    std::optional<NextVisit> next_visit_;
};

}  // namespace sg
