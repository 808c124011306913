// Starts the game, and offers the page the calls that drive it. page/types.d.ts lists them.
#include "app/play.hpp"

#include <emscripten/bind.h>

#include "cli/process.hpp"
#include "ports/web/app/browser.hpp"

namespace sg {
namespace {

std::optional<Browser> browser;
std::optional<Game> running_game;
bool closing = false;

// To JavaScript, a C++ exception would have no message.
void guarded(const std::function<void()>& call) try {
    if (running_game) call();
} catch (const std::exception& error) {
    show_fatal_error(error.what());
}

// The game writes a little as it closes, so that too is a transaction.
void close_game() {
    closing = true;
    browser->transact([] { running_game.reset(); }, [](const auto& /*failure*/) {});
}

void run_frame() {
    if (closing && !running_game) page_host().call<void>("quit");
    if (closing) return;
    guarded([] {
        running_game->frame();
        if (running_game->quitting() && running_game->at_rest()) close_game();
    });
}

void finish_transaction(PageTransaction& transaction, const std::string& failure) {
    const Failure cause{failure == "full" ? Cause::DiskFull : Cause::StorageBlocked};
    transaction.stored(failure.empty() ? std::nullopt : std::optional(cause));
}

void take_files_in(const std::string& folder) {
    guarded([&] { running_game->take_files({std::filesystem::directory_iterator(folder), {}}); });
}

}  // namespace

void play(const Launch& launch) {
    Launch in_page = launch;
    in_page.page = &browser.emplace();
    in_page.session.storage = &*browser;
    in_page.session.disk_thread = false;
    in_page.fullscreen = launch.fullscreen.value_or(false);
    running_game.emplace(in_page);
}

EMSCRIPTEN_BINDINGS(game) {
    using emscripten::function;
    emscripten::class_<PageTransaction>("Transaction")
        .function(
            "work", +[](PageTransaction& transaction) { guarded(transaction.work); })
        .function("finish", finish_transaction);
    function("frame", run_frame);
    function("takeFiles", take_files_in);
    function("reloadFonts", +[] { guarded([] { running_game->load_language(); }); });
    function("pressCopy", +[] { guarded([] { running_game->dispatch({Action::Copy}); }); });
    function("pressPaste", +[] { guarded([] { running_game->dispatch({Action::Paste}); }); });
}

}  // namespace sg
