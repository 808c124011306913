// The title screen: the logo, two animated hands and the main menu.
#pragma once

#include "scenes/widgets/menu.hpp"
#include "session/duel/live_duel.hpp"
#include "session/gauntlet/live_gauntlet.hpp"
#include "session/online/live_online.hpp"
#include "session/profile/profiles.hpp"
#include "session/vault/live_vault.hpp"

namespace sg {

class TitleScene final : public MenuScreen {
public:
    TitleScene(const Context& ctx, LiveDuel& duel, LiveVault& vault, gauntlet::LiveGauntlet& runs,
               LiveOnline& online, const Profiles& profiles);

    std::string_view name() const override { return "title"; }
    std::optional<Scenery> scenery() const override { return Scenery::City; }
    std::optional<Music> music() const override { return Music::Title; }
    TouchNeeds touch_needs() const override;
    std::vector<Hint> hints() const override;
    void handle(const Input& input) override;
    void update() override;
    void animate() override;
    void draw(Canvas& canvas) const override;

private:
    std::vector<MenuItem> unfinished_games() const;
    std::vector<MenuItem> open_dailies() const;
    std::vector<MenuItem> mode_items() const;
    // Returns the only choice, or else a row that lists them all.
    MenuItem shortcut(const char* label_id, std::string_view icon, const std::vector<MenuItem>& choices);
    void go_to_run() const;
    void show_main_menu();
    void show(std::vector<MenuItem> items);
    void change_hands();

    LiveDuel& duel_;
    LiveVault& vault_;
    gauntlet::LiveGauntlet& runs_;
    const Profiles& profiles_;
    int menu_day_ = 0;  // the Dailies on offer are this day's
    bool listing_choices_ = false;
    // The menu is replaced only after it has handled the press, because the pressed row is still running.
    std::optional<std::vector<MenuItem>> choices_to_list_;
    Exchange hands_{Throw::Scissors, Throw::Paper};
    float withdrawn_ = 0;
    float seconds_ = 0;
    float idle_seconds_ = 0;
    bool away_ = false;
};

}  // namespace sg
