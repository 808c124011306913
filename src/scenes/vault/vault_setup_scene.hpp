// Vault's front screen: the heist, the Daily, free play and Set the safe.
#pragma once

#include "scenes/widgets/card_row.hpp"
#include "session/vault/live_vault.hpp"

namespace sg {

class VaultSetupScene final : public Screen {
public:
    VaultSetupScene(const Context& ctx, LiveVault& vault);

    std::string_view name() const override { return "vault_setup"; }
    std::optional<Mode> mode() const override { return Mode::Vault; }
    std::optional<Scenery> scenery() const override { return Scenery::Strongroom; }
    void handle(const Input& input) override;
    void update() override;
    void animate() override { cards_.step(); }
    void draw(Canvas& canvas) const override;

private:
    CardRow::Face daily_face() const;

    const LiveVault& vault_;
    CardRow cards_;
    int day_;  // of the Daily on offer
    int daily_streak_;
};

}  // namespace sg
