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
    // For Back on a screen that was reached by `go`, and so has nothing under it to return to.
    void go_back_to(const Route& to) const {
        audio.play(Sound::Back);
        navigator.go(to);
    }
    // Moves a focus to `wanted`, with a sound if that is a change.
    void focus_on(int& focus, int wanted) const {
        if (std::exchange(focus, wanted) != wanted) audio.play(Sound::Move);
    }
    // What Back does nearly everywhere.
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
    // Decides what the overlay offers. None takes the mode of the screen beneath.
    virtual std::optional<Mode> mode() const { return std::nullopt; }
    // None leaves the music as it is.
    virtual std::optional<Music> music() const { return std::nullopt; }
    // None leaves the backdrop as it is.
    virtual std::optional<Scenery> scenery() const { return std::nullopt; }

    // The left edge of toasts. Choose a place along the top that hides nothing the player needs.
    virtual float toast_left() const { return 14; }

    // The camera is open only while the top screen wants it, and that screen shows it.
    virtual bool wants_camera() const { return false; }
    // While true, news of awards waits, so that it cannot give a round away before the hands open.
    virtual bool hides_a_result() const { return false; }

protected:
    // For a screen with menu controls, where a keyboard pauses with Back and a pad with its own button.
    Hint pause_hint() const {
        return {context.input.pad_in_use() ? Action::Pause : Action::Back, "hint.pause"};
    }
    const Context& context;
};

}  // namespace sg
