// Holds the current settings, and saves each change.
#pragma once

#include <filesystem>

#include "core/notice.hpp"
#include "core/settings.hpp"
#include "store/profile/settings_file.hpp"

namespace sg {

class SaveQueue;

class Preferences {
public:
    Preferences(std::filesystem::path file, SaveQueue& saves, Notices& notices);

    const Settings& current() const { return current_; }
    void change(const Settings& settings);
    // Changes the settings for this Session only, without saving them. Used for command-line flags.
    void change_for_now(const Settings& settings) { current_ = settings; }
    // Tells the player that a key_ or pad_ line in the settings file is invalid.
    void report_bad_binding(const std::string& key);

private:
    std::filesystem::path file_;
    SaveQueue& saves_;
    Notices& notices_;
    SettingLines lines_;
    Settings current_;
    bool failure_reported_ = false;
};

}  // namespace sg
