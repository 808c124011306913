// Asks for the seed of a run.
#pragma once

#include "scenes/widgets/keypad_dialog.hpp"

namespace sg::gauntlet {

class SeedScene final : public KeypadDialog {
public:
    SeedScene(const Context& cabinet, int tier);

    std::string_view name() const override { return "seed_entry"; }
    void draw(Canvas& canvas) const override;

private:
    bool submit(const std::string& text) override;

    int tier_;
};

}  // namespace sg::gauntlet
