// The cost of a frame of a duel, and what the overlay adds to it.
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
// Whole frames at 1080p, with the filling of pixels. The argument is the overlay's tab from 1, or 0 for
// closed.
void frame_with_overlay(benchmark::State& state) {
    Rig rig({.opponent = "oracle", .language = state.range(1) == 0 ? "en" : "zh-Hans"});
    rig.resize(1920, 1080);
    for (int round = 0; round < 80; ++round) rig.game().session().duel().play(throw_at(round % 7 % 3));
    rig.game().navigator().go(route::Title{});
    rig.wait(1);
    rig.game().navigator().go(route::Duel{});
    if (state.range(0) > 0) rig.open_overlay();
    for (int tab = 1; tab < state.range(0); ++tab) rig.press(SDL_SCANCODE_E);

    int frames = 0;
    const auto frame = [&] {
        if (frames++ % 90 == 0) push_key(static_cast<SDL_Scancode>(SDL_SCANCODE_1 + frames / 90 % 3), true);
        rig.game().advance(Rig::frame_seconds);
        rig.game().draw(Rig::frame_seconds);
        SDL_RenderFlush(rig.game().window().renderer());
    };
    while (frames < 270) frame();  // so that the art is rasterised
    while (state.KeepRunning()) frame();
}

BENCHMARK(frame_with_overlay)
    ->ArgsProduct({{0, 1, 2, 3, 4}, {0, 1}})
    ->ArgNames({"tab", "chinese"})
    ->Iterations(540)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(frame_of_a_duel)->UseManualTime()->Iterations(1800)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace sg
