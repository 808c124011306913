// An event: its story and tell, the choices, and then what came of the one that was made.
#pragma once

#include "scenes/gauntlet/run_screen.hpp"

namespace sg::gauntlet {

class EventScene final : public RunScreen {
public:
    EventScene(const Context& ctx, LiveGauntlet& game);

    std::string_view name() const override { return "event"; }
    TouchNeeds touch_needs() const override;
    std::vector<Hint> hints() const override;
    void draw(Canvas& canvas) const override;

private:
    void act(const Input& input) override;
    void on_saved(const MoveSaved& saved) override;

    const Event& event() const { return run.content.events[run.view.event.event]; }
    // Returns one of the event's own lines. Modded events may have none.
    std::optional<std::string> line(const std::string& key) const;
    void lay_out();
    void draw_story(Canvas& canvas) const;
    void draw_choice(Canvas& canvas, int index) const;
    void draw_outcome(Canvas& canvas) const;

    std::vector<Rect> areas_;  // the choices, or Move on once one is made
    Prize received_;
    int focus_ = 0;
    float arrived_ = 0;
};

}  // namespace sg::gauntlet
