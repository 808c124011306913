#include "app/device_files.hpp"

#include <iostream>
#include <sstream>

#include "platform/pad_mappings.hpp"
#include "store/files/atomic_file.hpp"
#include "store/files/file_error.hpp"
#include "store/files/text_file.hpp"

namespace sg {
namespace {

constexpr const char* mappings_file = "gamecontrollerdb.txt";
constexpr const char* window_file = "window.txt";

std::string read_pad_mappings(const Folders& folders) {
    constexpr std::size_t max_bytes = 4UL << 20U;
    const std::filesystem::path file = folders.config / mappings_file;
    return std::filesystem::exists(file) ? read_text_file(file, max_bytes) : "";
}

}  // namespace

void load_pad_mappings(const Folders& folders, Session& session) try {
    const std::vector<int> bad = add_pad_mappings(read_pad_mappings(folders));
    if (!bad.empty())
        session.notify({"notice.mapping_bad",
                        {{"line", std::to_string(bad.front())}, {"number", std::to_string(bad.size())}}});
} catch (const std::runtime_error& error) {
    session.notify({"notice.mappings_unreadable", {}, failure_of(error)});
}

void save_pad_mapping(const Folders& folders, const std::string& line, Session& session) try {
    std::string text = read_pad_mappings(folders);
    if (!text.empty() && !text.ends_with('\n')) text += '\n';
    replace_file(folders.config / mappings_file, text + line + '\n');
    session.notify({"notice.mapping_saved"});
} catch (const std::runtime_error& error) {
    session.notify({"notice.mapping_unsaved", {}, failure_of(error)});
}

std::optional<WindowPlace> load_window_place(const Folders& folders) try {
    constexpr std::size_t max_bytes = 200;
    constexpr Range positions{-32768, 32767};
    constexpr Range sizes{1, 32767};
    std::istringstream text(read_text_file(folders.config / window_file, max_bytes));
    WindowPlace place;
    text >> place.x >> place.y >> place.width >> place.height >> place.maximised;
    const bool sound = text && positions.contains(place.x) && positions.contains(place.y) &&
                       sizes.contains(place.width) && sizes.contains(place.height);
    return sound ? std::optional(place) : std::nullopt;
} catch (const std::runtime_error&) {
    return std::nullopt;
}

void save_window_place(const Folders& folders, const WindowPlace& place) try {
    std::ostringstream text;
    text << place.x << ' ' << place.y << ' ' << place.width << ' ' << place.height << ' ' << place.maximised
         << '\n';
    replace_file(folders.config / window_file, text.str());
} catch (const std::runtime_error& error) {
    // The game is closing, so there is no screen to say it on.
    std::cerr << "second-guess: the window's place was not saved: " << error.what() << '\n';
}

}  // namespace sg
