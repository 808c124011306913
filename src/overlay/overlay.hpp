// The Dear ImGui overlay: live tuning, statistics and debugging beside a scene that goes on running.
#pragma once

#include "core/mode.hpp"
#include "engine/feedback.hpp"
#include "engine/input/acceleration.hpp"
#include "engine/input/input_mapper.hpp"
#include "overlay/layout.hpp"
#include "overlay/panel.hpp"
#include "overlay/prompt_bar.hpp"

namespace sg {

class Overlay {
public:
    // `mode` gives the mode of the screen beside the overlay, which decides the tabs.
    Overlay(TunedGames games, std::function<Mode()> mode, const Catalogue& text, const InputMapper& input,
            Audio& audio, const Diagnostics& diagnostics)
        : games_(std::move(games)),
          mode_(std::move(mode)),
          text_(text),
          input_(input),
          audio_(audio),
          diagnostics_(diagnostics) {}

    bool open() const { return open_; }
    // From 0 to 1 as it slides in.
    float shown() const { return shown_.value(); }
    void toggle();
    // In a game against people the overlay has nothing to work, and the game keeps the focus.
    OverlayFocus focus() const;
    void pass_focus();
    std::string_view tab_id() const;
    bool list_open() const { return open_ && list_open_; }

    // Whether this press is the overlay's rather than the game's. A throw never is.
    bool wants(const Input& input) const;
    // Returns the press that ImGui's own navigation should get, if any. The next `build` does the rest.
    std::optional<Action> handle(const Input& input);
    // The action of the prompt at this pixel.
    std::optional<Action> prompt_at(Vec2 pixel, const OverlayLayout& layout) const;

    // Advances one step of real time. Returns whether the scene should too.
    bool step(const Look& look);
    // Call after each step of the scene, with Screen::hides_a_result.
    void follow_scene(bool result_hidden);
    // Builds the windows of one ImGui frame.
    void build(const OverlayLayout& layout, const Look& look);
    // Paints what lies under ImGui's windows, on a canvas whose unit is the layout's.
    void paint(Canvas& canvas, const OverlayLayout& layout) const;
    // The words of the last frame.
    const std::vector<Caption>& captions() const { return ui_.captions(); }

private:
    void turn_tab(int by);
    std::vector<Reminder> reminders(const OverlayLayout& layout) const;

    TunedGames games_;
    std::function<Mode()> mode_;
    const Catalogue& text_;
    const InputMapper& input_;
    Audio& audio_;
    const Diagnostics& diagnostics_;

    bool open_ = false;
    bool focused_ = true;
    Glide shown_{0, 26};
    int tab_ = 0;
    PanelState state_;

    Widgets ui_;  // of the last frame
    Acceleration acceleration_;
    int pending_step_ = 0;
    bool focus_first_control_ = true;
    bool list_open_ = false;  // whether a combo has its list open
    int frames_without_focus_ = 0;
};

}  // namespace sg
