// The classic game's preset, custom range and attempts, hints and difficulty.
#pragma once

#include "scenes/screen.hpp"
#include "scenes/widgets/menu.hpp"
#include "session/vault/live_vault.hpp"

namespace sg {

class VaultOptionsScene final : public Screen {
public:
    VaultOptionsScene(const Context& ctx, LiveVault& vault);

    std::string_view name() const override { return "vault_options"; }
    std::vector<Hint> hints() const override {
        return {{Action::Right, "hint.change"}, {Action::Back, "hint.back"}};
    }
    void handle(const Input& input) override {
        input.action == Action::Back ? context.go_back() : menu_.handle(input);
    }
    void animate() override { menu_.step(); }
    void draw(Canvas& canvas) const override;

private:
    LiveVault& vault_;
    Menu menu_;
};

}  // namespace sg
