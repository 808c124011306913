#include <gmock/gmock.h>

#include "scenes/cabinet.hpp"
#include "session/gauntlet/words.hpp"
#include "support/run_walk.hpp"

namespace sg::gauntlet {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

// A cabinet at the first fight of a run.
class FirstFight : public testing::Test {
protected:
    FirstFight() {
        cabinet.tap(Key::Enter);
        cabinet.wait(0.6F);
        cabinet.tap(Key::Enter);
        cabinet.wait(0.6F);
    }

    LiveGauntlet& live() { return cabinet.session.gauntlet(); }
    const RunView& view() { return live().view(); }
    void make(const Move& move) {
        ASSERT_TRUE(live().play(move));
        cabinet.wait(0.1F);
    }
    void win_the_fight() {
        make({Move::Kind::SetDamage, 0});
        make({Move::Kind::SetHealth, 1});
        for (Rng rng(1, Stream::Map); view().phase == Phase::Fight;)
            cabinet.play(std::string(1, "rps"[rng.below(3)]));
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

TEST_F(FirstFight, GivingUpLeadsToTheSummaryAndASignedScore) {
    cabinet.tap({Key::Escape, Key::Down, Key::Enter});
    cabinet.wait(0.1F);
    cabinet.tap(Key::Enter);
    cabinet.wait(1);
    cabinet.click_on("menu.sign_run");
    ASSERT_EQ(cabinet.scene(), "initials");
    cabinet.send(TextTyped{"zed"});
    cabinet.tap(Key::Enter);
    cabinet.director.go(route::GauntletLobby{});
    cabinet.tap(Key::Up);
    cabinet.wait(1);
    EXPECT_NE(cabinet.look().find_text("ZED"), nullptr);
}

TEST_F(FirstFight, LeavingForTheTitleKeepsTheRun) {
    cabinet.tap({Key::Digit1, Key::Escape});
    cabinet.click_on("menu.title");
    cabinet.click_on("menu.gauntlet");
    cabinet.click_on("lobby.continue");
    cabinet.wait(1);
    EXPECT_EQ(cabinet.scene(), "fight");
    EXPECT_EQ(view().fight.round(), 2);
}

TEST_F(FirstFight, DescriptionsHaveTheRightSignUnitAndDuration) {
    const Content novel{
        .affixes = {{.id = "cold_snap", .effects = {{.when = When::AfterTie, .modifier = {Stat::Crit, 5}}}},
                    {.id = "quick", .effects = {{.modifier = {Stat::Cooldown, 0, -25}}}}}};
    const Words words(cabinet.text, novel);
    EXPECT_EQ(words.describe({1, 2}), "Cooldown -25% for 2 rounds");
    EXPECT_EQ(words.describe({1, 1}), "Cooldown -25% for 1 round");
    EXPECT_EQ(words.describe({1}), "Cooldown -25%, permanent");
    EXPECT_EQ(words.affix_name(0), "Cold snap");
    EXPECT_EQ(words.effects(0), "After a draw: Crit multiplier +0.05");
}

TEST(GauntletLobby, APadEntersASeed) {
    Cabinet cabinet({.place = route::GauntletLobby{}});
    cabinet.tap({Button::Down, Button::Down, Button::Down, Button::Down, Button::South});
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

TEST(GauntletByPad, AWholeRunIsWon) {
    Cabinet cabinet({.place = route::Title{}});
    LiveGauntlet& live = cabinet.session.gauntlet();
    const Recording recording = recorded_run();
    live.start_seeded(0, recording.seed);
    cabinet.director.go(route::Gauntlet{});
    follow_recording(live.content(), recording,
                     [&](const std::vector<Button>& buttons, const RunView& before, const RunView& after) {
                         if (testing::Test::HasFatalFailure()) return;
                         for (const Button button : buttons) cabinet.tap(button);
                         cabinet.wait(0.05F);
                         ASSERT_EQ(live.view().checksum(), after.checksum())
                             << scene_for(before) << " in act " << before.act + 1;
                         for (int wait = 0; wait < 40 && cabinet.scene() != scene_for(after); ++wait)
                             cabinet.wait(0.2F);
                     });
    EXPECT_EQ(live.view().phase, Phase::Won);
    EXPECT_EQ(cabinet.scene(), "run_summary");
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

TEST_P(GauntletLayout, EveryEntryIsNamedAndEveryEnemyHasAFace) {
    const Content& content = cabinet.session.gauntlet().content();
    const auto expect_named = [&](const std::string& group, const auto& entries) {
        for (const auto& entry : entries)
            EXPECT_TRUE(cabinet.text.entries().contains(group + entry.id)) << entry.id;
    };
    expect_named("affix.", content.affixes);
    expect_named("enemy.", content.enemies);
    expect_named("habit.", content.habits);
    expect_named("skill.", content.skills);
    expect_named("relic.", content.relics);
    for (const Enemy& enemy : content.enemies)
        EXPECT_TRUE(cabinet.look().has_art("faces/" + enemy.id + "/head")) << enemy.id;
    for (const Relic& relic : content.relics)
        EXPECT_TRUE(relic.build.empty() || cabinet.text.find("build.name." + relic.build)) << relic.build;
}

INSTANTIATE_TEST_SUITE_P(Languages, GauntletLayout, testing::Values("en", "zh-Hans", "zh-Hant"));

}  // namespace
}  // namespace sg::gauntlet
