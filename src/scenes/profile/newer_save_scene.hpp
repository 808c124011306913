// Lets the player choose, before any play, what to do about a save that this version cannot read.
#pragma once

#include "scenes/widgets/menu.hpp"

namespace sg {

class NewerSaveScene final : public Screen {
public:
    NewerSaveScene(const Context& ctx, std::function<void()> play_anyway);

    std::string_view name() const override { return "newer_save"; }
    std::vector<Hint> hints() const override { return {{Action::Confirm, "hint.select"}}; }
    void handle(const Input& input) override { menu_.handle(input); }
    void animate() override { menu_.step(); }
    void draw(Canvas& canvas) const override;

private:
    Menu menu_;
};

}  // namespace sg
