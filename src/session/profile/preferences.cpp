#include "session/profile/preferences.hpp"

#include <stdexcept>

#include "store/profile/settings_file.hpp"
#include "store/save/save_queue.hpp"

namespace sg {

Preferences::Preferences(std::filesystem::path file, SaveQueue& saves, Notices& notices)
    : file_(std::move(file)), saves_(saves), notices_(notices), current_(load_settings(file_, notices)) {}

void Preferences::change(const Settings& settings) {
    if (settings == current_) return;
    const Settings before = std::exchange(current_, settings);
    saves_.run([this, file = file_, before, settings](Database&) -> SaveQueue::Reply {
        try {
            save_settings(file, before, settings);
            return {};
        } catch (const std::runtime_error& error) {
            return [this, cause = std::string(error.what())] {
                if (!std::exchange(told_of_failure_, true))
                    notices_.push_back({"notice.settings_unsaved", {{"cause", cause}}});
            };
        }
    });
}

}  // namespace sg
