// Profiles and erasing, by pad in the whole game.
#include <gtest/gtest.h>

#include "app/rig.hpp"
#include "support/bad_disks.hpp"

namespace sg {
namespace {

struct PadProfiles : testing::Test {
    void tap(std::initializer_list<SDL_GameControllerButton> buttons) {
        for (const SDL_GameControllerButton button : buttons) rig.press(pad, button);
    }
    void go(const Route& place) {
        rig.game().navigator().go(place);
        rig.wait(0.5);
    }
    Session& session() { return rig.game().session(); }

    static constexpr auto a = SDL_CONTROLLER_BUTTON_A;
    static constexpr auto down = SDL_CONTROLLER_BUTTON_DPAD_DOWN;
    static constexpr auto right = SDL_CONTROLLER_BUTTON_DPAD_RIGHT;
    static constexpr auto x = SDL_CONTROLLER_BUTTON_X;
    Rig rig;
    VirtualPad pad;
};

TEST_F(PadProfiles, APadAloneCreatesSwitchesAndDeletesInOneWindow) {
    const SDL_Renderer* renderer = rig.game().window().renderer();
    rig.win_two_rounds();
    go(route::Profiles{});
    tap({right, a, a, right, a, SDL_CONTROLLER_BUTTON_START});
    EXPECT_EQ(session().profiles().current().name, "AB");
    EXPECT_EQ(rig.scene(), "title");
    EXPECT_EQ(session().records().duel().total().rounds(), 0);
    EXPECT_EQ(session().settings().language, "en");

    go(route::Profiles{});
    tap({SDL_CONTROLLER_BUTTON_DPAD_LEFT, a});
    EXPECT_EQ(session().records().duel().total().rounds(), 2);
    go(route::Profiles{});
    tap({right, x, a});
    EXPECT_EQ(session().profiles().all().size(), 2U);
    tap({x, down, a});
    EXPECT_EQ(session().profiles().all().size(), 1U);
    EXPECT_EQ(rig.game().window().renderer(), renderer);
}

TEST_F(PadProfiles, APadAloneExportsAndErasesOnlyWhenAskedTwice) {
    rig.win_two_rounds();
    go(route::History{});
    tap({a});
    const std::filesystem::path exported = session().exporter().status().folder / "history.json";
    tap({down, a, a});
    EXPECT_EQ(session().records().duel().total().rounds(), 2);
    tap({a, down, a});
    EXPECT_EQ(session().records().duel().total().rounds(), 0);
    EXPECT_TRUE(std::filesystem::exists(exported));
}

TEST_F(PadProfiles, AnEraseWaitsForTheExportWhileFramesGoOn) {
    rig.win_two_rounds();
    {
        const SlowDisk slow(rig.folder().path());
        session().duel().play(Throw::Rock);
        session().exporter().start();
        session().profiles().erase_history();
        for (int frame = 0; frame < 5; ++frame) rig.game().advance(Rig::frame_seconds);
        EXPECT_EQ(rig.scene(), "duel");
    }
    rig.wait(0.1);
    EXPECT_EQ(session().records().duel().total().rounds(), 0);
    const std::filesystem::path exported = *std::filesystem::directory_iterator(rig.folder() / "exports");
    EXPECT_EQ(std::ranges::count(rig.folder().read((exported / "duel_rounds.csv").string()), '\n'), 4);
}

TEST(NewerSave, ThePlayerChoosesBeforePlaying) {
    Rig rig({.prepare_save = [](const std::filesystem::path& save) {
        Database(save.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE)
            .exec("PRAGMA user_version = 999");
    }});
    rig.press(SDL_SCANCODE_1);
    rig.press(SDL_SCANCODE_ESCAPE);
    EXPECT_EQ(rig.scene(), "newer_save");
    rig.press(SDL_SCANCODE_DOWN);
    rig.press(SDL_SCANCODE_RETURN);
    rig.press(SDL_SCANCODE_1);
    EXPECT_EQ(rig.scene(), "duel");
    EXPECT_EQ(rig.match().rounds, 1);
}

}  // namespace
}  // namespace sg
