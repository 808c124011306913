// The settings in force, saved as they change.
#pragma once

#include <filesystem>

#include "core/notice.hpp"
#include "core/settings.hpp"

namespace sg {

class SaveQueue;

class Preferences {
public:
    Preferences(std::filesystem::path file, SaveQueue& saves, Notices& notices);

    const Settings& current() const { return current_; }
    void change(const Settings& settings);
    // For command-line flags, which last one visit and leave the file alone.
    void change_for_now(const Settings& settings) { current_ = settings; }

private:
    std::filesystem::path file_;
    SaveQueue& saves_;
    Notices& notices_;
    Settings current_;
    bool told_of_failure_ = false;
};

}  // namespace sg
