// Where a player hosts, opens or joins a room.
#pragma once

#include "scenes/widgets/menu.hpp"

namespace sg {

class OnlineScene final : public Screen {
public:
    explicit OnlineScene(const Context& cabinet);

    std::string_view name() const override { return "online"; }
    std::optional<Scenery> scenery() const override { return Scenery::Arena; }
    void handle(const Input& input) override;
    void animate() override { menu_.step(); }
    void draw(Canvas& canvas) const override;

private:
    LiveOnline& online() const { return context.session.online(); }
    std::vector<MenuItem> items();
    MenuItem address_item() const;

    Format format_ = Format::BestOf3;
    Menu menu_;
};

}  // namespace sg
