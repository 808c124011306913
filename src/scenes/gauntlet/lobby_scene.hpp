// Where a run is started or taken up again, beside the high scores.
#pragma once

#include "scenes/widgets/menu.hpp"

namespace sg::gauntlet {

class LobbyScene final : public Screen {
public:
    explicit LobbyScene(const Context& cabinet);

    std::string_view name() const override { return "gauntlet_lobby"; }
    std::optional<Scenery> scenery() const override { return Scenery::Fairground; }
    void handle(const Input& input) override;
    void animate() override { menu_.step(); }
    void draw(Canvas& canvas) const override;

private:
    LiveGauntlet& live() const { return context.session.gauntlet(); }
    std::vector<MenuItem> items();
    MenuItem tier_item();
    std::string footnote() const;

    int tier_ = 0;
    Menu menu_;
};

}  // namespace sg::gauntlet
