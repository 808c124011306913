// A room before and after play: connecting, waiting with its code on show, or closed and why.
#pragma once

#include "scenes/screen.hpp"

namespace sg {

class RoomScene final : public Screen {
public:
    explicit RoomScene(const Context& cabinet) : Screen(cabinet), view_(cabinet.session.online().view()) {}

    std::string_view name() const override { return "room"; }
    std::vector<Hint> hints() const override { return {{Action::Back, "hint.back"}}; }
    void handle(const Input& input) override;
    void update() override;
    void draw(Canvas& canvas) const override;

private:
    void draw_code(Canvas& canvas) const;

    OnlineView view_;  // a copy, which stays as it was while the screen fades
    float seconds_ = 0;
};

}  // namespace sg
