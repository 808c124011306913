// The Duel's difficulty across matches and launches, and the totals that are split by it.
#include <gtest/gtest.h>

#include "session/session.hpp"
#include "support/sample_rules.hpp"
#include "support/scratch_folder.hpp"
#include "support/throws.hpp"

namespace sg {
namespace {

struct DuelDifficulty : testing::Test {
    DuelDifficulty() { launch(); }
    void launch(Format format = Format::Endless, std::optional<int> flag = {}) {
        session.emplace(SessionSetup{.folders = player_folders(folder.path()),
                                     .opponent = "cycle",
                                     .format = format,
                                     .difficulty = flag});
    }
    void play(std::string_view throws) {
        for (const char letter : throws) duel().play(throw_lettered(letter));
        session->settle();
    }
    LiveDuel& duel() { return session->duel(); }
    int difficulty() { return duel().match().difficulty; }

    ScratchFolder folder;
    std::optional<Session> session;
};

TEST_F(DuelDifficulty, TheSliderAndMatchMeAreKeptButTheFlagIsNot) {
    duel().set_difficulty(40);
    duel().set_match_me(true);
    launch(Format::Endless, 10);
    EXPECT_EQ(difficulty(), 10);
    EXPECT_TRUE(duel().match_me());
    duel().set_match_me(false);
    launch();
    EXPECT_EQ(difficulty(), 40);
    EXPECT_FALSE(duel().match_me());
}

TEST_F(DuelDifficulty, AMatchForACrownStartsUntunedAndLeavesTheSettingsAlone) {
    duel().switch_opponent("learning");
    duel().set_difficulty(0);
    duel().set_match_me(true);
    duel().set_parameter(0, 999);
    EXPECT_EQ(duel().parameter(0), 30);
    const std::string seal = duel().locked_hash();
    duel().start_match(ladder_format);
    EXPECT_EQ(difficulty(), 100);
    EXPECT_EQ(duel().parameter(0), 10);
    EXPECT_EQ(duel().give_away(), std::nullopt);
    EXPECT_NE(duel().locked_hash(), seal);
    EXPECT_FALSE(duel().match_me());
    play("rrr");
    EXPECT_TRUE(duel().tuning_costs_crown());

    duel().start_match(Format::BestOf3);
    EXPECT_EQ(difficulty(), 0);
    EXPECT_TRUE(duel().match_me());
    EXPECT_FALSE(duel().tuning_costs_crown());
}

TEST_F(DuelDifficulty, OnceTheCrownIsWonTheLadderFormatUsesTheSetting) {
    duel().set_difficulty(40);
    launch(ladder_format);
    play("prsprsprsp");
    ASSERT_TRUE(session->records().has_beaten("cycle"));
    duel().start_match(ladder_format);
    EXPECT_EQ(difficulty(), 40);
}

TEST_F(DuelDifficulty, TheFlagHoldsForTheLadderMatchThatCameWithItAndForNoOther) {
    launch(ladder_format, 25);
    duel().start_match(ladder_format);
    EXPECT_EQ(difficulty(), 25);
    EXPECT_FALSE(duel().tuning_costs_crown());
    duel().switch_opponent("learning");
    duel().start_match(ladder_format);
    EXPECT_EQ(difficulty(), 100);
}

TEST_F(DuelDifficulty, MatchMeCarriesOnIntoTheNextMatchButNotIntoTheSetting) {
    duel().set_match_me(true);
    play("spr");
    EXPECT_EQ(difficulty(), 80);
    EXPECT_TRUE(duel().match().custom);
    EXPECT_EQ(duel().last_adjustment().value().id, "match_me.trail");
    EXPECT_EQ(duel().visit_rounds().back().difficulty, 100);
    duel().start_match(Format::BestOf3);
    EXPECT_EQ(difficulty(), 80);
    launch();
    EXPECT_EQ(difficulty(), 100);
}

TEST_F(DuelDifficulty, AGiveAwayIsTrueUnderAnyRules) {
    duel().set_difficulty(0);
    duel().switch_rules(shipped_rules("seven"));
    session->settle();
    for (int round = 0; round < 30; ++round) {
        const Throw given = duel().give_away().value();
        EXPECT_TRUE(duel().rules()->has(given));
        play("r");
        EXPECT_NE(duel().visit_rounds().back().throws.machine, given);
    }
}

TEST_F(DuelDifficulty, TotalsAreSplitByOpponentAndByBandInThisVisitAndTheNext) {
    play("p");
    duel().set_difficulty(99);
    play("rr");
    duel().set_difficulty(24);
    play("r");
    duel().set_difficulty(100);
    duel().switch_opponent("learning");
    play("p");
    for (int visit = 0; visit < 2; ++visit, launch()) {
        EXPECT_EQ(session->records().by_opponent(),
                  (std::map<std::string, Tally>{{"cycle", {2, 1, 1}}, {"learning", {0, 0, 1}}}));
        EXPECT_EQ(session->records().by_difficulty(),
                  (std::map<int, Tally>{{0, {0, 0, 1}}, {75, {1, 1, 0}}, {100, {1, 0, 1}}}));
    }
}

}  // namespace
}  // namespace sg
