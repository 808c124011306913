// The screen for an online room outside a match: connecting, waiting for a rival, or closed with a reason.
#pragma once

#include "scenes/screen.hpp"
#include "session/online/live_online.hpp"
#include "session/profile/memos.hpp"

namespace sg {

class RoomScene final : public Screen {
public:
    RoomScene(const Context& ctx, const LiveOnline& online, Memos& memos)
        : Screen(ctx), online_(online), memos_(memos), view_(online.view()) {}

    std::string_view name() const override { return "room"; }
    std::optional<Mode> mode() const override { return Mode::Online; }
    std::vector<Hint> hints() const override { return {{Action::Back, "hint.back"}}; }
    void handle(const Input& input) override;
    void update() override;
    void draw(Canvas& canvas) const override;

private:
    void draw_code(Canvas& canvas) const;

    const LiveOnline& online_;
    Memos& memos_;
    OnlineView view_;  // a copy, which stays as it was while the screen fades
    float seconds_ = 0;
};

}  // namespace sg
