// Asks for the seed of a run.
#pragma once

#include "scenes/widgets/keypad.hpp"

namespace sg::gauntlet {

class SeedScene final : public Screen {
public:
    SeedScene(const Context& cabinet, int tier);

    std::string_view name() const override { return "seed_entry"; }
    bool is_dialog() const override { return true; }
    Controls controls() const override { return Controls::Typing; }
    std::vector<Hint> hints() const override { return keypad_.hints(); }
    void handle(const Input& input) override;
    void animate() override { keypad_.step(); }
    void draw(Canvas& canvas) const override;

private:
    int tier_;
    Keypad keypad_;
};

}  // namespace sg::gauntlet
