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
#include "engine/input/mash_guard.hpp"
#include "engine/scene.hpp"
#include "engine/web_page.hpp"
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
    const InputMapper& input;
    Navigator& navigator;
    Rng& cosmetic;
    Seating& seating;
    const CameraFeed& camera;
    std::function<void(Notice)> notify;  // shows a toast
    // Does what Action::Copy or Action::Paste does, for a button of the screen's own.
    std::function<void(Action)> use_clipboard;
    // Returns a PNG of what the painter draws in an area of the stage. Empty if the host cannot make one.
    std::function<std::string(Rect, const Painter&)> make_png;
    std::function<void(int pad, const PadMapping&)> map_pad;  // empty if the host cannot map a pad
    WebPage* page = nullptr;                                  // set in a browser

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

// What a screen needs on a touch screen, besides a key for each of its hints.
struct TouchNeeds {
    SharedRules throws;        // if set, each of its gestures gets a key
    bool arrows = true;        // ignored where text is typed
    std::string_view letters;  // the keys of a text field
    std::vector<Hint> more_hints;
    std::optional<Rect> slider;        // the focused slider, which a finger can drag
    std::optional<Rect> close_up;      // what an upright phone magnifies, if not the focus
    std::optional<std::string> words;  // an explanation to repeat under that, in readable type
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

    // True if this screen uses the camera. The camera is open only then, and the screen must show its
    // picture.
    virtual bool wants_camera() const { return false; }
    // True while a round's result is not yet shown. Achievement toasts wait, so that they do not give it
    // away.
    virtual bool hides_a_result() const { return false; }
    // Returns where toasts go, for a screen that draws in the strip of prompts, which is their usual place.
    virtual std::optional<Rect> toast_room() const { return std::nullopt; }

    // Returns what Action::Copy puts on the clipboard, such as a seed. Empty if the screen has nothing to
    // pass on. Add a Copy prompt to `hints`, so that a pad and a mouse can do it too.
    virtual std::string text_to_copy() const { return {}; }
    // Returns the text id of what the player is told after a copy.
    virtual std::string_view copied_notice() const { return "notice.on_clipboard"; }
    // True if Action::Paste should bring this screen the clipboard's text, as an input that is `pasted`.
    virtual bool takes_paste() const { return takes_text(controls()); }
    // Returns where typed text appears, for a screen whose controls are InputMode::Typing.
    virtual Rect text_field() const { return {}; }

    virtual TouchNeeds touch_needs() const { return {}; }

    // The director asks it about every input. It raises it on a menu that opens by itself, such as a result.
    MashGuard& guard() { return guard_; }
    bool guarded() const { return guard_.raised(); }

protected:
    // Ignores presses that were meant for what came before. Call when the screen shows a result, or a new
    // choice that cannot be undone.
    void guard_choice() { guard_.raise(); }
    // Returns the Pause prompt for a screen with menu controls: Back on a keyboard, the Pause button on a
    // pad.
    Hint pause_hint() const {
        return {context.input.pad_in_use() ? Action::Pause : Action::Back, "hint.pause"};
    }
    // Returns a menu's usual prompts, and one for Copy while there is something to copy.
    std::vector<Hint> hints_with_copy(std::string_view label_id) const {
        std::vector<Hint> usual = Screen::hints();
        if (!text_to_copy().empty()) usual.insert(usual.end() - 1, {Action::Copy, label_id});
        return usual;
    }
    const Context& context;

private:
    MashGuard guard_;
};

}  // namespace sg
