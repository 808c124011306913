// Remapping, the accessibility settings, awards, how-to-play and the attract mode, through their screens.
#include <gmock/gmock.h>
#include <set>

#include "cabinet.hpp"
#include "store/profile/settings_file.hpp"
#include "support/run_by_pad.hpp"

namespace sg {
namespace {

using testing::HasSubstr;

TEST(LargeText, MenusPromptsAndProseGrowByHalf) {
    Cabinet cabinet({.place = route::Settings{}});
    const auto size_of = [&](const char* id) { return cabinet.look().find_text(cabinet.text(id))->size; };
    cabinet.wait(1);
    EXPECT_EQ(size_of("settings.language"), 26);
    EXPECT_EQ(size_of("hint.back"), 22);

    Settings large = cabinet.session.settings();
    large.large_text = true;
    cabinet.session.preferences().change(large);
    EXPECT_EQ(size_of("settings.language"), 39);
    EXPECT_EQ(size_of("hint.back"), 33);
}

TEST(LargeText, AParagraphGrowsAsFarAsItsAreaAllows) {
    const auto size_in = [](float height) {
        ProbeCanvas canvas;
        canvas.set_look({.text_scale = theme::large_text_scale});
        draw_paragraph(canvas, "Rock", {0, 0, 400, height}, caption());
        return canvas.find_text("Rock")->size;
    };
    EXPECT_EQ(size_in(100), 33);
    EXPECT_EQ(size_in(34), 28);
    EXPECT_EQ(size_in(24), 22);
}

TEST(Remap, APadMovesAThrowAndItsPromptAndItIsSaved) {
    Cabinet cabinet({.place = route::Settings{}});
    cabinet.tap({Button::LeftShoulder, Button::South, Button::Down, Button::South, Button::RightShoulder});
    cabinet.wait(1);
    EXPECT_THAT(cabinet.look().words(), HasSubstr("Next tab."));
    cabinet.director.go(route::Duel{});
    cabinet.tap(Button::RightShoulder);
    cabinet.wait(2);
    EXPECT_THAT(cabinet.look().words(), testing::AllOf(HasSubstr("Paper beats rock"), HasSubstr("Paper RB")));
    Notices notices;
    EXPECT_EQ(load_settings(cabinet.folder / "settings.toml", notices).bindings.at("pad_paper"), "rb");
    EXPECT_THAT(notices, testing::IsEmpty());
}

TEST(Remap, WaitingCancelsAndResetForgetsAll) {
    Cabinet cabinet({.place = route::Remap{}});
    cabinet.tap({Key::Enter, Key::F, Key::Enter});
    cabinet.wait(6);
    cabinet.tap(Key::Up);
    EXPECT_EQ(cabinet.session.settings().bindings.at("key_rock"), "f");
    cabinet.tap(Key::Enter);
    EXPECT_THAT(cabinet.session.settings().bindings, testing::IsEmpty());
}

TEST(Remap, EscAndLosingTheFocusCancel) {
    Cabinet cabinet({.place = route::Remap{}});
    cabinet.tap({Key::Enter, Key::Escape});
    EXPECT_THAT(cabinet.look().words(), HasSubstr("Cancelled."));
    cabinet.tap({Key::F, Key::Enter});
    cabinet.send(FocusLost{});
    cabinet.tap(Key::F);
    EXPECT_EQ(cabinet.scene(), "remap");
    EXPECT_THAT(cabinet.session.settings().bindings, testing::IsEmpty());
}

TEST(PadSetup, EveryStepFitsInEveryLanguage) {
    for (const char* language : {"en", "zh-Hans", "zh-Hant"}) {
        Cabinet cabinet({.place = route::PadSetup{}, .language = language});
        for (const int button : {0, 1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13}) {
            cabinet.send(UnmappedPadEvent{UnmappedPadEvent::Kind::Pressed, 0, "b" + std::to_string(button)});
            EXPECT_THAT(cabinet.faults(), testing::IsEmpty()) << language << button;
        }
        EXPECT_NE(cabinet.look().find_text(cabinet.text("pad_setup.keep")), nullptr);
    }
}

TEST(Access, PromptsCanBeThoseOfAnotherMakeOfPad) {
    Cabinet cabinet({.place = route::Settings{}});
    cabinet.tap({Button::LeftShoulder, Button::Down, Button::Right, Button::Right});
    EXPECT_EQ(cabinet.input.prompt(Action::Confirm, InputMode::Menu).icon, "icons/ps_cross");
}

TEST(Access, UnderReducedMotionNoHandMovesAndNoSparkFlies) {
    Cabinet cabinet;
    cabinet.session.preferences().change({.reduced_motion = true});
    const Rect rest = cabinet.look().find_art("hands/machine/rock")->box;
    cabinet.tap(Key::Digit2);
    for (int sample = 0; sample < 14; ++sample) {
        cabinet.wait(0.1F);
        const Rect now = cabinet.look().find_art("hands/machine/rock")->box;
        EXPECT_EQ(now.centre(), rest.centre());
        EXPECT_EQ(cabinet.look().find_art("icons/spark"), nullptr);
    }
    EXPECT_THAT(cabinet.look().words(), HasSubstr("ROUND WON"));
}

TEST(Access, AnimationSpeedChangesARoundsLengthButNotVaultsClock) {
    const auto steps_to_impact = [](int speed) {
        Cabinet cabinet;
        cabinet.session.preferences().change({.animation_speed = speed});
        cabinet.tap(Key::Digit2);
        int steps = 0;
        for (; cabinet.audio.pitches_of(Sound::Hit).empty() && steps < 999; ++steps)
            cabinet.wait(step_seconds);
        cabinet.director.go(route::Vault{});
        cabinet.wait(2);
        EXPECT_NEAR(cabinet.session.vault().clock_ms(), 2000, 10);
        return steps;
    };
    EXPECT_NEAR(steps_to_impact(50), 4 * steps_to_impact(200), 6);
}

TEST(Access, WithTimersOffVaultHasNoCountdown) {
    Cabinet cabinet({.place = route::Settings{}});
    cabinet.tap({Key::E, Key::Up, Key::Enter});
    cabinet.director.go(route::Vault{});
    cabinet.wait(40);
    EXPECT_THAT(cabinet.session.vault().view().attempts, testing::IsEmpty());
}

TEST(Access, HighContrastWordsAreSevenTimesAsBrightAsAnyPanel) {
    const auto brightness = [](Color color) {
        const auto linear = [](double byte) { return std::pow((byte / 255 + 0.055) / 1.055, 2.4); };
        color = Look{.high_contrast = true}.color_of(color);
        return 0.05 + 0.2126 * linear(color.r) + 0.7152 * linear(color.g) + 0.0722 * linear(color.b);
    };
    using namespace theme;
    for (const Color words : {ink, muted, player, machine, gold, win, loss, draw, health, harm, cold})
        EXPECT_GE(brightness(words) / brightness(raised), 7) << +words.r << ' ' << +words.g;
}

TEST(Title, OnePressStartsAMatchAndTheSecondIsARound) {
    Cabinet cabinet({.place = route::Title{}});
    cabinet.tap({Button::South, Button::West});
    EXPECT_EQ(cabinet.session.duel().match().rounds, 1);
}

TEST(Title, LeftIdleTwoOpponentsPlayUntilAPressAndNothingIsSaved) {
    Cabinet cabinet({.place = route::Title{}});
    cabinet.wait(31);
    EXPECT_EQ(cabinet.scene(), "attract");
    EXPECT_GE(cabinet.audio.pitches_of(Sound::Reveal).size(), 2U);
    cabinet.tap(Button::South);
    EXPECT_EQ(cabinet.scene(), "title");
    EXPECT_THAT(cabinet.session.records().recent(), testing::IsEmpty());
}

TEST(HowTo, OpensFromPauseOnTheModeInPlay) {
    Cabinet cabinet({.place = route::Vault{}});
    cabinet.tap({Button::Start, Button::RightShoulder});
    cabinet.wait(1);
    EXPECT_THAT(cabinet.look().words(), HasSubstr("Halve it"));
}

TEST(Prompts, ThoseThatTheOverlayTakesGiveWayToTheOneThatBringsTheFocusBack) {
    Cabinet cabinet({.place = route::Vault{}});
    cabinet.send(TextTyped{"5"});
    cabinet.input.set_overlay_focus(OverlayFocus::Game);
    cabinet.wait(1);
    EXPECT_THAT(cabinet.look().words(), HasSubstr("Enter Try"));
    cabinet.input.set_overlay_focus(OverlayFocus::Overlay);
    EXPECT_THAT(cabinet.look().words(), HasSubstr("Tab Play here"));
    EXPECT_THAT(cabinet.look().words(), testing::Not(HasSubstr("Enter Try")));
}

TEST(Awards, AreAnnouncedWithTheRevealOnceAndKept) {
    Cabinet cabinet;
    cabinet.play("p");
    cabinet.tap(Key::Digit1);
    cabinet.wait(0.4F);
    EXPECT_TRUE(cabinet.session.achievements().earned_at("first_match"));
    EXPECT_THAT(cabinet.audio.pitches_of(Sound::Achievement), testing::IsEmpty());
    cabinet.wait(1.5F);
    EXPECT_THAT(cabinet.look_with_toasts().words(), HasSubstr("Award: First blood. Win a Duel match."));
    cabinet.tap(Key::Enter);
    cabinet.play("sp");
    EXPECT_EQ(cabinet.audio.pitches_of(Sound::Achievement).size(), 1U);
    EXPECT_TRUE(Session({.folders = {cabinet.folder.path(), cabinet.folder.path()}})
                    .achievements()
                    .earned_at("first_match"));
}

TEST(Awards, EveryOneCanBeEarnedAndNoneInACustomMatch) {
    std::set<std::string_view> earned;
    const auto note = [&](const Earned& ids) { earned.insert(ids.begin(), ids.end()); };
    Cabinet cabinet({.place = route::Title{}});
    const RuleSet& rules = *cabinet.session.rule_choice().all().back();
    const Round win{.throws = {Throw::Rock, Throw::Scissors}, .stake = raised_stake};
    for (const std::string_view opponent : ladder_ids)
        note(earned_by(win, {.opponent = std::string(opponent), .format = ladder_format, .score = {10, 0}},
                       Reading{.ground = Ground::Guard}, rules));
    note(earned_by(win, {.format = ladder_format, .score = {7, 0}},
                   Reading{.confidence = 0.5, .ground = Ground::Habit}, rules));
    note(earned_by(VaultView{
        .terms = {.purpose = VaultPurpose::Daily, .law = liar_law}, .status = VaultStatus::Won, .stars = 3}));
    for (const NamedSafe& safe : named_safes)
        note(earned_by(VaultView{.terms = {.law = safe.law}, .status = VaultStatus::Won}));
    HeistStars stars;
    for (const Building& building : cabinet.session.vault().heist().buildings)
        for (const HeistSafe& safe : building.safes) stars[safe.id] = most_stars;
    note(earned_by(cabinet.session.vault().heist(), stars));
    note(earned_by(HuntScore{.held = 6}));
    gauntlet::Run run(cabinet.session.gauntlet().content(), {.seed = gauntlet::recorded_run().seed});
    for (const gauntlet::Move& move : gauntlet::recorded_run().moves) {
        run.play(move);
        note(earned_by(run.view()));
    }
    gauntlet::RunView baited;
    baited.last_turn.emplace().blow.baited = true;
    note(earned_by(baited));
    gauntlet::RunView finished;
    finished.fight.foe = {.rank = gauntlet::Stop::Boss, .health = 0};
    gauntlet::TurnReport& turn = finished.last_turn.emplace();
    turn.called = 0;
    turn.blow.outcome = Outcome::Win;
    turn.blow.crit = true;
    turn.blow.fired = 0;
    note(earned_by(finished));
    EXPECT_THAT(earned, testing::UnorderedElementsAreArray(achievement_ids));
    EXPECT_THAT(earned_by(win, {.score = {2, 0}, .custom = true}, {}, rules), testing::IsEmpty());
}

TEST(Awards, EveryDescriptionAndEverySettingsGlossFits) {
    for (const char* language : {"en", "zh-Hans", "zh-Hant"}) {
        Cabinet cabinet({.place = route::Records{}, .language = language});
        const auto walk_down = [&](int rows) {
            cabinet.wait(1);
            for (int row = 0; row < rows; ++row) {
                EXPECT_THAT(cabinet.faults(), testing::IsEmpty());
                cabinet.tap(Key::Down);
            }
        };
        cabinet.tap(Key::Left);
        walk_down(achievement_ids.size());
        for (const Route& place : std::vector<Route>{route::Title{}, route::Settings{}}) {
            cabinet.director.go(place);
            walk_down(8);
        }
        for (int tab = 0; tab < 2; ++tab) {
            cabinet.tap(Key::E);
            walk_down(7);
        }
    }
}

}  // namespace
}  // namespace sg
