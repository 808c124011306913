// The save that `stats`, `history` and `export` read, and how they write its times.
#pragma once

#include <filesystem>
#include <string>

#include "core/duel/match.hpp"
#include "store/profile/profiles.hpp"
#include "store/save/save.hpp"

namespace sg::lab {

// An empty field means what the game would use: the player's data folder, and the profile last chosen.
struct SaveChoice {
    std::filesystem::path data_dir;
    std::string profile;
};

struct ChosenSave {
    // Throws std::runtime_error for an unknown profile or a bad save.
    explicit ChosenSave(const SaveChoice& choice);

    // The name that --profile takes.
    std::string profile_name() const { return profile.is_default() ? "default" : profile.name; }

    Folders folders;
    Profile profile;
    SharedDatabase db;
};

// ISO 8601.
std::string utc_text(Timestamp at);

}  // namespace sg::lab
