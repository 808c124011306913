// The end of a match of Set the safe: who won, each secret's fate, and the lifetime catch rate.
#pragma once

#include "scenes/widgets/menu.hpp"
#include "session/vault/live_hunt.hpp"

namespace sg {

class HuntResultScene final : public MenuScreen {
public:
    HuntResultScene(const Context& ctx, HuntView view);

    std::string_view name() const override { return "set_safe_result"; }
    bool is_dialog() const override { return true; }
    void draw(Canvas& canvas) const override;

private:
    void back() override { context.go_back_to(route::VaultSetup{}); }
    void draw_secrets(Canvas& canvas) const;

    HuntView view_;
    float dealt_ = 0;
};

}  // namespace sg
