// Seeded random input through the whole game. SG_SOAK_TICKS and SG_SOAK_SEED set a longer or another run.
#include <gtest/gtest.h>

#include <iostream>
#include <set>

#include "app/game.hpp"
#include "support/effort.hpp"
#include "support/fake_devices.hpp"
#include "support/online_rival.hpp"

namespace sg {
namespace {

template <class Choices>
auto any_of_these(const Choices& choices, Rng& rng) {
    return choices[rng.below(static_cast<int>(choices.size()))];
}

// Does one thing a frame.
class Monkey {
public:
    explicit Monkey(Rng& rng) : rng_(rng) {}

    void act(const Game& game) {
        // Frames with the overlay open have to be drawn, so it does not stay for long.
        if (rng_.below(game.overlay().open() ? 25 : 500) == 0) {
            tap(SDL_SCANCODE_F1);
            return;
        }
        constexpr std::array acts{&Monkey::tap_key,     &Monkey::hold_key, &Monkey::use_pad,
                                  &Monkey::use_mouse,   &Monkey::type,     &Monkey::plug,
                                  &Monkey::upset_window};
        (this->*acts[rng_.weighted(std::vector{400, 30, 300, 160, 80, 6, 2})])();
    }

private:
    static void tap(SDL_Scancode key) {
        for (const bool down : {true, false}) push_key(key, down);
    }

    // Leaving is rarer than going on, or no game would get far.
    void tap_key() {
        constexpr std::array keys{
            SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN, SDL_SCANCODE_UP, SDL_SCANCODE_DOWN,
            SDL_SCANCODE_LEFT,   SDL_SCANCODE_RIGHT,  SDL_SCANCODE_1,      SDL_SCANCODE_2,  SDL_SCANCODE_3};
        const auto any = static_cast<SDL_Scancode>(rng_.below(SDL_SCANCODE_F13));
        if (rng_.percent(2)) {
            tap(SDL_SCANCODE_ESCAPE);
            return;
        }
        tap(rng_.percent(85) || any == SDL_SCANCODE_F11 ? any_of_these(keys, rng_) : any);
    }

    void hold_key() {
        push_key(held_, false);
        if (rng_.percent(70)) return;
        held_ = static_cast<SDL_Scancode>(SDL_SCANCODE_RIGHT + rng_.below(4));
        push_key(held_, true, rng_.percent(20));
    }

    void use_pad() {
        std::optional<VirtualPad>& pad = pads_[rng_.below(2)];
        if (!pad) {
            tap_key();
            return;
        }
        if (rng_.percent(10)) {
            pad->tilt(static_cast<SDL_GameControllerAxis>(rng_.below(SDL_CONTROLLER_AXIS_MAX)),
                      rng_.percent(80) ? 0 : rng_.below(65536) - 32768);
            return;
        }
        auto button = static_cast<SDL_GameControllerButton>(rng_.below(SDL_CONTROLLER_BUTTON_MISC1));
        const bool leaves = button == SDL_CONTROLLER_BUTTON_BACK || button == SDL_CONTROLLER_BUTTON_START ||
                            button == SDL_CONTROLLER_BUTTON_B;
        if (leaves && rng_.percent(button == SDL_CONTROLLER_BUTTON_BACK ? 95 : 80))
            button = SDL_CONTROLLER_BUTTON_A;
        pad->set(button, true);
        if (rng_.percent(98)) pad->set(button, false);
    }

    void use_mouse() {
        const int x = rng_.below(680) - 20;
        const int y = rng_.below(rng_.percent(20) ? 400 : 330);
        SDL_Event event{};
        event.motion = {.type = SDL_MOUSEMOTION, .x = x, .y = y};
        SDL_PushEvent(&event);
        if (rng_.percent(20))
            event.wheel = {.type = SDL_MOUSEWHEEL, .y = rng_.below(7) - 3};
        else
            event.button = {
                .type = rng_.percent(60) ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                .button = static_cast<Uint8>(rng_.percent(97) ? SDL_BUTTON_LEFT : SDL_BUTTON_RIGHT),
                .x = x,
                .y = y};
        SDL_PushEvent(&event);
    }

    void type() {
        constexpr std::array odd{"%s%n", "{name}", "##",          "先知", "５０", "=1+1",
                                 "../",  "é",      "99999999999", "-",    " "};
        push_text(rng_.percent(70) ? std::to_string(rng_.below(101)) : any_of_these(odd, rng_));
    }

    void plug() {
        std::optional<VirtualPad>& pad = pads_[rng_.below(2)];
        if (!pad)
            pad.emplace();
        else if (rng_.percent(30))
            pad.reset();
    }

    void upset_window() {
        if (rng_.percent(10)) {
            push_event(SDL_RENDER_DEVICE_RESET);
            return;
        }
        SDL_Event event{};
        event.window = {.type = SDL_WINDOWEVENT,
                        .event = static_cast<Uint8>(rng_.percent(40) ? SDL_WINDOWEVENT_FOCUS_LOST
                                                                     : SDL_WINDOWEVENT_FOCUS_GAINED)};
        SDL_PushEvent(&event);
    }

    Rng& rng_;
    std::array<std::optional<VirtualPad>, 2> pads_;
    SDL_Scancode held_ = SDL_SCANCODE_UP;
};

struct Soak : testing::Test {
    static constexpr int ticks_a_launch = 25'000;
    static constexpr int ticks_a_stay = 2500;

    Launch next_launch() {
        Launch launch{.fullscreen = false,
                      .language = any_of_these(std::array{"en", "zh-Hans", "zh-Hant"}, rng),
                      .camera = folder / "no-such-video"};  // and so never the machine's own camera
        launch.session.folders = player_folders(folder.path());
        launch.session.seed = static_cast<std::uint64_t>(rng.below(1'000'000));
        launch.session.online = {.host_ip = "127.0.0.1", .host_port = 0};
        launch.session.online.network = std::make_shared<net::WebSocketNetwork>(
            [](const std::string&) { return std::vector<std::string>(); });
        return launch;
    }

    // Typing an address and calling it take a press each, so none but the rival's is ever called.
    void point_at_rival(Memos& memos) {
        if (memos[Memo::Address] != rival.address()) memos.set(Memo::Address, rival.address());
        if (!rival.code().empty() && memos[Memo::RoomCode] != rival.code())
            memos.set(Memo::RoomCode, rival.code());
    }

    // Starts where the title's menus lead, since a monkey seldom gets that far by itself.
    void stay_somewhere(Game& game, Monkey& monkey, int until) {
        const std::vector<Route> doors{route::Title{},         route::DuelSetup{}, route::VaultSetup{},
                                       route::GauntletLobby{}, route::People{},    route::Join{},
                                       route::Tournament{},    route::Online{},    route::Records{},
                                       route::Settings{},      route::Profiles{},  route::History{},
                                       route::Attract{},       route::SeedEntry{}};
        game.session().online().leave();
        rival.open_room();
        const Route& door = doors[stays++ % doors.size()];
        // Nor does it put a tournament together.
        LiveTournament& cup = game.session().tournament();
        if (std::holds_alternative<route::Tournament>(door) && !cup.bracket() && rng.percent(75)) {
            const Entrant first = rng.percent(50) ? Entrant{"ADA"} : Entrant{.opponent = "random"};
            cup.draft().entrants = {first, {.opponent = "cycle"}, {.opponent = "oracle"}};
            cup.start(game.session().rules());
        }
        game.navigator().go(door);
        game.advance(0);
        jumped_to.emplace(game.diagnostics().scene);
        while (ticks < until) {
            rival.poll();
            point_at_rival(game.session().memos());
            if (rng.percent(80)) monkey.act(game);
            const int steps = rng.percent(3) ? 30 : 1 + rng.below(8);
            game.advance(steps * static_cast<double>(step_seconds));
            game.session().settle();
            ticks += steps;
            const int frames_here = ++frames_in[std::string(game.diagnostics().scene)];
            if (game.overlay().open() || frames_here % 25 == 1) game.draw(step_seconds);
        }
    }

    Rng rng{static_cast<std::uint64_t>(number_from_environment("SG_SOAK_SEED", 1)), Stream::SimulatedPlayer};
    ScratchFolder folder;
    OnlineRival rival{Format::BestOf3};
    std::map<std::string, int> frames_in;
    std::set<std::string> jumped_to;
    int ticks = 0;
    std::size_t stays = 0;
};

TEST_F(Soak, RandomInputBreaksNothingAndLeavesEverySaveSound) {
    go_headless();
    const int wanted = number_from_environment("SG_SOAK_TICKS", 5200);
    while (ticks < wanted) {
        Game game(next_launch());
        SDL_SetWindowSize(SDL_RenderGetWindow(game.window().renderer()), 640, 360);
        Monkey monkey(rng);
        for (const int end = std::min(wanted, ticks + ticks_a_launch); ticks < end;)
            stay_somewhere(game, monkey, ticks + std::min(ticks_a_stay, wanted / 13 + 1));
        std::cout << ticks << " ticks, " << frames_in.size() << " scenes\n" << std::flush;
    }
    for (const auto& [scene, frames] : frames_in) std::cout << scene << '=' << frames << ' ';
    std::cout << '\n';
    // A scene that the test jumps to does not count, even if input also reached it.
    const auto reached_by_input =
        std::ranges::count_if(frames_in, [&](const auto& entry) { return !jumped_to.contains(entry.first); });
    std::cout << reached_by_input << " scenes reached only by input\n";
    EXPECT_GE(reached_by_input, 12);
    const Folders folders = player_folders(folder.path());
    for (const Profile& profile : load_profiles(folders))
        EXPECT_NO_THROW(open_to_read(save_of(folders, profile))) << profile.name;
}

}  // namespace
}  // namespace sg
