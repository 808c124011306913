// The page, as the two interfaces through which the game uses it.
#pragma once

#include "engine/web_page.hpp"
#include "ports/web/page.hpp"
#include "store/save/shared_storage.hpp"

namespace sg {

// What page/host.js holds while the browser runs a transaction.
struct PageTransaction {
    std::function<void()> work;
    SharedStorage::Stored stored;
};

class Browser final : public WebPage, public SharedStorage {
public:
    void transact(std::function<void()> work, Stored stored) override {
        host_.call<void>("transact", PageTransaction{std::move(work), std::move(stored)});
    }

    bool copy(std::string_view text) override {
        host_.call<void>("copy", std::string(text));
        return true;
    }
    std::string paste() override { return host_.call<std::string>("paste"); }

    std::string link(const std::string& query) const override {
        return host_.call<std::string>("linkTo", query);
    }
    std::string server() const override { return host_.call<std::string>("ownServer"); }

    void download(const std::filesystem::path& file) override { host_.call<void>("download", file.string()); }
    void choose_files() override { host_.call<void>("chooseFiles"); }
    void fetch(const std::filesystem::path& asset) override {
        host_["assets"].call<void>("fetch", asset.string());
    }
    void allow_music() override { host_["assets"].call<void>("allowMusic"); }
    bool awaits_font() const override { return host_["assets"].call<bool>("awaitsFont"); }

    void set_fullscreen(bool fullscreen) override { host_["fullscreen"].call<void>("set", fullscreen); }
    std::optional<bool> take_fullscreen_change() override {
        const auto change = host_["fullscreen"].call<emscripten::val>("takeChange");
        return change.isNull() ? std::nullopt : std::optional(change.as<bool>());
    }

private:
    emscripten::val host_ = page_host();
};

}  // namespace sg
