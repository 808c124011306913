// What the game can ask of the web page that it runs in. On a desktop there is none.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "engine/feedback.hpp"

namespace sg {

class WebPage : public Clipboard {
public:
    // Returns the page's address with this query string, which holds the game's flags.
    virtual std::string link(const std::string& query) const = 0;
    // Returns HOST:PORT of the server that sent the page, which may have rooms too.
    virtual std::string server() const = 0;

    virtual void download(const std::filesystem::path& file) = 0;
    // Lets the player pick a save, or rule sets and their art. Game::take_files receives them.
    virtual void choose_files() = 0;
    // Starts to fetch an asset that the first download left out. Asking again does nothing.
    virtual void fetch(const std::filesystem::path& asset) = 0;
    // A first visit fetches no music until this is called, so that little comes before the first throw.
    virtual void allow_music() = 0;
    // True while a font is on its way, so that a letter may be missing only for now.
    virtual bool awaits_font() const = 0;

    virtual void set_fullscreen(bool fullscreen) = 0;
    // If the browser has entered or left fullscreen by itself, returns which it is now.
    virtual std::optional<bool> take_fullscreen_change() = 0;
};

}  // namespace sg
