// The pause menu over a game.
#pragma once

#include "scenes/screen.hpp"
#include "scenes/widgets/menu.hpp"

namespace sg {

class PauseScene final : public Screen {
public:
    PauseScene(const Context& ctx, route::Pause options);

    std::string_view name() const override { return "pause"; }
    bool is_dialog() const override { return true; }
    std::vector<Hint> hints() const override {
        return {{Action::Confirm, "hint.select"},
                {Action::NextTab, "menu.how_to"},
                {Action::Back, "menu.resume"}};
    }
    void handle(const Input& input) override;
    void animate() override;
    void draw(Canvas& canvas) const override;

private:
    std::vector<MenuItem> items();
    MenuItem item_for(const PauseRow& row);
    // Makes the item need two presses in a row, and show `question` after the first.
    MenuItem ask_twice(MenuItem item, std::string_view question);

    route::Pause options_;
    // The question of the row that has had its first press, or empty.
    std::string_view question_;
    std::string_view shown_question_;
    Menu menu_;
};

}  // namespace sg
