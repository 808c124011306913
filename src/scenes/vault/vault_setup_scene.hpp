// Choosing among the three vaults.
#pragma once

#include "scenes/screen.hpp"

namespace sg {

class VaultSetupScene final : public Screen {
public:
    explicit VaultSetupScene(const Context& cabinet);

    std::string_view name() const override { return "vault_setup"; }
    std::vector<Hint> hints() const override;
    void handle(const Input& input) override;
    void animate() override { kind_shown_.step_toward(real(static_cast<int>(kind_))); }
    void draw(Canvas& canvas) const override;

private:
    void activate() const;
    std::string badge(VaultKind kind) const;

    VaultKind kind_ = VaultKind::Classic;
    bool on_options_ = false;
    Glide kind_shown_;
    int daily_streak_;
};

}  // namespace sg
