// The screen where the player turns the camera on and tests it.
#pragma once

#include "scenes/camera/camera_view.hpp"
#include "scenes/widgets/menu.hpp"
#include "scenes/widgets/setting_items.hpp"
#include "session/profile/preferences.hpp"

namespace sg {

class CameraScene final : public MenuScreen {
public:
    CameraScene(const Context& ctx, Preferences& preferences)
        : MenuScreen(ctx, {theme::margin, 108, 540, 56},
                     setting_items(ctx, preferences, SettingsPage::Camera)) {}

    std::string_view name() const override { return "camera"; }
    bool wants_camera() const override { return context.settings.camera; }
    std::vector<Hint> hints() const override {
        return {{Action::Confirm, "hint.change"}, {Action::Back, "hint.back"}};
    }

    void draw(Canvas& canvas) const override {
        constexpr Rect advice{theme::margin, 180, 540, 470};
        constexpr Rect view{612, 108, 620, 542};
        draw_heading(canvas, context.text("settings.camera"));
        menu.draw(canvas);
        canvas.panel(advice, {});
        float y = advice.y + 12;
        for (const auto& [icon, id] :
             {std::pair{"duel", "play"}, {"bulb", "light"}, {"pad", "buttons"}, {"lock", "privacy"}}) {
            draw_icon(canvas, icon, {advice.x + 42, y + 56}, 40, theme::gold);
            draw_paragraph(canvas, context.text.in("camera.advice", id),
                           {advice.x + 80, y, advice.w - 96, 112}, caption(theme::ink));
            y += 112;
        }

        const Notice absent{context.page != nullptr ? "camera.fault.not_in_browser"
                                                    : "camera.fault.not_installed"};
        const std::optional<Notice> trouble = context.camera.installed() ? context.camera.fault() : absent;
        if (!trouble) {
            draw_camera_view(canvas, context, view);
            return;
        }
        canvas.panel(view, {theme::ground, theme::draw});
        draw_icon(canvas, "warning", view.centre() - Vec2{0, 140}, 96, theme::draw);
        draw_paragraph(canvas, context.text.say(*trouble),
                       Rect::around(view.centre() + Vec2{0, 60}, view.w - 64, 280),
                       plain(theme::ink, Align::Centre));
    }

private:
};

}  // namespace sg
