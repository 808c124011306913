// Where a run is started or taken up again, beside the high scores.
#pragma once

#include "scenes/widgets/menu.hpp"
#include "session/gauntlet/live_gauntlet.hpp"

namespace sg::gauntlet {

class LobbyScene final : public Screen {
public:
    LobbyScene(const Context& ctx, LiveGauntlet& live);

    std::string_view name() const override { return "gauntlet_lobby"; }
    std::optional<Mode> mode() const override { return Mode::Gauntlet; }
    std::optional<Scenery> scenery() const override { return Scenery::Fairground; }
    void handle(const Input& input) override;
    void animate() override { menu_.step(); }
    void draw(Canvas& canvas) const override;

private:
    std::vector<MenuItem> items();
    MenuItem tier_item();
    std::string footnote() const;

    LiveGauntlet& live_;
    int tier_ = 0;
    Menu menu_;
};

}  // namespace sg::gauntlet
