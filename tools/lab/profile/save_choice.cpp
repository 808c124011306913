#include "lab/profile/save_choice.hpp"

#include <fmt/chrono.h>

namespace sg::lab {

ChosenSave::ChosenSave(const SaveChoice& choice)
    : folders(player_folders(choice.data_dir)),
      profile(choice.profile.empty() ? last_profile(folders) : profile_named(folders, choice.profile)),
      db(open_to_read(save_of(folders, profile))) {}

std::string utc_text(Timestamp at) {
    return fmt::format("{:%Y-%m-%dT%H:%M:%SZ}", fmt::gmtime(at.time_since_epoch().count()));
}

}  // namespace sg::lab
