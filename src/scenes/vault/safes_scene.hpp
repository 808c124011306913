// The screen for choosing a safe for free play.
#pragma once

#include "scenes/widgets/card_row.hpp"
#include "session/vault/live_vault.hpp"

namespace sg {

class SafesScene final : public Screen {
public:
    SafesScene(const Context& ctx, LiveVault& vault);

    std::string_view name() const override { return "vault_safes"; }
    std::optional<Mode> mode() const override { return Mode::Vault; }
    std::optional<Scenery> scenery() const override { return Scenery::Strongroom; }
    void handle(const Input& input) override;
    void animate() override { cards_.step(); }
    void draw(Canvas& canvas) const override;

private:
    const LiveVault& vault_;
    CardRow cards_;
    bool on_options_ = false;
};

}  // namespace sg
