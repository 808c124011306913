#include "overlay/gauntlet/gauntlet_tuner.hpp"

namespace sg {
namespace {

constexpr int steps_between_moves = 30;

}  // namespace

int GauntletTuner::shown(gauntlet::Move::Kind slider, int actual) const {
    const auto found = dialled_.find(slider);
    return found == dialled_.end() ? actual : found->second.value;
}

void GauntletTuner::step(gauntlet::LiveGauntlet& live) {
    round_difficulties_.resize(live.has_run() ? live.view().fight.rounds().size() : 0,
                               live.view().difficulty);
    steps_to_wait_ = std::max(0, steps_to_wait_ - 1);
    if (live.saving()) return;
    std::erase_if(dialled_, [](const auto& entry) { return entry.second.played; });
    if (steps_to_wait_ == 0) flush(live);
}

void GauntletTuner::flush(gauntlet::LiveGauntlet& live) {
    for (auto& [slider, dialled] : dialled_) {
        if (std::exchange(dialled.played, true)) continue;
        live.play({slider, dialled.value});
        steps_to_wait_ = steps_between_moves;
    }
}

}  // namespace sg
