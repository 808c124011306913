// A web page that only records what it is asked for.
#pragma once

#include "engine/web_page.hpp"

namespace sg {

struct FakePage final : WebPage {
    bool copy(std::string_view /*text*/) override { return true; }
    std::string paste() override { return ""; }
    std::string link(const std::string& query) const override { return "https://games.example/?" + query; }
    std::string server() const override { return "games.example:443"; }
    void download(const std::filesystem::path& file) override { downloaded = file; }
    void choose_files() override {}
    void fetch(const std::filesystem::path& /*asset*/) override {}
    void allow_music() override {}
    bool awaits_font() const override { return false; }
    void set_fullscreen(bool /*fullscreen*/) override {}
    std::optional<bool> take_fullscreen_change() override { return std::nullopt; }

    std::filesystem::path downloaded;
};

}  // namespace sg
