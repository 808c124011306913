// A dialog that asks for the controls of an unmapped pad or arcade stick, one by one.
#pragma once

#include "scenes/screen.hpp"

namespace sg {

class PadSetupScene final : public Screen {
public:
    PadSetupScene(const Context& ctx, int pad) : Screen(ctx), pad_(pad) {}

    std::string_view name() const override { return "pad_setup"; }
    bool is_dialog() const override { return true; }
    std::vector<Hint> hints() const override;
    void handle(const Input& input) override;
    void animate() override { seconds_ += step_seconds; }
    void draw(Canvas& canvas) const override;

private:
    void take(const std::string& control);
    // Does what Confirm means at this step: skips an optional control, or keeps the finished mapping.
    void go_on();
    void draw_control(Canvas& canvas, int step) const;

    int pad_;
    int step_ = 0;  // the control being asked for, or one past the last while the player checks them
    PadMapping mapping_;
    bool refused_ = false;  // the last press was of a control that already has a job
    float seconds_ = 0;
};

}  // namespace sg
