// The title: the logo, two hands forever at it, and the way to each mode.
#pragma once

#include "scenes/screen.hpp"
#include "scenes/widgets/menu.hpp"

namespace sg {

class TitleScene final : public Screen {
public:
    explicit TitleScene(const Context& cabinet);

    std::string_view name() const override { return "title"; }
    std::optional<Scenery> scenery() const override { return Scenery::City; }
    std::string_view music() const override { return "title"; }
    std::vector<Hint> hints() const override {
        return {{Action::Confirm, "hint.select"}, {Action::NextTab, "menu.how_to"}};
    }
    void handle(const Input& input) override;
    void update() override;
    void animate() override;
    void draw(Canvas& canvas) const override;

private:
    std::vector<MenuItem> items() const;
    void change_hands();

    Menu menu_;
    Exchange hands_{Throw::Scissors, Throw::Paper};
    float withdrawn_ = 0;
    float seconds_ = 0;
    float idle_seconds_ = 0;
    bool away_ = false;
};

}  // namespace sg
