#include <gmock/gmock.h>

#include "scenes/cabinet.hpp"
#include "scenes/widgets/labels.hpp"
#include "session/gauntlet/words.hpp"
#include "support/run_by_pad.hpp"

namespace sg::gauntlet {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

// A cabinet at the first fight of a run.
class FirstFight : public testing::Test {
protected:
    FirstFight() {
        cabinet.tap(Key::Enter);
        cabinet.wait(0.5F);
        cabinet.tap(Key::Enter);
        cabinet.wait(0.5F);
    }

    LiveGauntlet& live() { return cabinet.session.gauntlet(); }
    const RunView& view() { return live().view(); }
    int affix(std::string_view id) { return index_named(live().content().affixes, id).value(); }
    void make(const Move& move) {
        ASSERT_TRUE(live().play(move));
        cabinet.wait(0.1F);
    }
    // The first enemy never changes its throw.
    std::string winning_throw() {
        return {id_of(counter_to(view().fight.rounds.at(0).throws.machine)).front()};
    }
    void win_the_fight() {
        cabinet.play("r");
        make({Move::Kind::SetHealth, 1});
        cabinet.play(winning_throw());
    }

    Cabinet cabinet{{.place = route::GauntletLobby{}}};
};

TEST_F(FirstFight, ALowerDifficultyShowsAtOnceAndIsTakenOnTheNextScreenToo) {
    make({Move::Kind::SetDifficulty, 0});
    cabinet.wait(1);
    EXPECT_THAT(cabinet.look().words(),
                HasSubstr("Not " + std::string(id_of(view().fight.ruled_out.value()))));
    EXPECT_THAT(cabinet.look().words(), HasSubstr("(at 0%)"));
    EXPECT_THAT(cabinet.faults(), IsEmpty());
    win_the_fight();
    cabinet.wait(3);
    ASSERT_NE(cabinet.scene(), "fight");
    make({Move::Kind::SetDifficulty, 55});
    cabinet.wait(1);
    EXPECT_THAT(cabinet.look().words(), HasSubstr("(at 55%)"));
    EXPECT_THAT(cabinet.faults(), IsEmpty());
}

TEST_F(FirstFight, ShowsInRecordsWithTheWayToTheBestiary) {
    win_the_fight();
    make({Move::Kind::GiveUp});
    cabinet.director.go(route::Records{});
    cabinet.click_on("menu.gauntlet");
    cabinet.wait(1);
    EXPECT_THAT(cabinet.look().words(), HasSubstr("1 run 0% win rate Tier 1"));
    EXPECT_THAT(cabinet.faults(), IsEmpty());
    cabinet.tap(Key::Enter);
    EXPECT_EQ(cabinet.scene(), "bestiary");
}

TEST_F(FirstFight, EveryOpponentAndEnemyHasACuffOfItsOwn) {
    EXPECT_NE(cabinet.look().find_art("faces/dummy/cuff"), nullptr);
    std::vector<std::string> ids = opponent_ids();
    for (const Enemy& enemy : live().content().enemies) ids.push_back(enemy.id);
    for (const std::string& id : ids) EXPECT_TRUE(cabinet.look().has_art("faces/" + id + "/cuff")) << id;
}

TEST(Heist, ANumberThatTheScratchRulesOutCostsNothingAndIsNeverOffered) {
    Cabinet cabinet({.place = route::Title{}});
    LiveGauntlet& live = cabinet.session.gauntlet();
    const Recording recording = recorded_run();
    live.start_seeded(0, recording.seed);
    for (auto move = recording.moves.begin(); move->kind != Move::Kind::Guess; ++move) live.play(*move);
    cabinet.session.settle();
    cabinet.director.go(route::Gauntlet{});
    const RunView& view = live.view();
    int unfitting = view.vault.open.low;
    while (is_true_of(view.riddle, unfitting)) unfitting += 1;

    cabinet.send(TextTyped{std::to_string(unfitting)});
    cabinet.tap(Key::Enter);
    cabinet.wait(1);
    EXPECT_THAT(cabinet.look().words(), HasSubstr("does not fit the scratch"));
    EXPECT_TRUE(view.vault.attempts.empty());
    cabinet.tap(Key::Backspace);
    cabinet.tap({Button::South, Button::South});
    cabinet.wait(0.1F);
    EXPECT_TRUE(is_true_of(view.riddle, view.vault.attempts.at(0).guess));
}

TEST_F(FirstFight, TeachesReadingThenArming) {
    EXPECT_THAT(cabinet.look().words(), HasSubstr("Throw anything"));
    cabinet.play("r");
    EXPECT_THAT(cabinet.look().words(), HasSubstr("Every enemy has a habit"));
    cabinet.play(winning_throw());
    EXPECT_THAT(cabinet.look().words(), HasSubstr("Now arm Laser"));
    cabinet.tap(Key::Space);
    cabinet.wait(0.2F);
    EXPECT_THAT(cabinet.look().words(), HasSubstr("Laser is armed"));
}

TEST_F(FirstFight, TheFigureOnTheCardIsWhatTheWinDeals) {
    cabinet.play("r");
    cabinet.click_on("skill.laser");
    cabinet.wait(0.2F);
    const std::string before = cabinet.look().words();
    cabinet.play(winning_throw());
    EXPECT_EQ(view().last_round->blow.fired, Content::first_special);
    EXPECT_THAT(before, HasSubstr(" " + std::to_string(view().last_round->blow.dealt) + " "));
    EXPECT_THAT(cabinet.look().words(), HasSubstr("Laser dealt 100"));
}

TEST_F(FirstFight, NothingOfARoundShowsUntilItIsSaved) {
    cabinet.tap(Key::Digit2);
    cabinet.wait_unsaved(2);
    EXPECT_NE(cabinet.look().find_text("Round 1"), nullptr);
    cabinet.wait(1);
    EXPECT_NE(cabinet.look().find_text("Round 2"), nullptr);
}

TEST_F(FirstFight, EveryFastThrowCountsAndIsShown) {
    make({Move::Kind::SetHealth, 9999});
    cabinet.tap({Key::Digit1, Key::Digit2, Key::Digit3, Key::Digit1});
    cabinet.wait(2);
    EXPECT_NE(cabinet.look().find_text("Round 5"), nullptr);
}

TEST_F(FirstFight, ATimedChipCountsDownAndFallsOff) {
    make({Move::Kind::AddAffix, affix("explosion"), 1, 2});
    const float resting = cabinet.look().find_art("affixes/true_damage")->box.y;
    cabinet.play("r");
    EXPECT_EQ(view().hero.skills[1].affixes, (std::vector<Attached>{{affix("explosion"), 1}}));
    cabinet.tap(Key::Digit1);
    cabinet.wait(1);
    EXPECT_GT(cabinet.look().find_art("affixes/true_damage")->box.y, resting);
    EXPECT_EQ(cabinet.audio.pitches_of(Sound::ChipOff).size(), 1U);
    cabinet.wait(1);
    EXPECT_EQ(cabinet.look().find_art("affixes/true_damage"), nullptr);
}

TEST_F(FirstFight, AKnockoutOnTheThirdReadStillFillsTheBestiary) {
    cabinet.play("r");
    make({Move::Kind::SetHealth, 9999});
    while (reads_in_a_row(view().fight.rounds) < 2) cabinet.play(winning_throw());
    EXPECT_FALSE(live().progress().bestiary.at("dummy").habit_known);
    make({Move::Kind::SetHealth, 1});
    cabinet.play(winning_throw());
    EXPECT_TRUE(live().progress().bestiary.at("dummy").habit_known);
}

TEST(GauntletBoss, AChangeOfHabitIsToldInTheRoundThatCausesIt) {
    Cabinet cabinet({.place = route::GauntletLobby{}});
    LiveGauntlet& live = cabinet.session.gauntlet();
    const Recording recording = recorded_run();
    live.start_seeded(0, recording.seed);
    for (auto move = recording.moves.begin();
         live.view().fight.foe.rank != Stop::Boss || !live.view().fight.foe.wounded(); ++move) {
        ASSERT_TRUE(live.play(*move));
        cabinet.session.settle();
    }
    cabinet.director.go(route::Gauntlet{});
    cabinet.wait(0.5F);
    EXPECT_THAT(cabinet.look().words(), HasSubstr("Wounded"));
}

TEST_F(FirstFight, MashingThroughTheLastBlowTakesNoCard) {
    win_the_fight();
    while (cabinet.scene() == "fight") {
        cabinet.tap(Key::Enter);
        cabinet.wait(0.05F);
    }
    cabinet.tap(Key::Enter);
    cabinet.wait(1);
    EXPECT_EQ(cabinet.scene(), "offer");
    EXPECT_EQ(view().phase, Phase::Offer);
}

TEST_F(FirstFight, AMouseRerollsAndSkips) {
    win_the_fight();
    cabinet.wait(2);
    const int rerolls = view().hero.rerolls;
    const Vec2 at = cabinet.look().find_art("icons/dice")->box.centre();
    cabinet.send(PointerChanged{PointerChanged::Kind::Pressed, at});
    cabinet.wait(0.1F);
    EXPECT_EQ(view().hero.rerolls, rerolls - 1);
    cabinet.click_on("offer.skip");
    cabinet.wait(1);
    EXPECT_EQ(view().hero.rerolls, rerolls);
    EXPECT_EQ(cabinet.scene(), "map");
}

TEST_F(FirstFight, GivingUpLeadsToTheSummaryAndASignedScore) {
    cabinet.tap({Key::Escape, Key::Down, Key::Enter});
    cabinet.wait(0.1F);
    cabinet.tap(Key::Enter);
    cabinet.wait(1);
    cabinet.click_on("menu.sign_run");
    ASSERT_EQ(cabinet.scene(), "initials");
    cabinet.send(TextTyped{"zed"});
    cabinet.tap(Key::Enter);
    cabinet.click_on("menu.run_again");
    cabinet.wait(1);
    EXPECT_NE(cabinet.look().find_text("ZED"), nullptr);
}

TEST_F(FirstFight, LeavingForTheTitleKeepsTheRun) {
    cabinet.tap({Key::Digit1, Key::Escape});
    cabinet.click_on("menu.title");
    cabinet.click_on("menu.gauntlet");
    cabinet.click_on("lobby.continue");
    cabinet.wait(1);
    EXPECT_NE(cabinet.look().find_text("Round 2"), nullptr);
}

TEST_F(FirstFight, DescriptionsHaveTheRightSignUnitAndDuration) {
    const Words words(cabinet.text, live().content());
    EXPECT_EQ(words.describe({affix("cooldown"), 2}), "Cooldown -25% for 2 rounds");
    EXPECT_EQ(words.describe({affix("explosion")}), "True damage +25, permanent");
    EXPECT_EQ(words.describe({affix("crit"), 1}), "Crit multiplier +100% for 1 round");
    const Content novel{
        .affixes = {{.id = "cold_snap", .effects = {{.when = When::AfterTie, .modifier = {Stat::Crit, 5}}}}}};
    EXPECT_EQ(Words(cabinet.text, novel).affix_name(0), "Cold snap");
    EXPECT_EQ(Words(cabinet.text, novel).effects(0), "After a draw: Crit multiplier +0.05");
}

TEST(GauntletLobby, APadEntersASeed) {
    Cabinet cabinet({.place = route::GauntletLobby{}});
    cabinet.tap({Button::Down, Button::Down, Button::Down, Button::South});
    cabinet.tap({Button::Right, Button::South, Button::Down, Button::South, Button::South, Button::West});
    cabinet.tap({Button::Down, Button::Right, Button::South});
    EXPECT_EQ(cabinet.session.gauntlet().view().setup, (RunSetup{RunKind::Seeded, 27}));
}

TEST(GauntletLobby, AKeyboardTypesASeed) {
    Cabinet cabinet({.place = route::SeedEntry{}});
    cabinet.send(TextTyped{" ４2x"});
    cabinet.tap(Key::Enter);
    EXPECT_EQ(cabinet.session.gauntlet().view().setup.seed, 42U);
}

class GauntletLayout : public testing::TestWithParam<std::string> {
protected:
    void expect_sound(float seconds) {
        cabinet.wait_unsaved(seconds);
        EXPECT_THAT(cabinet.faults(), IsEmpty()) << "in " << cabinet.scene();
    }
    void expect_sound_pages(const Route& place, int pages) {
        cabinet.director.open(place);
        for (int page = 0; page < pages; ++page) {
            expect_sound(0.3F);
            cabinet.tap(std::holds_alternative<route::Bestiary>(place) ? Button::Right : Button::Down);
        }
        cabinet.director.close();
    }

    Cabinet cabinet{{.place = route::GauntletLobby{}, .language = GetParam()}};
};

TEST_P(GauntletLayout, EveryScreenOfAWholeRunIsWhole) {
    const Recording recording = recorded_run();
    LiveGauntlet& live = cabinet.session.gauntlet();
    expect_sound(0);
    expect_sound_pages(route::SeedEntry{}, 1);
    live.start_seeded(0, recording.seed);
    cabinet.director.go(route::Gauntlet{});
    // A screen opened on each state shows it at rest, with no animation to wait for.
    for (const Move& move : recording.moves) {
        ASSERT_TRUE(live.play(move));
        cabinet.session.settle();
        cabinet.director.go(route::Gauntlet{});
        cabinet.director.top().tweens().finish();
        if (!live.view().over()) expect_sound(0.27F);
    }
    expect_sound(3);
    expect_sound_pages(route::Build{}, Hero::most_skills);
    expect_sound_pages(route::Bestiary{}, static_cast<int>(live.content().enemies.size()));
    expect_sound_pages(route::GauntletLobby{}, 1);
}

TEST_P(GauntletLayout, EveryEntryIsNamedAndFitsItsPlaces) {
    const Content& content = cabinet.session.gauntlet().content();
    const Words words(cabinet.text, content);
    ProbeCanvas& canvas = cabinet.look();
    const auto lines = [&](const std::string& text, float width) {
        return wrapped(canvas, text, width, caption()).size();
    };
    for (int entry = 0; entry < std::ssize(content.affixes); ++entry) {
        const std::string& id = content.affixes[entry].id;
        EXPECT_TRUE(cabinet.text.entries().contains("affix." + id)) << id;
        EXPECT_LE(lines(words.describe({entry, 30}), 344), 4U) << id;  // on a card
        EXPECT_LE(lines(words.describe({entry, 30}), 560), 2U) << id;  // in the build
    }
    for (int entry = 0; entry < std::ssize(content.enemies); ++entry) {
        const std::string& id = content.enemies[entry].id;
        EXPECT_TRUE(cabinet.text.entries().contains("enemy." + id) &&
                    cabinet.text.entries().contains("habit." + id))
            << id;
        EXPECT_TRUE(canvas.has_art("faces/" + id + "/head")) << id;
        EXPECT_LE(lines(words.habit(entry), 264), 3U) << id;
    }
    for (const Skill& skill : content.skills)
        EXPECT_TRUE(cabinet.text.entries().contains("skill." + skill.id)) << skill.id;
}

INSTANTIATE_TEST_SUITE_P(Languages, GauntletLayout, testing::Values("en", "zh-Hans", "zh-Hant"));

}  // namespace
}  // namespace sg::gauntlet
