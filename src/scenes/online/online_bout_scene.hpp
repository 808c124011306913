// An online match in play, with its ping and any countdown.
#pragma once

#include "scenes/versus/bout_screen.hpp"
#include "session/online/live_online.hpp"

namespace sg {

class OnlineBoutScene final : public BoutScreen {
public:
    OnlineBoutScene(const Context& ctx, LiveOnline& online);

    std::string_view name() const override { return "online_bout"; }
    std::optional<Mode> mode() const override { return Mode::Online; }
    void update() override;
    void animate() override;
    void draw(Canvas& canvas) const override;

private:
    route::Pause pause_menu() const override;
    bool pick(int /*seat*/, Throw thrown) override { return online_.pick(thrown); }
    std::string note() const override;

    LiveOnline& online_;
    int match_;
};

}  // namespace sg
