// How an online match went. A rematch takes one press from each side.
#pragma once

#include "core/versus/verdict.hpp"
#include "scenes/widgets/menu.hpp"
#include "session/online/live_online.hpp"

namespace sg {

class OnlineResultScene final : public Screen {
public:
    OnlineResultScene(const Context& ctx, LiveOnline& online);

    std::string_view name() const override { return "online_result"; }
    bool is_dialog() const override { return true; }
    std::vector<Hint> hints() const override { return {{Action::Confirm, "hint.select"}}; }
    void handle(const Input& input) override { menu_.handle(input); }
    void update() override;
    void animate() override { menu_.step(); }
    void draw(Canvas& canvas) const override;

private:
    std::vector<MenuItem> items() const;
    std::string footnote() const;

    LiveOnline& online_;
    OnlineView view_;
    Verdict verdict_;
    Menu menu_;
};

}  // namespace sg
