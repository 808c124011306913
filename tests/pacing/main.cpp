// second-guess-pacing: plays a script in a real window and in real time, and prints how evenly frames came.
#include <cstring>
#include <thread>

#include "app/game.hpp"
#include "cli/program.hpp"
#include "pacing/frame_log.hpp"
#include "support/fake_devices.hpp"
#include "support/run_walk.hpp"
#include "support/scratch_folder.hpp"

namespace sg {
namespace {

// Paces frames as the game does.
class FrameLoop {
public:
    void run(double seconds, bool timed, const std::function<void()>& frame) {
        for (const double end = now_in_seconds() + seconds; now_in_seconds() < end;) {
            frame();
            log_.note_shown(timed);
            std::this_thread::sleep_for(
                std::chrono::duration<double>(clock_.rest_at(now_in_seconds(), 1.0 / 60)));
        }
    }
    void print() const { log_.print(); }

private:
    FrameClock clock_;
    FrameLog log_;
};

void fill_display(SDL_Window* window) {
    SDL_Rect display{};
    SDL_GetDisplayBounds(0, &display);
    SDL_SetWindowPosition(window, 0, 0);
    SDL_SetWindowSize(window, display.w, display.h);
}

// The least that any program without a GPU must do.
void copy_frames() {
    const Window window("Copy", false);
    SDL_Window* handle = SDL_RenderGetWindow(window.renderer());
    fill_display(handle);
    const SDL_Surface& surface = *SDL_GetWindowSurface(handle);
    const std::vector<char> picture(static_cast<std::size_t>(surface.pitch) * surface.h, 40);
    const auto copy = [&] {
        std::memcpy(surface.pixels, picture.data(), picture.size());
        SDL_RenderPresent(window.renderer());
    };
    FrameLoop loop;
    loop.run(0.5, false, copy);
    loop.run(3, true, copy);
    loop.print();
}

class Script {
public:
    explicit Script(const std::string& language)
        : game_({.session = {.folders = player_folders(folder_.path()),
                             .seed = 1,
                             .opponent = "oracle",
                             .format = Format::Endless},
                 .fullscreen = false,
                 .language = language}) {
        fill_display(SDL_RenderGetWindow(game_.window().renderer()));
        wait_untimed(1);
    }
    Script(const Script&) = delete;
    ~Script() { loop_.print(); }

    void duel(bool with_overlay) {
        game_.navigator().go(route::Duel{});
        if (with_overlay) press(SDL_SCANCODE_F1);
        wait_untimed(2);
        for (int round = 0; round < 8; ++round) {
            press(SDL_SCANCODE_1 + round % 3);
            wait(1.4);
        }
    }

    // Only the first half second of each, which holds its transition and all that it rasterises.
    void screens() {
        using namespace route;
        const auto visit_each = [this](const auto&... places) { (visit(places), ...); };
        visit_each(Attract{}, HowTo{}, route::Settings{}, Remap{}, route::Profiles{}, ProfileName{},
                   History{}, EraseHistory{}, Rules{}, DuelSetup{}, route::Duel{}, VaultSetup{},
                   route::Heist{}, Safes{}, route::VaultOptions{}, Vault{}, SetSafe{}, GauntletLobby{},
                   Bestiary{}, PastRuns{}, route::Records{}, TellsCard{}, People{}, Join{}, route::Party{},
                   route::Tournament{}, Online{});
        using namespace gauntlet;
        for (const RunGoal& goal :
             {in_phase(Phase::Map), in_phase(Phase::Fight), at_offer(Occasion::Spoils),
              at_offer(Occasion::Shop), in_phase(Phase::Event), in_phase(Phase::Vault)}) {
            game_.navigator().go(Title{});
            wait_untimed(0.2);
            start_run_at(game_.session(), goal);
            wait_untimed(0.1);
            visit(Gauntlet{});
        }
        visit(Build{});
    }

    // A knockout by a full build, chosen for the longest tally, with its special armed.
    void payout() {
        using namespace gauntlet;
        live().start_seeded(0, 1);
        for (const Move& move :
             {Move{Move::Kind::Go}, Move{Move::Kind::SetDamage, 0}, Move{Move::Kind::SetHealth, 1}})
            make(move);
        for (int relic = 0; relic < Hero::most_relics; ++relic)
            make(best_of(Move::Kind::AddRelic, live().content().relics.size()));
        const int winner = best_throw(moves_).first;
        for (int affix = 0; affix < HeldSkill::most_affixes; ++affix)
            make(best_of(Move::Kind::AddAffix, live().content().affixes.size(), winner));
        make({Move::Kind::Arm, Content::first_special});
        const int thrown = best_throw(moves_).first;
        game_.navigator().go(route::Gauntlet{});
        wait_untimed(4);
        press(SDL_SCANCODE_1 + thrown);
        wait(6);
    }

private:
    gauntlet::LiveGauntlet& live() { return game_.session().gauntlet(); }
    void make(const gauntlet::Move& move) {
        if (live().play(move)) moves_.push_back(move);
        game_.session().settle();
    }

    std::pair<int, gauntlet::BlowReport> best_throw(const std::vector<gauntlet::Move>& moves) {
        std::pair<int, gauntlet::BlowReport> best;
        for (int thrown = 0; thrown < 3; ++thrown) {
            gauntlet::Run run(live().content(), {.seed = 1});
            const auto play = [&](const gauntlet::Move& move) { return run.play(move); };
            if (!std::ranges::all_of(moves, play) || !play({gauntlet::Move::Kind::Throw, thrown})) continue;
            if (run.view().last_turn->blow.dealt > best.second.blow.dealt)
                best = {thrown, static_cast<const gauntlet::BlowReport&>(*run.view().last_turn)};
        }
        return best;
    }

    gauntlet::Move best_of(gauntlet::Move::Kind kind, std::size_t choices, int slot = 0) {
        std::map<std::pair<std::size_t, int>, gauntlet::Move> by_payout;
        for (int value = 0; value < static_cast<int>(choices); ++value) {
            std::vector<gauntlet::Move> moves = moves_;
            moves.push_back({kind, value, slot});
            const gauntlet::BlowReport report = best_throw(moves).second;
            by_payout[{report.steps.size(), report.blow.dealt}] = moves.back();
        }
        return by_payout.rbegin()->second;
    }

    static void press(int key) {
        for (const bool down : {true, false}) push_key(static_cast<SDL_Scancode>(key), down);
    }
    void visit(const Route& place) {
        bool opened = false;
        loop_.run(0.5, true, [&] {
            if (!std::exchange(opened, true)) game_.navigator().go(place);
            game_.frame();
        });
    }
    void wait(double seconds) {
        loop_.run(seconds, true, [this] { game_.frame(); });
    }
    void wait_untimed(double seconds) {
        loop_.run(seconds, false, [this] { game_.frame(); });
    }

    ScratchFolder folder_;
    Game game_;
    FrameLoop loop_;
    std::vector<gauntlet::Move> moves_;
};

void run(CommandLine& app) {
    std::string name;
    std::string language = "en";
    app.add_option("SCRIPT", name)
        ->required()
        ->check(CLI::IsMember({"copy", "duel", "overlay", "screens", "payout"}));
    app.add_option("--lang", language, "The language");
    app.read();
    if (name == "copy") copy_frames();
    if (name == "duel" || name == "overlay") Script(language).duel(name == "overlay");
    if (name == "screens") Script(language).screens();
    if (name == "payout") Script(language).payout();
}

}  // namespace
}  // namespace sg

int main(int argc, char** argv) {
    return sg::run_program("second-guess-pacing",
                           "Times the frames of a script, in a window that fills the display.", argc, argv,
                           sg::run);
}
