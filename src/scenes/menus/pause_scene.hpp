// The pause menu over a game.
#pragma once

#include "scenes/screen.hpp"
#include "scenes/widgets/menu.hpp"

namespace sg {

class PauseScene final : public Screen {
public:
    explicit PauseScene(const Context& cabinet);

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
    MenuItem ending_item();
    MenuItem reference_item() const;
    void give_up() const;

    // Giving up cannot be undone, so it takes two presses in a row.
    bool giving_up_ = false;
    bool shown_giving_up_ = false;
    Menu menu_;
};

}  // namespace sg
