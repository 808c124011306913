// The title screen: the logo, two animated hands and the main menu.
#pragma once

#include "scenes/widgets/menu.hpp"
#include "session/duel/live_duel.hpp"
#include "session/online/live_online.hpp"
#include "session/profile/profiles.hpp"
#include "session/vault/live_vault.hpp"

namespace sg {

class TitleScene final : public MenuScreen {
public:
    TitleScene(const Context& ctx, LiveDuel& duel, LiveVault& vault, LiveOnline& online,
               const Profiles& profiles);

    std::string_view name() const override { return "title"; }
    std::optional<Scenery> scenery() const override { return Scenery::City; }
    std::optional<Music> music() const override { return Music::Title; }
    std::vector<Hint> hints() const override {
        return {{Action::Confirm, "hint.select"}, {Action::NextTab, "menu.how_to"}};
    }
    void handle(const Input& input) override;
    void update() override;
    void animate() override;
    void draw(Canvas& canvas) const override;

private:
    std::vector<MenuItem> items() const;
    void change_hands();

    LiveDuel& duel_;
    const Profiles& profiles_;
    Exchange hands_{Throw::Scissors, Throw::Paper};
    float withdrawn_ = 0;
    float seconds_ = 0;
    float idle_seconds_ = 0;
    bool away_ = false;
};

}  // namespace sg
