// Asks before the Oracle forgets the player, since that cannot be undone.
#pragma once

#include "scenes/screen.hpp"
#include "scenes/widgets/menu.hpp"

namespace sg {

class ForgetScene final : public Screen {
public:
    explicit ForgetScene(const Context& cabinet);

    std::string_view name() const override { return "forget"; }
    bool is_dialog() const override { return true; }
    void handle(const Input& input) override {
        input.action == Action::Back ? context.go_back() : menu_.handle(input);
    }
    void animate() override { menu_.step(); }
    void draw(Canvas& canvas) const override;

private:
    void forget() const;

    Menu menu_;
};

}  // namespace sg
