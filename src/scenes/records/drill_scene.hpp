// The drill for one tell. It is handed no live game, so its throws cannot reach the records or the Oracle.
#pragma once

#include "core/duel/drill.hpp"
#include "scenes/hands/throw_buttons.hpp"

namespace sg {

class DrillScene final : public Screen {
public:
    DrillScene(const Context& ctx, const route::Drill& to);

    std::string_view name() const override { return "drill"; }
    InputMode controls() const override { return verdict_ ? InputMode::Menu : InputMode::Play; }
    std::vector<Hint> hints() const override;
    std::optional<Rect> toast_room() const override { return buttons_.corner(); }
    TouchNeeds touch_needs() const override {
        return {.throws = verdict_ ? nullptr : rules_, .arrows = false};
    }
    void handle(const Input& input) override;
    void animate() override { buttons_.step(); }
    void draw(Canvas& canvas) const override;

private:
    void play(Throw thrown);
    void draw_situation(Canvas& canvas) const;
    void draw_verdict(Canvas& canvas, DrillVerdict verdict) const;
    void draw_answers(Canvas& canvas) const;

    SharedRules rules_;
    Drill drill_;
    ThrowButtons buttons_;
    std::optional<DrillVerdict> verdict_;
    float arrived_ = 1;  // from 0 to 1, as a situation or the verdict appears
};

}  // namespace sg
