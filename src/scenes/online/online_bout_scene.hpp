// An online match in play, with its ping and any countdown.
#pragma once

#include "scenes/versus/bout_screen.hpp"

namespace sg {

class OnlineBoutScene final : public BoutScreen {
public:
    explicit OnlineBoutScene(const Context& cabinet);

    std::string_view name() const override { return "online_bout"; }
    void update() override;
    void animate() override;
    void draw(Canvas& canvas) const override;

private:
    bool pick(int /*seat*/, Throw thrown) override { return online().pick(thrown); }
    std::string note() const override;
    LiveOnline& online() const { return context.session.online(); }

    int match_;
};

}  // namespace sg
