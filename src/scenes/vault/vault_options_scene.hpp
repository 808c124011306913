// The options screen of classic Vault: preset, range, attempts, hints and difficulty.
#pragma once

#include "scenes/widgets/menu.hpp"
#include "session/vault/live_vault.hpp"

namespace sg {

class VaultOptionsScene final : public MenuScreen {
public:
    VaultOptionsScene(const Context& ctx, LiveVault& vault);

    std::string_view name() const override { return "vault_options"; }
    std::vector<Hint> hints() const override {
        return {{Action::Right, "hint.change"}, {Action::Back, "hint.back"}};
    }
    void draw(Canvas& canvas) const override;

private:
    LiveVault& vault_;
};

}  // namespace sg
