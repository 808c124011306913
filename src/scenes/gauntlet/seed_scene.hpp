// Asks for the seed of a run.
#pragma once

#include "scenes/widgets/keypad_dialog.hpp"
#include "session/gauntlet/live_gauntlet.hpp"

namespace sg::gauntlet {

class SeedScene final : public KeypadDialog {
public:
    SeedScene(const Context& ctx, LiveGauntlet& live, int tier);

    std::string_view name() const override { return "seed_entry"; }
    void draw(Canvas& canvas) const override;

private:
    bool submit(const std::string& text) override;

    LiveGauntlet& live_;
    int tier_;
};

}  // namespace sg::gauntlet
