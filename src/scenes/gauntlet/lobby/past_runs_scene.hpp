// The history of finished runs, with each one's build and seed. A seed can be played again from here.
#pragma once

#include "scenes/gauntlet/run_link.hpp"
#include "scenes/screen.hpp"
#include "session/gauntlet/live_gauntlet.hpp"

namespace sg::gauntlet {

class PastRunsScene final : public Screen {
public:
    PastRunsScene(const Context& ctx, LiveGauntlet& live)
        : Screen(ctx), live_(live), runs_(live.progress().history) {}

    std::string_view name() const override { return "past_runs"; }
    std::vector<Hint> hints() const override;
    std::string text_to_copy() const override {
        return runs_.empty()
                   ? ""
                   : shared_run(context, runs_[focus_].setup, runs_[focus_].build.glove, live_.today());
    }
    void handle(const Input& input) override;
    void draw(Canvas& canvas) const override;

private:
    int count() const { return static_cast<int>(runs_.size()); }
    void play_seed();

    LiveGauntlet& live_;
    std::vector<RunResult> runs_;
    int focus_ = 0;
};

}  // namespace sg::gauntlet
