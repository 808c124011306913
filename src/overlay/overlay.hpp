// The Dear ImGui overlay: live tuning and statistics over the running scene.
// It sees only the games' public views, so it cannot show the locked throw.
#pragma once

#include <deque>
#include <functional>

#include "core/mode.hpp"
#include "engine/feedback.hpp"
#include "overlay/debug_panel.hpp"
#include "overlay/panel.hpp"

namespace sg {

class Overlay {
public:
    static constexpr Rect area{16, 16, 540, 688};

    // `mode` gives the mode of the screen under the overlay, which decides the tabs.
    Overlay(TunedGames games, std::function<Mode()> mode, const Catalogue& text, const InputMapper& input,
            Audio& audio)
        : games_(games), mode_(std::move(mode)), text_(text), input_(input), audio_(audio) {}

    bool open() const { return open_; }
    // Open, or still sliding away.
    bool visible() const { return open_ || shown_.value() > 0; }
    void toggle() { set_open(!open_); }
    // Of the tab on show.
    std::string_view tab_id() const;

    void handle(const Input& input);
    void step();
    // Builds one ImGui frame, and paints what goes under it on the canvas.
    void build(Canvas& canvas, const Diagnostics& diagnostics);

private:
    void set_open(bool open);
    Input next_input();
    void put_tabs(const PanelTools& tools, const Diagnostics& diagnostics);
    void put_footer(Canvas& canvas, const std::string& action);

    TunedGames games_;
    std::function<Mode()> mode_;
    const Catalogue& text_;
    const InputMapper& input_;
    Audio& audio_;
    RowFocus focus_;
    Acceleration acceleration_;
    GauntletTuner tuner_;
    bool open_ = false;
    Glide shown_{0, 22};
    int tab_ = 0;
    std::deque<Input> inputs_;  // one is used each frame, so that none is lost
};

}  // namespace sg
