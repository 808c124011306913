// Start-up, a throw and opening Records in the whole game, by how many thousand rounds the save holds.
#include <benchmark/benchmark.h>

#include <thread>

#include "app/game.hpp"
#include "support/fake_devices.hpp"
#include "support/long_history.hpp"
#include "support/scratch_folder.hpp"

namespace sg {
namespace {

constexpr double history_frame = 1.0 / 60;

Launch launch_with_history(const benchmark::State& state) {
    static std::map<std::int64_t, ScratchFolder> folders;
    go_headless();
    const auto [folder, fresh] = folders.try_emplace(state.range(0));
    if (fresh) write_long_history(folder->second / "save.db", static_cast<int>(state.range(0)));
    return {.session = {.folders = player_folders(folder->second.path()),
                        .opponent = "oracle",
                        .format = Format::Endless},
            .place = route::Duel{},
            .fullscreen = false,
            .language = "en"};
}

template <class Work>
void time_only(benchmark::State& state, const Work& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    state.SetIterationTime(std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
}

// To the first frame of a duel with the Oracle.
void history_start_up(benchmark::State& state) {
    const Launch launch = launch_with_history(state);
    while (state.KeepRunning()) {
        std::optional<Game> game;
        time_only(state, [&] {
            game.emplace(launch).advance(history_frame);
            game->draw(history_frame);
        });
    }
}

// To its commit, ten a second from start-up.
void history_throw(benchmark::State& state) {
    Session session(launch_with_history(state).session);
    session.settle();
    Rng rng(1, Stream::SimulatedPlayer);
    while (state.KeepRunning()) {
        time_only(state, [&] {
            session.duel().play(throw_at(rng.below(3)));
            session.settle();
        });
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
    }
}

// To a frame that shows what the save was asked for.
void history_records(benchmark::State& state) {
    Game game(launch_with_history(state));
    game.session().settle();
    while (state.KeepRunning()) {
        time_only(state, [&] {
            game.navigator().go(route::Records{});
            game.session().settle();
            game.advance(history_frame);
            game.draw(history_frame);
        });
    }
}

void short_and_long_history(benchmark::internal::Benchmark* family) {
    family->Arg(1)->Arg(1000)->UseManualTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK(history_start_up)->Apply(short_and_long_history)->Iterations(5);
BENCHMARK(history_throw)->Apply(short_and_long_history)->Iterations(100);
BENCHMARK(history_records)->Apply(short_and_long_history)->Iterations(30);

}  // namespace
}  // namespace sg
