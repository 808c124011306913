// The pause menu, shown on top of the paused screen.
#pragma once

#include "scenes/widgets/menu.hpp"

namespace sg {

class PauseScene final : public MenuScreen {
public:
    PauseScene(const Context& ctx, route::Pause options)
        : MenuScreen(ctx, {450, 204, 380, 56}), options_(std::move(options)) {
        menu.set_items(items());
    }

    std::string_view name() const override { return "pause"; }
    bool is_dialog() const override { return true; }
    std::vector<Hint> hints() const override {
        return {{Action::Confirm, "hint.select"},
                {Action::NextTab, "menu.how_to"},
                {Action::Back, "menu.resume"}};
    }

    void handle(const Input& input) override {
        const std::string_view before = question_;
        if (input.along(Action::Up, Action::Down) != 0) question_ = {};
        if (input.action == Action::Back || input.action == Action::Pause)
            context.go_back();
        else if (input.action == Action::NextTab)
            context.open(route::HowTo{});
        else
            menu.handle(input);
        if (question_ != before) menu.set_items(items());
    }

    void draw(Canvas& canvas) const override {
        canvas.panel({418, 100, 444, 512}, {.fill = theme::ground, .radius = 24});
        canvas.text(context.text("pause.heading"), {stage.w / 2, 154}, neon(theme::heading, theme::player));
        menu.draw(canvas);
        if (const std::optional<int> seconds = options_.seconds_left ? options_.seconds_left() : std::nullopt)
            draw_with_icon(canvas, "clock", context.text("online.not_paused", {{"number", *seconds}}),
                           {stage.w / 2, 640}, plain(theme::draw, Align::Centre));
    }

private:
    std::vector<MenuItem> items() {
        Navigator& navigator = context.navigator;
        return {{"menu.resume", "play", [&navigator] { navigator.close(); }},
                item_for(options_.end_game),
                item_for(options_.reference),
                open_item(context, "menu.settings", "gear", route::Settings{}),
                title_item(context),
                {"menu.quit", "power", [&navigator] { navigator.quit(); }}};
    }

    MenuItem item_for(const PauseRow& row) {
        const MenuItem item{row.label_id, row.icon, row.activate};
        return row.asks_twice ? ask_twice(item, "menu.give_up_again") : item;
    }

    // Makes the item need two presses in a row, and show `question` after the first.
    MenuItem ask_twice(MenuItem item, std::string_view question) {
        if (question_ == question)
            item.label_id = question;
        else
            item.activate = [this, question] { question_ = question; };
        return item;
    }

    route::Pause options_;
    // The question being shown after the first of the two presses, or empty.
    std::string_view question_;
};

}  // namespace sg
