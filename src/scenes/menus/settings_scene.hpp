// The Settings screen. Each change takes effect and is saved at once.
#pragma once

#include "scenes/widgets/menu.hpp"
#include "scenes/widgets/tab_row.hpp"
#include "session/profile/preferences.hpp"
#include "session/vault/live_vault.hpp"

namespace sg {

class SettingsScene final : public Screen {
public:
    SettingsScene(const Context& ctx, Preferences& preferences, LiveVault& vault);

    std::string_view name() const override { return "settings"; }
    std::vector<Hint> hints() const override;
    TouchNeeds touch_needs() const override;
    void handle(const Input& input) override;
    void animate() override;
    void draw(Canvas& canvas) const override;

private:
    TabRow tabs_;
    std::vector<Menu> menus_;  // one for each tab
};

}  // namespace sg
