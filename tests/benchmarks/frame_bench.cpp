// The game's own work in a frame of a duel, apart from the renderer's.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <numeric>

#include "app/rig.hpp"

namespace sg {
namespace {

// SDL only queues draw calls, and fills pixels when the frame is presented, which is not timed.
void frame_of_a_duel(benchmark::State& state) {
    Rig rig({.opponent = "oracle"});
    std::vector<double> milliseconds;
    for ([[maybe_unused]] const auto each : state) {
        if (milliseconds.size() % 90 == 0)
            push_key(static_cast<SDL_Scancode>(SDL_SCANCODE_1 + milliseconds.size() / 90 % 3), true);
        const auto start = std::chrono::steady_clock::now();
        rig.game().advance(Rig::frame_seconds);
        rig.game().draw(Rig::frame_seconds);
        const std::chrono::duration<double> took = std::chrono::steady_clock::now() - start;
        state.SetIterationTime(took.count());
        milliseconds.push_back(1000 * took.count());
        SDL_RenderPresent(rig.game().window().renderer());
    }
    std::ranges::sort(milliseconds);
    state.counters["median_ms"] = milliseconds[milliseconds.size() / 2];
    state.counters["p99_ms"] = milliseconds[milliseconds.size() * 99 / 100];
}
BENCHMARK(frame_of_a_duel)->UseManualTime()->Iterations(1800)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace sg
