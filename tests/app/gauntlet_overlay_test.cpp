// The overlay's Gauntlet tabs, by pad, keyboard and mouse.
#include <gmock/gmock.h>

#include "app/overlay_probe.hpp"
#include "support/small_gauntlet.hpp"

namespace sg::gauntlet {
namespace {

void tap(SDL_Scancode key) {
    push_key(key, true);
    push_key(key, false);
}

void open_overlay_on_a_fight(Rig& rig) {
    Session& session = rig.game().session();
    session.gauntlet().start_seeded(0, 1);
    session.gauntlet().play({Move::Kind::Go});
    session.settle();
    rig.game().navigator().go(route::Gauntlet{});
    rig.open_overlay();
}

struct GauntletOverlay : testing::Test {
    GauntletOverlay() {
        write_small_gauntlet(files);
        open_overlay_on_a_fight(
            rig.emplace(RigSetup{.place = route::Title{}, .gauntlet_folder = files.path()}));
    }
    LiveGauntlet& live() { return rig->game().session().gauntlet(); }
    const Foe& foe() { return live().view().fight.foe; }
    const std::vector<Attached>& affixes(int slot) { return live().view().hero.skills[slot].affixes; }
    // Up, down, left, right, the tab button and A.
    void press(std::string_view letters) {
        if (!pad) {
            pad.emplace();
            rig->frame();
        }
        constexpr std::array buttons{SDL_CONTROLLER_BUTTON_DPAD_UP,       SDL_CONTROLLER_BUTTON_DPAD_DOWN,
                                     SDL_CONTROLLER_BUTTON_DPAD_LEFT,     SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
                                     SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, SDL_CONTROLLER_BUTTON_A};
        for (const char letter : letters)
            rig->press(*pad, buttons.at(std::string_view("udlrta").find(letter)));
    }

    ScratchFolder files;
    std::optional<Rig> rig;
    std::optional<VirtualPad> pad;
};

TEST_F(GauntletOverlay, APadTunesTheEnemyButLookingDoesNot) {
    press("d");
    EXPECT_FALSE(live().view().custom);
    press("rdldldr");
    rig->wait(0.3);
    EXPECT_EQ((std::array{foe().health, foe().damage, foe().meter}), (std::array{50, 39, 7}));
    EXPECT_EQ(live().view().fight.stake(), Stake::Quiet);
    EXPECT_TRUE(live().view().custom);
}

TEST_F(GauntletOverlay, AMovingSliderSavesFourMovesASecondAndItsLastValueOnClosing) {
    rig->press(SDL_SCANCODE_DOWN);
    rig->press(SDL_SCANCODE_DOWN);
    std::set<int> saved;
    for (int frame = 0; frame < 25; ++frame) {
        tap(SDL_SCANCODE_LEFT);
        rig->frame();
        saved.insert(foe().damage);
    }
    EXPECT_EQ(saved.size(), 2U);
    tap(SDL_SCANCODE_F1);
    rig->frame();
    EXPECT_EQ(foe().damage, 40 - 25);
}

TEST_F(GauntletOverlay, TheFightGoesOnWhileTheDifficultyMoves) {
    rig->press({SDL_SCANCODE_2, SDL_SCANCODE_LEFT});
    rig->wait(0.3);
    rig->press(SDL_SCANCODE_2);
    EXPECT_EQ(live().view().fight.rounds().size(), 2U);
    EXPECT_EQ(live().view().difficulty, 95);
    EXPECT_THAT(OverlayProbe(*rig).words(), testing::HasSubstr("|95%|"));
}

TEST_F(GauntletOverlay, APadAddsAndRemovesAffixes) {
    press("tl");          // the last skill
    press("dddddlddaa");  // past the four stats, the last affix, twice
    press("urrda");       // and once for two rounds
    EXPECT_EQ(affixes(3), (std::vector<Attached>{{2}, {2}, {2, 2}}));
    press("da");
    EXPECT_EQ(affixes(3), (std::vector<Attached>{{2}, {2, 2}}));
    press("aa");
    EXPECT_TRUE(affixes(3).empty());
}

TEST_F(GauntletOverlay, APadAddsAndRemovesARelicAndSetsTheCoins) {
    press("ttrda");
    EXPECT_EQ(live().view().hero.relics, std::vector{1});
    press("adr");
    rig->wait(0.3);
    EXPECT_TRUE(live().view().hero.relics.empty());
    EXPECT_EQ(live().view().hero.coins, 10);
}

TEST_F(GauntletOverlay, TheMouseWorksBothTabs) {
    OverlayProbe probe(*rig);
    rig->click(probe.middle_of_slider("Health"));
    EXPECT_NEAR(foe().health, 100, 10);

    rig->click(probe.middle_of("Affixes"));
    rig->click(probe.middle_of("Rock"));
    rig->click(probe.middle_of("Paper"));
    rig->click(probe.middle_of("Add"));
    EXPECT_EQ(affixes(1), std::vector<Attached>{{0}});
}

TEST_F(GauntletOverlay, HasNothingToTuneOnceTheRunIsOver) {
    live().play({Move::Kind::GiveUp});
    rig->frame();
    press("dr");
    rig->game().navigator().go(route::GauntletLobby{});
    rig->wait(0.5);
    live().leave();
    press("utddda");
    EXPECT_FALSE(live().has_run() || live().view().custom);
}

struct GauntletOverlayIn : testing::TestWithParam<std::string> {};

TEST_P(GauntletOverlayIn, BothTabsFitWithEachOfTheGamesAffixes) {
    Rig rig({.place = route::Title{}, .language = GetParam()});
    open_overlay_on_a_fight(rig);
    OverlayProbe probe(rig);
    EXPECT_THAT(probe.faults(), testing::IsEmpty());
    LiveGauntlet& live = rig.game().session().gauntlet();
    live.play({Move::Kind::AddAffix, 0, 0, 99});
    rig.press(SDL_SCANCODE_E);
    rig.resize(640, 360);  // quicker to draw
    for (int row = 0; row < 5; ++row) rig.press(SDL_SCANCODE_DOWN);
    rig.wait(1);
    std::set<std::string> seen;
    for (const Affix& affix : live.content().affixes) {
        tap(SDL_SCANCODE_RIGHT);
        rig.game().advance(Rig::frame_seconds);
        EXPECT_THAT(probe.faults(), testing::IsEmpty()) << affix.id;
        seen.insert(probe.words());
    }
    EXPECT_EQ(seen.size(), live.content().affixes.size());
}

INSTANTIATE_TEST_SUITE_P(Languages, GauntletOverlayIn, testing::Values("en", "zh-Hans", "zh-Hant"));

}  // namespace
}  // namespace sg::gauntlet
