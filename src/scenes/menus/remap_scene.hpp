// The screen for binding a control to another key or button.
#pragma once

#include "scenes/screen.hpp"
#include "session/profile/preferences.hpp"

namespace sg {

class RemapScene final : public Screen {
public:
    RemapScene(const Context& ctx, Preferences& preferences) : Screen(ctx), preferences_(preferences) {}

    std::string_view name() const override { return "remap"; }
    InputMode controls() const override {
        return seconds_to_press_ > 0 ? InputMode::Capture : InputMode::Menu;
    }
    std::vector<Hint> hints() const override;
    void handle(const Input& input) override;
    void update() override { seconds_to_press_ -= step_seconds; }
    void animate() override { focus_shown_.step_toward(real(focus_)); }
    void draw(Canvas& canvas) const override;

private:
    void capture(const Input& input);
    void activate();
    void draw_side(Canvas& canvas) const;

    Preferences& preferences_;
    int focus_ = 0;  // index of a control, or one past the last for the reset row
    Glide focus_shown_{0, 24};
    float seconds_to_press_ = 0;
    std::string outcome_;
};

}  // namespace sg
