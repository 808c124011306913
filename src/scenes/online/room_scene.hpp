// The screen for an online room outside a match: connecting, waiting for a rival, or closed with a reason.
#pragma once

#include "scenes/widgets/menu.hpp"
#include "session/online/live_online.hpp"
#include "session/profile/memos.hpp"

namespace sg {

class RoomScene final : public Screen {
public:
    RoomScene(const Context& ctx, LiveOnline& online, Memos& memos, const route::OnlineRoom& to);

    std::string_view name() const override { return "room"; }
    std::optional<Mode> mode() const override { return Mode::Online; }
    std::optional<Scenery> scenery() const override { return Scenery::Arena; }
    std::vector<Hint> hints() const override;
    std::string text_to_copy() const override;
    std::string_view copied_notice() const override { return "online.copied"; }
    TouchNeeds touch_needs() const override;
    void handle(const Input& input) override;
    void update() override;
    void animate() override;
    void draw(Canvas& canvas) const override;

private:
    void show(const OnlineView& view);
    void draw_closed(Canvas& canvas) const;
    void draw_code(Canvas& canvas) const;
    void draw_address_and_check(Canvas& canvas) const;
    Rect address_box() const;

    LiveOnline& online_;
    Memos& memos_;
    OnlineView view_;  // a copy, which stays as it was while the screen fades
    std::optional<Menu> menu_;
    int address_shown_ = 0;  // which of a host's addresses the screen and the invitation give
    float seconds_ = 0;
};

}  // namespace sg
