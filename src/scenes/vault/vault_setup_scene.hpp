// Choosing among the three vaults.
#pragma once

#include "scenes/widgets/card_row.hpp"

namespace sg {

class VaultSetupScene final : public Screen {
public:
    explicit VaultSetupScene(const Context& cabinet);

    std::string_view name() const override { return "vault_setup"; }
    std::optional<Scenery> scenery() const override { return Scenery::Strongroom; }
    void handle(const Input& input) override;
    void animate() override { cards_.step(); }
    void draw(Canvas& canvas) const override;

private:
    std::string badge(VaultKind kind) const;

    CardRow cards_;
    bool on_options_ = false;
    int daily_streak_;
};

}  // namespace sg
