// Playing with the overlay open: which side gets each press and click.
#include <gmock/gmock.h>

#include "app/overlay_probe.hpp"
#include "support/sample_rules.hpp"

namespace sg {
namespace {

using testing::HasSubstr;

struct OpenOverlay : testing::Test {
    OpenOverlay() { rig.open_overlay(); }
    void press(std::initializer_list<SDL_GameControllerButton> buttons) {
        for (const SDL_GameControllerButton button : buttons) rig.press(pad, button);
    }
    const Overlay& overlay() { return rig.game().overlay(); }
    LiveDuel& duel() { return rig.game().session().duel(); }
    // Each round as "THROW OPPONENT DIFFICULTY".
    std::string rounds_played() {
        std::string text;
        for (const Round& round : duel().visit_rounds())
            text += std::string(id_of(round.throws.player)) + " " + round.opponent + " " +
                    std::to_string(round.difficulty) + "; ";
        return text;
    }
    void go_fullscreen() {
        rig.game().session().preferences().change_for_now({.fullscreen = true, .language = "en"});
        rig.frame();
        ASSERT_NE(
            SDL_GetWindowFlags(SDL_RenderGetWindow(rig.game().window().renderer())) & SDL_WINDOW_FULLSCREEN,
            0U);
    }
    // A point of the scene's stage, in pixels.
    Vec2 in_scene(Vec2 point) {
        const Rect scene = rig.game().overlay_layout().scene;
        return scene.centre() + (point - stage.centre()) * std::min(scene.w / stage.w, scene.h / stage.h);
    }

    Rig rig;
    VirtualPad pad;
    OverlayProbe probe{rig};
    const std::string second_opponent = opponent_ids()[1];
};

TEST_F(OpenOverlay, AKeyboardAloneThrowsAndTunesAndEveryThrowCountsOnce) {
    go_fullscreen();
    rig.press({SDL_SCANCODE_1, SDL_SCANCODE_LEFT, SDL_SCANCODE_LEFT, SDL_SCANCODE_S, SDL_SCANCODE_DOWN,
               SDL_SCANCODE_RIGHT, SDL_SCANCODE_KP_3});
    EXPECT_EQ(rounds_played(), "rock cycle 100; paper cycle 90; scissors " + second_opponent + " 90; ");
    EXPECT_TRUE(overlay().open());
}

TEST_F(OpenOverlay, APadAloneThrowsAndTunesAndEveryThrowCountsOnce) {
    go_fullscreen();
    press({SDL_CONTROLLER_BUTTON_BACK, SDL_CONTROLLER_BUTTON_BACK, SDL_CONTROLLER_BUTTON_X,
           SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_CONTROLLER_BUTTON_Y});
    press({SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_DPAD_DOWN,
           SDL_CONTROLLER_BUTTON_A});
    press({SDL_CONTROLLER_BUTTON_B, SDL_CONTROLLER_BUTTON_B});
    const std::string last = "scissors " + second_opponent + " 95; ";
    EXPECT_EQ(rounds_played(), "rock cycle 100; paper cycle 95; " + last + last);
    EXPECT_TRUE(overlay().open());
}

TEST_F(OpenOverlay, PressesWithinOneFrameTakeEffectInOrder) {
    rig.press(SDL_SCANCODE_F1);
    for (const auto key : {SDL_SCANCODE_F1, SDL_SCANCODE_RETURN, SDL_SCANCODE_LEFT, SDL_SCANCODE_1,
                           SDL_SCANCODE_DOWN, SDL_SCANCODE_RIGHT, SDL_SCANCODE_2}) {
        push_key(key, true);
        push_key(key, false);
    }
    rig.frame();
    EXPECT_EQ(rounds_played(), "rock cycle 95; paper " + second_opponent + " 95; ");
}

TEST_F(OpenOverlay, OnePressPassesTheArrowsBetweenTheSides) {
    rig.press({SDL_SCANCODE_TAB, SDL_SCANCODE_LEFT, SDL_SCANCODE_1});
    EXPECT_EQ(overlay().focus(), OverlayFocus::Game);
    EXPECT_EQ(std::pair(rig.match().rounds, rig.match().difficulty), std::pair(1, 100));

    press({SDL_CONTROLLER_BUTTON_START, SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_CONTROLLER_BUTTON_A});
    EXPECT_EQ(overlay().focus(), OverlayFocus::Overlay);
    EXPECT_EQ(std::pair(rig.match().rounds, rig.match().difficulty), std::pair(1, 95));
    EXPECT_EQ(rig.scene(), "duel");
}

TEST_F(OpenOverlay, AfterAChoiceFromAListTheFocusIsBackOnItsCombo) {
    rig.press({SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    probe.look();
    rig.press(SDL_SCANCODE_RIGHT);
    EXPECT_EQ(rig.match().opponent, opponent_ids()[2]);
}

TEST_F(OpenOverlay, AnyPadWorksItByStick) {
    VirtualPad second;
    rig.frame();
    second.tilt(SDL_CONTROLLER_AXIS_LEFTX, -30000);
    rig.frame();
    EXPECT_EQ(rig.match().difficulty, 95);
}

TEST_F(OpenOverlay, EscapeClosesOnlyAListAndThenPausesWithTheFocusOnTheMenu) {
    rig.press({SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN, SDL_SCANCODE_DOWN, SDL_SCANCODE_ESCAPE});
    EXPECT_EQ(rig.match().opponent, "cycle");
    EXPECT_EQ(rig.scene(), "duel");
    rig.press(SDL_SCANCODE_ESCAPE);
    EXPECT_EQ(rig.scene(), "pause");
    rig.press(SDL_SCANCODE_RETURN);
    EXPECT_EQ(rig.scene(), "duel");
    EXPECT_TRUE(overlay().open());
}

TEST_F(OpenOverlay, TheTabsTurnByShoulderOrByArrowsOnTheirRow) {
    press({SDL_CONTROLLER_BUTTON_LEFTSHOULDER});
    EXPECT_EQ(overlay().tab_id(), "debug");
    rig.press({SDL_SCANCODE_E, SDL_SCANCODE_UP, SDL_SCANCODE_RIGHT, SDL_SCANCODE_RIGHT});
    EXPECT_EQ(overlay().tab_id(), "oracle");
    rig.press({SDL_SCANCODE_LEFT, SDL_SCANCODE_LEFT, SDL_SCANCODE_DOWN, SDL_SCANCODE_LEFT});
    EXPECT_EQ(rig.match().difficulty, 95);
}

TEST_F(OpenOverlay, AShoulderThatIsPartOfAThrowTurnsNoTab) {
    rig.game().session().rule_choice().choose(rules_reading(circle_text(5)));
    rig.game().navigator().go(route::Duel{});
    rig.frame();
    pad.set(SDL_CONTROLLER_BUTTON_LEFTSHOULDER, true);
    press({SDL_CONTROLLER_BUTTON_X});
    EXPECT_EQ(duel().visit_rounds().at(0).throws.player, throw_at(3));
    EXPECT_EQ(overlay().tab_id(), "duel");
}

TEST_F(OpenOverlay, TheMouseWorksBothSidesAtAnyWindowSize) {
    for (const auto [width, height] : {SDL_Point{1280, 720}, SDL_Point{640, 760}, SDL_Point{1700, 600}}) {
        rig.resize(width, height);
        duel().set_difficulty(100);
        const std::size_t played = duel().visit_rounds().size();
        rig.click(probe.middle_of_slider("Difficulty"));
        rig.click(in_scene({640, 660}));
        EXPECT_NEAR(rig.match().difficulty, 50, 5) << width;
        ASSERT_EQ(duel().visit_rounds().size(), played + 1) << width;
        EXPECT_EQ(duel().visit_rounds().back().throws.player, Throw::Paper);
    }
    rig.click(probe.middle_of("Stats"));
    EXPECT_EQ(overlay().tab_id(), "stats");
    const Rect prompts = rig.game().overlay_layout().prompts;
    rig.click(Vec2{prompts.w * 0.1F, prompts.y + prompts.h * 0.75F});
    EXPECT_FALSE(overlay().open());
}

TEST_F(OpenOverlay, LetsGoOfASliderThatWasHeldAsItClosed) {
    const Vec2 slider = probe.middle_of_slider("Difficulty");
    SDL_Event event{};
    event.button = {.type = SDL_MOUSEBUTTONDOWN,
                    .button = SDL_BUTTON_LEFT,
                    .x = rounded(slider.x),
                    .y = rounded(slider.y)};
    SDL_PushEvent(&event);
    rig.press(SDL_SCANCODE_F1);
    const int held = rig.match().difficulty;
    ASSERT_NEAR(held, 50, 5);
    event.type = SDL_MOUSEBUTTONUP;
    SDL_PushEvent(&event);

    rig.open_overlay();
    event.motion = {.type = SDL_MOUSEMOTION, .x = 30, .y = rounded(slider.y), .xrel = -1};
    SDL_PushEvent(&event);
    rig.frame();
    probe.look();
    EXPECT_EQ(rig.match().difficulty, held);
}

TEST_F(OpenOverlay, ItShowsAnOpponentsOwnParametersAndTuningOneIsCustom) {
    duel().switch_opponent("learning");
    const int usual = duel().parameter(0);
    rig.press({SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_RIGHT});
    EXPECT_EQ(duel().parameter(0), usual + duel().parameters()[0].stride);
    EXPECT_TRUE(rig.match().custom);
}

TEST_F(OpenOverlay, TheGraphMarksEachChangeAndStatisticsSplitBothWays) {
    for (int round = 0; round < 5; ++round) rig.press(SDL_SCANCODE_2);
    for (int step = 0; step < 6; ++step) rig.press(SDL_SCANCODE_LEFT);
    for (int round = 0; round < 4; ++round) rig.press(SDL_SCANCODE_2);
    duel().switch_opponent("oracle");
    rig.wait(2);
    EXPECT_THAT(probe.words(), testing::EndsWith("|The Oracle 70%|70%|Loop 100%|"));
    rig.press(SDL_SCANCODE_E);
    EXPECT_THAT(probe.words(), HasSubstr("|Loop|9|33%|"));
    rig.press(SDL_SCANCODE_RIGHT);
    EXPECT_THAT(probe.words(), HasSubstr("|100%|5|40%|50-74%|4|25%|"));
}

TEST_F(OpenOverlay, TheGraphDoesNotGiveARoundAwayBeforeTheHandsOpen) {
    rig.press(SDL_SCANCODE_2);
    ASSERT_EQ(duel().visit_rounds().size(), 1U);
    EXPECT_THAT(probe.words(), HasSubstr("Your lead this visit|0|"));
    rig.wait(1.5);
    EXPECT_THAT(probe.words(), HasSubstr("Your lead this visit|+1|"));
}

TEST_F(OpenOverlay, MatchMeMovesTheSliderAndSaysWhy) {
    rig.press({SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    for (int round = 0; round < 2; ++round) rig.press({SDL_SCANCODE_3, SDL_SCANCODE_2, SDL_SCANCODE_1});
    rig.wait(2);
    ASSERT_LT(rig.match().difficulty, 100);
    const std::string percent = std::to_string(rig.match().difficulty) + "%";
    EXPECT_THAT(probe.words(), testing::AllOf(HasSubstr("Difficulty|" + percent), HasSubstr("You trail")));
}

TEST(OverlayOnTheLadder, AsksOnceBeforeAChangeCostsTheCrown) {
    Rig rig({.format = ladder_format});
    OverlayProbe probe(rig);
    rig.open_overlay();
    rig.press({SDL_SCANCODE_2, SDL_SCANCODE_LEFT});
    EXPECT_THAT(probe.words(), HasSubstr("Give up the crown?"));
    EXPECT_THAT(probe.faults(), testing::IsEmpty());
    rig.press({SDL_SCANCODE_1, SDL_SCANCODE_RETURN});
    EXPECT_EQ(std::tuple(rig.match().rounds, rig.match().difficulty, rig.match().custom),
              std::tuple(2, 100, false));

    rig.press({SDL_SCANCODE_LEFT, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN, SDL_SCANCODE_LEFT});
    EXPECT_EQ(rig.match().difficulty, 90);
}

TEST(OverlayAgainstPeople, TakesNoPressAndOffersNothingToChange) {
    Rig rig({.place = route::Title{}});
    Session& session = rig.game().session();
    session.couch().sit_down(session.rules(), Format::BestOf3, {});
    rig.game().navigator().go(route::Couch{});
    rig.open_overlay();
    EXPECT_EQ(rig.game().overlay().focus(), OverlayFocus::None);
    const std::string before = OverlayProbe(rig).words();
    EXPECT_THAT(before, testing::Not(testing::AnyOf(HasSubstr("Difficulty"), HasSubstr("Pause"),
                                                    HasSubstr("Reload"))));
    rig.press(SDL_SCANCODE_A);
    EXPECT_TRUE(session.couch().bout().picked[0]);
    EXPECT_THAT(OverlayProbe(rig).words(), testing::Not(HasSubstr("choice")));
}

// The words of every tab, with this throw locked.
std::vector<std::string> tabs_with_locked(Throw locked) {
    std::uint64_t seed = 0;
    while (Duel("random", Format::Endless, seed).locked_throw() != locked) ++seed;
    Rig rig({.opponent = "random", .seed = seed});
    rig.open_overlay();
    std::vector<std::string> tabs;
    for (int tab = 0; tab < 4; ++tab, rig.press(SDL_SCANCODE_E)) tabs.push_back(OverlayProbe(rig).words());
    // The seed differs, and so does the number of textures that the seal's digits need.
    const std::size_t seed_row = tabs.back().find("Seed|");
    tabs.back().erase(seed_row, tabs.back().find("Pads plugged in") - seed_row);
    rig.press(SDL_SCANCODE_1);
    EXPECT_EQ(rig.game().session().duel().visit_rounds().at(0).throws.machine, locked);
    return tabs;
}

TEST(OverlaySecrets, ItSaysTheSameWhicheverThrowIsLocked) {
    EXPECT_EQ(tabs_with_locked(Throw::Rock), tabs_with_locked(Throw::Paper));
}

TEST(OverlayFiles, NothingIsLeftInTheWorkingFolder) {
    const ScratchFolder working;
    const std::filesystem::path before = std::filesystem::current_path();
    std::filesystem::current_path(working.path());
    Rig().open_overlay();
    std::filesystem::current_path(before);
    EXPECT_TRUE(std::filesystem::is_empty(working.path()));
}

}  // namespace
}  // namespace sg
