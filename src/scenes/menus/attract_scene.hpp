// The demo shown when the title screen is idle: two computer opponents play until the player presses
// something.
#pragma once

#include "core/tournament/computer_seat.hpp"
#include "scenes/versus/bout_screen.hpp"

namespace sg {

// A base class of the scene, because the bout must be constructed before BoutScreen.
struct DemoBout {
    DemoBout(const SharedRules& rules, Rng& rng);

    Bout bout;
    std::array<ComputerSeat, 2> computers;
};

class AttractScene final : private DemoBout, public BoutScreen {
public:
    AttractScene(const Context& ctx, const SharedRules& rules);

    std::string_view name() const override { return "attract"; }
    std::optional<Music> music() const override { return Music::Title; }
    std::optional<Scenery> scenery() const override { return Scenery::City; }
    std::vector<Hint> hints() const override { return {}; }
    void handle(const Input& input) override;
    void update() override;
    void draw(Canvas& canvas) const override;

private:
    bool pick(int /*seat*/, Throw /*thrown*/) override { return false; }
    route::Pause pause_menu() const override { return {}; }  // never opened: any press ends the demo
    std::string note() const override { return context.text("title.demo"); }

    float idle_seconds_ = 0;
};

}  // namespace sg
