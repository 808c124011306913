// Half time in a bout for stakes: the Oracle gives away what it has seen each player do this evening.
#pragma once

#include "scenes/screen.hpp"
#include "session/couch/live_couch.hpp"

namespace sg {

class HalfTimeScene final : public Screen {
public:
    HalfTimeScene(const Context& ctx, LiveCouch& couch);

    std::string_view name() const override { return "half_time"; }
    bool is_dialog() const override { return true; }
    // The two players' controls, so that a late throw is no button of this screen.
    InputMode controls() const override { return InputMode::Couch; }
    std::vector<Hint> hints() const override { return {{Action::Confirm, "half_time.play_on"}}; }
    void handle(const Input& input) override;
    void draw(Canvas& canvas) const override;

private:
    void draw_reading(Canvas& canvas, int seat) const;

    LiveCouch& couch_;
    Bout bout_;
    std::array<std::vector<Turn>, 2> turns_;
    std::array<QuirkCount, 2> quirks_;
    std::array<float, 2> told_{};
};

}  // namespace sg
