// Where a player hosts, opens or joins a room.
#pragma once

#include "scenes/widgets/menu.hpp"
#include "session/duel/rule_choice.hpp"
#include "session/online/live_online.hpp"
#include "session/profile/memos.hpp"

namespace sg {

class OnlineScene final : public MenuScreen {
public:
    OnlineScene(const Context& ctx, LiveOnline& online, Memos& memos, RuleChoice& rule_choice);

    std::string_view name() const override { return "online"; }
    std::optional<Mode> mode() const override { return Mode::Online; }
    std::optional<Scenery> scenery() const override { return Scenery::Arena; }
    bool takes_paste() const override { return true; }
    void handle(const Input& input) override;
    void draw(Canvas& canvas) const override;

private:
    void back() override { context.go_back_to(route::People{PeopleGame::Online}); }
    std::vector<MenuItem> items();
    MenuItem address_item() const;
    void draw_nearby(Canvas& canvas, Vec2 centre) const;

    LiveOnline& online_;
    Memos& memos_;
    RuleChoice& rule_choice_;
    NearbyGames nearby_;
    Format format_ = Format::BestOf3;
};

}  // namespace sg
