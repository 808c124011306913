// Gauntlet's lobby, summary, collection and past runs, by scripted input.
#include <gmock/gmock.h>

#include "scenes/cabinet.hpp"
#include "scenes/gauntlet/lobby/collection_entries.hpp"
#include "support/any_move.hpp"

namespace sg::gauntlet {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

struct BetweenRuns : testing::Test {
    explicit BetweenRuns(const std::string& language = "en")
        : cabinet({.place = route::GauntletLobby{}, .language = language}) {}

    LiveGauntlet& live() { return cabinet.session.gauntlet(); }
    std::string words() { return cabinet.look().words(); }
    void show(const Route& place, float seconds = 1.1F) {
        cabinet.session.settle();
        cabinet.director.go(place);
        cabinet.wait(seconds);
    }
    void make(const Move& move) {
        live().play(move);
        cabinet.session.settle();
    }
    void give_up_seed(std::uint64_t seed) {
        ASSERT_TRUE(live().start_seeded(0, seed));
        make({Move::Kind::GiveUp});
    }
    // Always throws Rock, which no run survives.
    void die() {
        Rng rng(1, Stream::SimulatedPlayer);
        for (live().start_seeded(0, 5); live().in_progress();)
            make(live().view().phase == Phase::Fight && live().view().fight.confiscated != Throw::Rock
                     ? Move{Move::Kind::Throw}
                     : any_move(live().view(), rng));
    }

    Cabinet cabinet;
};

TEST_F(BetweenRuns, ALockedTierSaysHowToOpenItAndDoesNotStart) {
    cabinet.tap({Button::Down, Button::Right});
    EXPECT_THAT(words(), HasSubstr("Win a run on tier 1 to open it."));
    cabinet.tap({Button::Up, Button::South});
    EXPECT_FALSE(live().has_run());
    cabinet.tap({Button::Down, Button::Left, Button::Up, Button::South});
    EXPECT_EQ(cabinet.scene(), "map");
}

TEST_F(BetweenRuns, AClickOnAGlovesPortraitChoosesIt) {
    constexpr Vec2 second_portrait{836, 382};
    EXPECT_THAT(words(), Not(HasSubstr("Grifter")));
    cabinet.send(PointerChanged{PointerChanged::Kind::Pressed, second_portrait});
    cabinet.send(PointerChanged{PointerChanged::Kind::Released, second_portrait});
    EXPECT_THAT(words(), HasSubstr("Grifter"));
}

TEST_F(BetweenRuns, ARunUnderWayAndTheDailyAreBothOnOffer) {
    live().start_seeded(0, 5);
    show(route::GauntletLobby{});
    cabinet.click_on("lobby.daily");
    EXPECT_EQ(live().view().setup.kind, RunKind::Daily);
    show(route::GauntletLobby{});
    EXPECT_THAT(words(), HasSubstr("Continue your run Continue the Daily"));
    cabinet.click_on("lobby.continue");
    EXPECT_EQ(cabinet.scene(), "map");
    EXPECT_EQ(live().view().setup.seed, 5U);
}

TEST_F(BetweenRuns, ALostRunNamesItsKillerAndTheHabitAndOnePressGoesAgain) {
    die();
    show(route::Gauntlet{});
    const RunResult result = live().progress().history.at(0);
    EXPECT_THAT(words(), HasSubstr(cabinet.text("enemy." + result.killer) + " got the better of you"));
    EXPECT_THAT(words(),
                HasSubstr("The habit that you missed " + cabinet.text("habit." + result.killer_habit)));
    EXPECT_THAT(words(), HasSubstr("Unlocks"));
    cabinet.tap(Button::South);
    EXPECT_EQ(cabinet.scene(), "map");
    EXPECT_EQ(live().view().setup.kind, RunKind::Fresh);
}

TEST_F(BetweenRuns, MashingNeverLeavesTheSummary) {
    give_up_seed(5);
    show(route::Gauntlet{}, 0.1F);
    for (int press = 0; press < 12; ++press) {
        cabinet.tap(press % 2 == 0 ? Button::South : Button::East);
        cabinet.wait(0.3F);
    }
    EXPECT_EQ(cabinet.scene(), "run_summary");
    cabinet.wait(0.6F);
    cabinet.tap(Button::East);
    EXPECT_EQ(cabinet.scene(), "gauntlet_lobby");
}

TEST_F(BetweenRuns, TheCollectionShowsOnlyWhatHasBeenMet) {
    cabinet.click_on("menu.bestiary");
    cabinet.wait(0.5F);
    EXPECT_THAT(words(), HasSubstr("Not met yet"));
    EXPECT_THAT(words(), Not(HasSubstr("Dummy")));
    live().start_fresh(0);
    make({Move::Kind::Go});
    show(route::Bestiary{});
    EXPECT_THAT(words(), HasSubstr("Dummy Met 1 · Beaten 0 Habits still to meet"));
    make({Move::Kind::SetHealth, 1});
    for (int round = 0; live().view().phase == Phase::Fight; ++round) make({Move::Kind::Throw, round % 3});
    show(route::Bestiary{});
    EXPECT_THAT(words(),
                HasSubstr(cabinet.text("habit." + *live().progress().bestiary.at("dummy").habits.begin())));
    cabinet.click_on("collection.tab.feats");
    cabinet.wait(0.5F);
    EXPECT_THAT(words(), HasSubstr("Not earned yet"));
}

TEST_F(BetweenRuns, AFeatNamesWhatItUnlocksAndALockedEntryNamesItsFeat) {
    const Content content{.skills = {{"laser"}},
                          .feats = {{"old_hand", Feat::Scope::Runs}},
                          .relics = {{.id = "odd_coin", .feat = 0}, {.id = "free_coin"}},
                          .gloves = {{.id = "odd_mitt", .feat = 0}}};
    const auto last_line = [&](CollectionTab tab) {
        return collection_entries(cabinet.text, content, {}, tab).at(0).lines.back().text;
    };
    EXPECT_EQ(last_line(CollectionTab::Feats), "Unlocks Odd mitt, Odd coin");
    EXPECT_EQ(last_line(CollectionTab::Relics), "Feat \"Old hand\": Finish a run");
    EXPECT_EQ(last_line(CollectionTab::Gloves), "Feat \"Old hand\": Finish a run");
}

TEST_F(BetweenRuns, APastRunsSeedIsPlayedAgainUnlessARunIsUnderWay) {
    for (std::uint64_t seed = 1; seed <= 11; ++seed) give_up_seed(seed);
    show(route::GauntletLobby{});
    cabinet.click_on("past_runs.heading");
    cabinet.tap({Button::Right, Button::Down, Button::Down});
    cabinet.wait(0.5F);
    EXPECT_THAT(words(), HasSubstr("Tier 1, seed 1 "));
    cabinet.tap({Button::Up, Button::South});
    EXPECT_EQ(cabinet.scene(), "map");
    EXPECT_EQ(live().view().setup, (RunSetup{RunKind::Seeded, 2}));
    show(route::PastRuns{});
    cabinet.click_on("past_runs.blocked");
    EXPECT_EQ(cabinet.scene(), "past_runs");
}

struct BetweenRunsLayout : BetweenRuns, testing::WithParamInterface<std::string> {
    BetweenRunsLayout() : BetweenRuns(GetParam()) {}

    void expect_sound_steps(Button button, std::size_t steps) {
        for (std::size_t step = 0; step < steps; ++step) {
            EXPECT_THAT(cabinet.faults(), IsEmpty()) << cabinet.scene() << ", step " << step;
            cabinet.tap(button);
        }
    }
};

TEST_P(BetweenRunsLayout, EveryChoiceAndEntryIsWhole) {
    const Content& content = live().content();
    cabinet.wait(0.5F);
    for (const std::size_t choices : {content.tiers.size(), content.gloves.size(), 1UL}) {
        cabinet.tap(Button::Down);
        expect_sound_steps(Button::Right, choices);
    }
    show(route::Title{}, 0.5F);
    die();
    show(route::Gauntlet{});
    expect_sound_steps(Button::Down, 1);
    show(route::Title{}, 0.5F);
    Rng rng(2, Stream::SimulatedPlayer);
    live().start_seeded(0, 6);
    for (int relic = 0; relic < std::ssize(content.relics); ++relic) make({Move::Kind::AddRelic, relic});
    while (live().view().act == 0) make(any_move(live().view(), rng));
    show(route::GauntletLobby{});
    expect_sound_steps(Button::Down, 3);
    make({Move::Kind::GiveUp});
    for (const Route& place : std::vector<Route>{route::Gauntlet{}, route::PastRuns{}}) {
        show(place);
        expect_sound_steps(Button::Down, 2);
    }
    show(route::Bestiary{});
    for (const std::size_t entries : {content.enemies.size(), content.acts.size(), content.relics.size(),
                                      content.gloves.size(), content.events.size(), content.feats.size()}) {
        expect_sound_steps(Button::Right, entries);
        cabinet.tap(Button::RightShoulder);
        cabinet.wait(0.6F);
    }
}

INSTANTIATE_TEST_SUITE_P(Languages, BetweenRunsLayout, testing::Values("en", "zh-Hans", "zh-Hant"));

}  // namespace
}  // namespace sg::gauntlet
