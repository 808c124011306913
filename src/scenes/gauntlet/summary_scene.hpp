// The end of a run: how far it got, its score and its build.
#pragma once

#include "scenes/gauntlet/run_screen.hpp"
#include "scenes/widgets/menu.hpp"

namespace sg::gauntlet {

class SummaryScene final : public Screen {
public:
    explicit SummaryScene(const Context& cabinet);

    std::string_view name() const override { return "run_summary"; }
    std::string_view music() const override { return "title"; }
    std::vector<Hint> hints() const override {
        return {{Action::Confirm, "hint.select"}, {Action::NextTab, "hint.build"}};
    }
    void handle(const Input& input) override;
    void animate() override { menu_.step(); }
    void draw(Canvas& canvas) const override;

private:
    std::vector<MenuItem> items() const;
    std::string verdict() const;
    void draw_figures(Canvas& canvas) const;

    RunView view_;
    RunContext run_;
    std::optional<int> rank_;  // on the high-score table, from 1
    Menu menu_;
    float grown_ = 0;
};

}  // namespace sg::gauntlet
