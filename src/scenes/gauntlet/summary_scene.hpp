// The screen at the end of a run: what ended it, the score, the build and what was unlocked.
#pragma once

#include "scenes/gauntlet/run_link.hpp"
#include "scenes/widgets/menu.hpp"
#include "session/gauntlet/live_gauntlet.hpp"
#include "session/gauntlet/words.hpp"

namespace sg::gauntlet {

class SummaryScene final : public MenuScreen {
public:
    SummaryScene(const Context& ctx, LiveGauntlet& live);

    std::string_view name() const override { return "run_summary"; }
    std::optional<Mode> mode() const override { return Mode::Gauntlet; }
    std::optional<Music> music() const override { return Music::Title; }
    std::vector<Hint> hints() const override {
        return {{Action::Confirm, "hint.select"},
                {Action::NextTab, "hint.build"},
                {Action::Copy, shared_run_label(context)},
                {Action::Back, "hint.back"}};
    }
    std::string text_to_copy() const override {
        return shared_run(context, view_.setup, content_.gloves[view_.setup.glove].id, live_.today());
    }
    void handle(const Input& input) override;
    void update() override { menu_shown_.step_toward(guarded() ? 0.35F : 1); }
    void draw(Canvas& canvas) const override;

private:
    void back() override { context.go_back_to(route::GauntletLobby{}); }
    std::vector<MenuItem> items();
    void go_again();
    void draw_cause(Canvas& canvas) const;
    void draw_figures(Canvas& canvas) const;
    void draw_feats(Canvas& canvas) const;

    LiveGauntlet& live_;
    const Content& content_;
    Words words_;
    RunView view_;
    RunResult result_;
    std::optional<int> rank_;  // on the high-score table, from 1
    std::vector<int> feats_;   // earned in this run
    float grown_ = 0;
    Glide menu_shown_{0.35F, 20};
};

}  // namespace sg::gauntlet
