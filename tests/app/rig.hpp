// The whole game in the test's process, on made-up devices and made-up time. One at a time.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "app/game.hpp"
#include "support/fake_devices.hpp"
#include "support/scratch_folder.hpp"

namespace sg {

struct RigSetup {
    Route place = route::Duel{};
    std::string opponent = "cycle";  // rock, scissors, paper
    Format format = Format::Endless;
    std::uint64_t seed = 1;
    std::string rules;
    std::string audio_driver = "dummy";
    std::string language = "en";
    bool touch = false;
    std::filesystem::path gauntlet_folder = asset_folder() / "gauntlet";
    std::filesystem::path text_folder = asset_folder() / "text";
    std::function<void(const std::filesystem::path& save)> prepare_save;
};

class Rig {
public:
    static constexpr double frame_seconds = 1.0 / 60;

    explicit Rig(const RigSetup& setup = {}) {
        go_headless();
        SDL_setenv("SDL_AUDIODRIVER", setup.audio_driver.c_str(), 1);
        Launch launch{.place = setup.place, .fullscreen = false, .language = setup.language};
        launch.session.folders = player_folders(folder_.path());
        launch.session.seed = setup.seed;
        launch.session.opponent = setup.opponent;
        launch.session.rules = setup.rules;
        launch.session.format = setup.format;
        launch.session.gauntlet_folder = setup.gauntlet_folder;
        launch.touch = setup.touch;
        launch.text_folder = setup.text_folder;
        if (setup.prepare_save) setup.prepare_save(launch.session.folders.save());
        launch_ = launch;
        relaunch();
    }

    // Closes the game, and starts it again on the same files.
    void relaunch() {
        game_.reset();
        game_ = std::make_unique<Game>(launch_);
        frame();
    }

    Game& game() { return *game_; }
    const ScratchFolder& folder() const { return folder_; }
    const Match& match() { return game_->session().duel().match(); }
    std::string scene() const { return std::string(game_->diagnostics().scene); }

    // The disk always keeps up. Drawing is slow, so a test asks for it when it needs it.
    void frame(double seconds = frame_seconds) {
        game_->advance(seconds);
        game_->session().settle();
    }

    void wait(double seconds) {
        for (auto left = std::lround(seconds / frame_seconds); left > 1; --left) {
            game_->advance(frame_seconds);
            game_->session().settle();
        }
        frame();
    }

    void press(SDL_Scancode key) {
        push_key(key, true);
        frame();
        push_key(key, false);
        frame();
    }

    void press(VirtualPad& pad, SDL_GameControllerButton button) {
        pad.set(button, true);
        frame();
        pad.set(button, false);
        frame();
    }

    // In window units, with the press and the release inside one frame.
    void click(int x, int y) {
        SDL_Event event{};
        event.motion = {.type = SDL_MOUSEMOTION, .x = x, .y = y};
        SDL_PushEvent(&event);
        for (const Uint32 type : {SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP}) {
            event.button = {.type = type, .button = SDL_BUTTON_LEFT, .x = x, .y = y};
            SDL_PushEvent(&event);
        }
        for (int count = 0; count < 3; ++count) frame();
    }

    void click(Vec2 at) { click(rounded(at.x), rounded(at.y)); }

    void press(std::initializer_list<SDL_Scancode> keys) {
        for (const SDL_Scancode key : keys) press(key);
    }
    void open_overlay() {
        press(SDL_SCANCODE_F1);
        wait(0.5);
        game_->draw(frame_seconds);
    }

    // Against the cycle, from its first round.
    void win_two_rounds() {
        press(SDL_SCANCODE_2);
        press(SDL_SCANCODE_1);
    }

    void resize(int width, int height) {
        SDL_SetWindowSize(SDL_RenderGetWindow(game_->window().renderer()), width, height);
        frame();
    }

    // Draws a frame, and reads part of it.
    std::vector<Uint32> pixels(SDL_Rect area) {
        game_->draw(frame_seconds);
        std::vector<Uint32> read(static_cast<std::size_t>(area.w) * area.h);
        if (SDL_RenderReadPixels(game_->window().renderer(), &area, SDL_PIXELFORMAT_ARGB8888, read.data(),
                                 area.w * 4) != 0)
            fail_sdl("read the frame");
        return read;
    }

private:
    ScratchFolder folder_;
    Launch launch_;
    std::unique_ptr<Game> game_;
};

}  // namespace sg
