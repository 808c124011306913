#include "session/profile/preferences.hpp"

#include <stdexcept>

#include "store/files/file_error.hpp"
#include "store/profile/settings_file.hpp"
#include "store/save/save_queue.hpp"

namespace sg {

Preferences::Preferences(std::filesystem::path file, SaveQueue& saves, Notices& notices)
    : file_(std::move(file)),
      saves_(saves),
      notices_(notices),
      current_(load_settings(file_, notices, &lines_)) {}

void Preferences::report_bad_binding(const std::string& key) {
    notices_.push_back({"notice.binding_refused", {{"line", std::to_string(lines_[key])}, {"key", key}}});
}

void Preferences::change(const Settings& settings) {
    if (settings == current_) return;
    const Settings before = std::exchange(current_, settings);
    saves_.run([this, file = file_, before, settings]() -> SaveQueue::Reply {
        try {
            save_settings(file, before, settings);
            return {};
        } catch (const std::runtime_error& error) {
            return [this, failure = failure_of(error)] {
                if (!std::exchange(failure_reported_, true))
                    notices_.push_back({"notice.settings_unsaved", {}, failure});
            };
        }
    });
}

}  // namespace sg
