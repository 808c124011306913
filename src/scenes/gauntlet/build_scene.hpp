// The whole build in words: each skill's stats, and what every chip on it does.
#pragma once

#include "scenes/gauntlet/run_screen.hpp"
#include "session/gauntlet/live_gauntlet.hpp"

namespace sg::gauntlet {

class BuildScene final : public Screen {
public:
    BuildScene(const Context& ctx, const LiveGauntlet& live);

    std::string_view name() const override { return "build"; }
    std::vector<Hint> hints() const override {
        return {{Action::Down, "hint.skill"}, {Action::Back, "hint.back"}};
    }
    void handle(const Input& input) override;
    void draw(Canvas& canvas) const override;

private:
    void draw_stats(Canvas& canvas, const HeldSkill& held) const;
    void draw_affixes(Canvas& canvas, const HeldSkill& held) const;

    RunContext run_;
    int focus_ = 0;
};

}  // namespace sg::gauntlet
