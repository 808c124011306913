// Frames a second that the hand tracker manages on one core, at 640x480.
#include <benchmark/benchmark.h>

#include "store/files/folders.hpp"
#include "support/drawn_hand.hpp"
#include "vision/tracker.hpp"

namespace sg {
namespace {

void track_frames(benchmark::State& state, const std::vector<Image>& frames) try {
    const vision::HandModels models = vision::load_module(asset_folder()).load_models(asset_folder());
    vision::Tracker tracker(models);
    std::size_t shown = 0;
    double read = 0;
    while (state.KeepRunning())
        read += tracker.see(frames[shown++ % frames.size()]).shape > HandShape::Unsure ? 1 : 0;
    state.counters["frames"] = benchmark::Counter(static_cast<double>(shown), benchmark::Counter::kIsRate);
    state.counters["share_read"] = benchmark::Counter(read, benchmark::Counter::kAvgIterations);
} catch (const vision::Failure& failure) {
    state.SkipWithError(failure.what());
}

// It bobs twice a second, and changes its shape every second.
void camera_following_a_hand(benchmark::State& state) {
    std::vector<Image> frames;
    for (const Pose& pose : {fist_pose, open_pose, vee_pose}) {
        for (int frame = 0; frame < 30; ++frame) {
            const float swing = std::sin(static_cast<float>(frame) * 0.42F);
            frames.push_back(drawn_hand(posed_hand(pose, {320, 350 + 50 * swing}, 120, 0.2F * swing)));
        }
    }
    track_frames(state, frames);
}

void camera_searching_an_empty_room(benchmark::State& state) {
    track_frames(state, {plain_wall()});
}

BENCHMARK(camera_following_a_hand)->Iterations(270)->Unit(benchmark::kMillisecond);
BENCHMARK(camera_searching_an_empty_room)->Iterations(90)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace sg
