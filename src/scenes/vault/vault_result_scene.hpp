// Vault's result screen: the secret, the stars, and the coach's comments.
#pragma once

#include "core/vault/coach.hpp"
#include "scenes/vault/earned_stars.hpp"
#include "scenes/vault/vault_door.hpp"
#include "scenes/widgets/menu.hpp"
#include "session/vault/live_vault.hpp"

namespace sg {

class VaultResultScene final : public MenuScreen {
public:
    VaultResultScene(const Context& ctx, const LiveVault& vault);

    std::string_view name() const override { return "vault_result"; }
    std::vector<Hint> hints() const override {
        return {{Action::Confirm, "hint.select"}, {Action::Back, "menu.other_vaults"}};
    }
    void handle(const Input& input) override;
    void draw(Canvas& canvas) const override;

private:
    void back() override { context.go_back_to(route::VaultSetup{}); }
    std::vector<MenuItem> items() const;
    std::string shared_text() const;
    void draw_coach(Canvas& canvas) const;

    VaultView view_;
    Review review_;
    std::optional<Style> style_;
    int milliseconds_;
    int daily_streak_;
    VaultDoor door_{*this, view_.status == VaultStatus::Won};
    EarnedStars stars_{context, *this, view_.stars};
    float grown_ = 0;
};

}  // namespace sg
