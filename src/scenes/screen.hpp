// The base class of every screen, and the services and drawing helpers that all screens share.
#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "core/mode.hpp"
#include "core/notice.hpp"
#include "core/rng.hpp"
#include "core/settings.hpp"
#include "engine/feedback.hpp"
#include "engine/input/input_mapper.hpp"
#include "engine/scene.hpp"
#include "scenes/camera/camera_feed.hpp"
#include "scenes/route.hpp"
#include "scenes/versus/seating.hpp"
#include "scenes/widgets/backdrop.hpp"
#include "scenes/widgets/labels.hpp"
#include "text/catalogue.hpp"

namespace sg {

struct Context {
    const Catalogue& text;
    const Settings& settings;
    Audio& audio;
    Haptics& haptics;
    Clipboard& clipboard;
    const InputMapper& input;
    Navigator& navigator;
    Rng& cosmetic;
    Seating& seating;
    const CameraFeed& camera;
    std::function<void(Notice)> notify;  // shows a toast

    void open(const Route& to) const {
        audio.play(Sound::Confirm);
        navigator.open(to);
    }
    void pause(route::Pause menu) const {
        audio.play(Sound::Back);
        navigator.open(std::move(menu));
    }
    // Plays the Back sound and goes to `to`. Use it on a screen opened by `go`, which has no screen below it.
    void go_back_to(const Route& to) const {
        audio.play(Sound::Back);
        navigator.go(to);
    }
    // Sets `focus` to `wanted`, and plays a sound if it changed.
    void focus_on(int& focus, int wanted) const {
        if (std::exchange(focus, wanted) != wanted) audio.play(Sound::Move);
    }
    // Plays the Back sound and closes the top screen.
    void go_back() const {
        audio.play(Sound::Back);
        navigator.close();
    }
};

// A prompt along the bottom of the screen. Clicking it does the action too.
struct Hint {
    Action action;
    std::string_view label_id;
};

class Screen : public Scene {
public:
    explicit Screen(const Context& ctx) : context(ctx) {}

    virtual std::vector<Hint> hints() const {
        return {{Action::Confirm, "hint.select"}, {Action::Back, "hint.back"}};
    }
    // Returns the mode, which decides what the overlay offers. If empty, the mode of the screen below is
    // used.
    virtual std::optional<Mode> mode() const { return std::nullopt; }
    // Returns the screen's music. If empty, the current music continues.
    virtual std::optional<Music> music() const { return std::nullopt; }
    // Returns the screen's backdrop. If empty, the current backdrop stays.
    virtual std::optional<Scenery> scenery() const { return std::nullopt; }

    // Returns the left edge of toasts. Choose a place along the top where they hide nothing important.
    virtual float toast_left() const { return 14; }

    // True if this screen uses the camera. The camera is open only then, and the screen must show its
    // picture.
    virtual bool wants_camera() const { return false; }
    // True while a round's result is not yet shown. Achievement toasts wait, so that they do not give it
    // away.
    virtual bool hides_a_result() const { return false; }

protected:
    // Returns the Pause prompt for a screen with menu controls: Back on a keyboard, the Pause button on a
    // pad.
    Hint pause_hint() const {
        return {context.input.pad_in_use() ? Action::Pause : Action::Back, "hint.pause"};
    }
    const Context& context;
};

}  // namespace sg
