#include "session/profile/profiles.hpp"

#include "store/files/file_error.hpp"
#include "store/save/save_queue.hpp"

namespace sg {

Profiles::Profiles(Folders folders, Profile current, SaveQueue& saves, Notices& notices)
    : folders_(std::move(folders)), current_(std::move(current)), saves_(saves), notices_(notices) {
    refresh();
}

template <class Work>
void Profiles::change_on_disk(const Work& work) {
    saves_.run([this, work, folders = folders_]() -> SaveQueue::Reply {
        try {
            return work(folders);
        } catch (const std::runtime_error& error) {
            return [this, failure = failure_of(error)] {
                notices_.push_back({"notice.profiles_failed", {}, failure});
            };
        }
    });
}

void Profiles::refresh() {
    change_on_disk(
        [this](const Folders& folders) { return [this, all = load_profiles(folders)] { all_ = all; }; });
}

void Profiles::create(const std::string& name) {
    change_on_disk([this, name](const Folders& folders) -> SaveQueue::Reply {
        if (const std::optional<std::string> fault = fault_in_name(name, load_profiles(folders)))
            return [this, fault] { notices_.push_back({*fault}); };
        return [this, made = create_profile(folders, name)] { switch_to(made); };
    });
}

void Profiles::switch_to(const Profile& profile) {
    change_on_disk([profile](const Folders& folders) {
        remember_profile(folders, profile);
        return SaveQueue::Reply();
    });
    if (profile != current_) next_visit_ = {profile};
}

void Profiles::remove(const Profile& profile) {
    if (!can_delete(profile)) return;
    std::erase(all_, profile);
    change_on_disk([this, profile](const Folders& folders) {
        delete_profile(folders, profile);
        return [this, profile] { notices_.push_back({"notice.profile_deleted", {{"name", profile.name}}}); };
    });
    refresh();
}

}  // namespace sg
