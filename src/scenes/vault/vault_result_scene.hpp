// Vault's result screen: the secret, the stars, and the coach's comments.
#pragma once

#include "core/vault/coach/coach.hpp"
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
        return {{Action::Confirm, "hint.select"}, {Action::Back, "hint.back"}};
    }
    std::string text_to_copy() const override { return view_.terms.daily() ? shared_text() : ""; }
    std::string_view copied_notice() const override { return "notice.copied"; }
    void handle(const Input& input) override;
    void draw(Canvas& canvas) const override;

private:
    void back() override;
    std::vector<MenuItem> items(const LiveVault& vault) const;
    std::string footnote() const;
    std::string shared_text() const;
    void draw_coach(Canvas& canvas) const;

    VaultView view_;
    Review review_;
    // The buildings that this game opened and finished, or null.
    const Building* opened_building_;
    const Building* cleared_building_;
    int milliseconds_;
    int daily_streak_;
    VaultDoor door_{*this, view_.status == VaultStatus::Won};
    EarnedStars stars_{context, *this, view_.stars};
    float grown_ = 0;
};

}  // namespace sg
