// The Dear ImGui overlay: live tuning and statistics over the running scene.
// It sees the session's public view alone, so it cannot show the locked throw.
#pragma once

#include <deque>

#include "overlay/debug_panel.hpp"
#include "overlay/panel.hpp"

namespace sg {

class Overlay {
public:
    Overlay(Session& session, const Catalogue& text, const InputMapper& input)
        : tools_{session, text, input, rows_, tuner_} {}

    bool open() const { return open_; }
    // Open, or still sliding away.
    bool visible() const { return open_ || slid_in_.value() > 0; }
    void toggle() { set_open(!open_); }

    void handle(const Input& input);
    void step();
    // Builds one ImGui frame. `area` is the stage in output pixels.
    void build(Rect area, const Diagnostics& diagnostics);

private:
    void set_open(bool open);
    void put_tabs(const Diagnostics& diagnostics);
    void put_footer();

    Rows rows_;
    GauntletTuner tuner_;
    PanelTools tools_;
    bool open_ = false;
    Glide slid_in_{0, 22};
    int tab_ = 0;
    std::deque<Input> inputs_;  // one is used each frame, so that none is lost
};

}  // namespace sg
