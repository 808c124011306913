// Lets the player choose, before any play, what to do about a save that this version cannot read.
#pragma once

#include "scenes/widgets/menu.hpp"

namespace sg {

class NewerSaveScene final : public MenuScreen {
public:
    // The first item is a safe one, so that an accidental press cannot start play without saving.
    NewerSaveScene(const Context& ctx, std::function<void()> play_anyway)
        : MenuScreen(ctx, {390, 380, 500, 56},
                     {open_item(ctx, "newer_save.profiles", "people", route::Profiles{}),
                      {"newer_save.play", "play", std::move(play_anyway)},
                      {"menu.quit", "power", [&ctx] { ctx.navigator.quit(); }}}) {}

    std::string_view name() const override { return "newer_save"; }
    std::vector<Hint> hints() const override { return {{Action::Confirm, "hint.select"}}; }

    void draw(Canvas& canvas) const override {
        canvas.panel({300, 130, 680, 470}, dialog_panel(theme::gold));
        canvas.text(context.text("newer_save.heading"), {stage.w / 2, 194},
                    neon(theme::heading, theme::gold));
        draw_paragraph(canvas, context.text("newer_save.explain"), {340, 236, 600, 128},
                       plain(theme::ink, Align::Centre));
        menu.draw(canvas);
    }

private:
    void back() override {}  // one of the buttons must be chosen
};

}  // namespace sg
