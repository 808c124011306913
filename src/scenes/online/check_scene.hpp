// Asks the player to compare a new server's short check, before anything is sent to it.
#pragma once

#include "scenes/widgets/menu.hpp"
#include "session/online/live_online.hpp"

namespace sg {

class CheckScene final : public MenuScreen {
public:
    CheckScene(const Context& ctx, LiveOnline& online)
        : MenuScreen(ctx, {430, 500, 420, 54}), check_(online.view().check), address_(online.view().address) {
        const auto same = [this, &online] {
            online.confirm_check();
            context.navigator.go(route::OnlineRoom{});
        };
        const auto different = [this] {
            context.notify({"check.warning"});
            context.navigator.go(route::Online{});
        };
        menu.set_items({{"check.same", "win", same}, {"check.different", "loss", different}});
    }

    std::string_view name() const override { return "key_check"; }
    std::optional<Mode> mode() const override { return Mode::Online; }
    TouchNeeds touch_needs() const override { return {.close_up = card}; }

    void draw(Canvas& canvas) const override {
        constexpr std::size_t group_length = 4;
        const float middle = card.centre().x;
        draw_heading(canvas, context.text("people.name.online"));
        canvas.panel(card, {.radius = 24});
        draw_with_icon(canvas, "lock", context.text("check.heading"), {middle, card.y + 52},
                       heavy(theme::large, theme::ink, Align::Centre));
        draw_fitted(canvas, address_, {middle, card.y + 98}, card.w - 64, plain(theme::muted, Align::Centre));
        for (std::size_t at = 0; at < check_.size(); at += group_length + 1) {
            const Rect tile = Rect::around({middle + 58 * (real(at) - 5), card.y + 190}, 270, 116);
            canvas.panel(tile, lit_panel(theme::player));
            draw_fitted(canvas, check_.substr(at, group_length), tile.centre(), tile.w - 24,
                        neon(theme::banner, theme::player));
        }
        draw_paragraph(canvas, context.text("check.about"), {card.x + 48, card.y + 262, card.w - 96, 120},
                       plain(theme::muted, Align::Centre));
        menu.draw(canvas);
    }

private:
    static constexpr Rect card{160, 104, 960, 540};

    void back() override { context.go_back_to(route::Online{}); }

    std::string check_;
    std::string address_;
};

}  // namespace sg
