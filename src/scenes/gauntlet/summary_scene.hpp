// The screen at the end of a run: how far the player got, the score and the skills.
#pragma once

#include "scenes/gauntlet/run_screen.hpp"
#include "scenes/widgets/menu.hpp"
#include "session/gauntlet/live_gauntlet.hpp"

namespace sg::gauntlet {

class SummaryScene final : public MenuScreen {
public:
    SummaryScene(const Context& ctx, const LiveGauntlet& live);

    std::string_view name() const override { return "run_summary"; }
    std::optional<Mode> mode() const override { return Mode::Gauntlet; }
    std::optional<Music> music() const override { return Music::Title; }
    std::vector<Hint> hints() const override {
        return {{Action::Confirm, "hint.select"}, {Action::NextTab, "hint.build"}};
    }
    void handle(const Input& input) override;
    void draw(Canvas& canvas) const override;

private:
    std::vector<MenuItem> items() const;
    std::string verdict() const;
    void draw_figures(Canvas& canvas) const;

    const LiveGauntlet& live_;
    RunView view_;
    RunContext run_;
    std::optional<int> rank_;  // on the high-score table, from 1
    float grown_ = 0;
};

}  // namespace sg::gauntlet
