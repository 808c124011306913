// The rules of the ladder's rivals, and which rungs are open.
#include "core/opponents/ladder.hpp"

#include <gtest/gtest.h>

#include "core/duel/duel.hpp"
#include "support/throws.hpp"

namespace sg {
namespace {

// Plays these throws, and returns the rival's.
std::string rival_replies(Duel& duel, std::string_view throws) {
    std::string replies;
    for (const char letter : throws)
        replies += letter_of(duel.play(throw_lettered(letter), {}).throws.machine);
    return replies;
}

Throw beat_locked_throw(Duel& duel) {
    return duel.play(counter_to(duel.locked_throw()), {}).throws.player;
}

TEST(Rivals, CopycatRepeatsThePlayersLastThrowAndBoomerangBeatsIt) {
    Duel copycat("copycat", Format::Endless, 1);
    EXPECT_EQ(rival_replies(copycat, "rsspr").substr(1), "rssp");
    Duel boomerang("boomerang", Format::Endless, 1);
    EXPECT_EQ(rival_replies(boomerang, "rsspr").substr(1), "prrs");
}

TEST(Rivals, SluggerKeepsAThrowUntilItHasLostWithItTwice) {
    Duel duel("slugger", Format::Endless, 1);
    EXPECT_EQ(rival_replies(duel, "srpsp"), "rrrrr");
    EXPECT_NE(duel.locked_throw(), Throw::Rock);
}

TEST(Rivals, SluggerShrugsOffOnlyTheRoundThatItHasJustLost) {
    Duel duel("slugger", Format::Endless, 1);
    rival_replies(duel, "p");
    EXPECT_EQ(duel.taunt().value_or(Taunt{}).id, "slugger_hit");
    rival_replies(duel, "s");
    EXPECT_FALSE(duel.taunt().has_value());
}

TEST(Rivals, TurncoatChangesPlanAtEveryThirdLossAndSaysSo) {
    Duel duel("turncoat", Format::Endless, 1);
    for (int losses = 1; losses <= 10; ++losses) {
        const Throw own = duel.locked_throw();
        const Throw players = beat_locked_throw(duel);
        const std::array plans{players, own, counter_to(players)};
        EXPECT_EQ(duel.locked_throw(), plans[losses / 3 % 3]) << losses;
        const std::array turns{"turncoat_copycat", "turncoat_slugger", "turncoat_boomerang"};
        EXPECT_EQ(duel.taunt().value_or(Taunt{}).id, losses % 3 == 0 ? turns[losses / 3 % 3] : "") << losses;
    }
}

TEST(Rivals, TurncoatRaisesWhenItTurns) {
    Duel duel("turncoat", Format::Showdown, 1);
    for (const int stake : {1, 1, raised_stake, 1}) {
        beat_locked_throw(duel);
        EXPECT_EQ(duel.match().stake, stake);
    }
}

TEST(Rivals, AfterTwoLossesBoomerangRaisesAndSendsTheLastThrowBack) {
    Duel duel("boomerang", Format::Showdown, 1);
    beat_locked_throw(duel);
    EXPECT_EQ(duel.match().stake, 1);
    const Throw last = beat_locked_throw(duel);
    EXPECT_EQ(duel.match().stake, raised_stake);
    EXPECT_EQ(duel.locked_throw(), last);
    EXPECT_EQ(duel.taunt().value_or(Taunt{}).about, last);
}

TEST(Rivals, TallyRaisesExactlyWhenItBeatsTheOverdueThrowThatItNames) {
    int raises = 0;
    for (int seed = 0; seed < 60; ++seed) {
        Duel duel("frequency", Format::Endless, seed);
        rival_replies(duel, "ssprrp");
        duel.start_match(Format::Showdown);
        const bool raised = duel.match().stake > 1;
        raises += raised ? 1 : 0;
        EXPECT_EQ(raised, duel.locked_throw() == Throw::Rock);
        EXPECT_EQ(duel.taunt().value_or(Taunt{}).id, raised ? "tally_sure" : "tally_overdue");
        EXPECT_EQ(duel.taunt().value_or(Taunt{}).about, Throw::Scissors);
    }
    EXPECT_NEAR(raises, 20, 10);
}

TEST(Rivals, TheUpperRungsNameAndBeatTheNextThrowOfACycle) {
    for (const char* id : {"boomerang", "turncoat", "peacock", "hound", "double"}) {
        SCOPED_TRACE(id);
        Duel duel(id, Format::Endless, 1);
        rival_replies(duel, "rsprs");
        EXPECT_NE(duel.taunt().value_or(Taunt{}).id, "routine");
        rival_replies(duel, "p");
        EXPECT_EQ(duel.taunt().value_or(Taunt{}).id, "routine");
        EXPECT_EQ(duel.taunt().value_or(Taunt{}).about, Throw::Rock);
        EXPECT_EQ(rival_replies(duel, "rsprr"), "prspr");
        EXPECT_NE(duel.taunt().value_or(Taunt{}).id, "routine");
    }
}

TEST(Rivals, PeacockLiesExactlyWhenItUsesABluffsWords) {
    Duel duel("peacock", Format::Endless, 1);
    Rng rng(1, Stream::SimulatedPlayer);
    int bluffs = 0;
    for (int round = 0; round < 200; ++round) {
        const Taunt said = duel.taunt().value_or(Taunt{});
        const bool bluff = said.id.starts_with("peacock_bluff");
        bluffs += bluff ? 1 : 0;
        const Throw thrown = duel.play(throw_at(rng.below(3)), {}).throws.machine;
        if (said.id == "routine") continue;
        EXPECT_EQ(thrown, shifted(said.about, bluff ? 2 : 0));
    }
    EXPECT_NEAR(bluffs, 104, 25);
}

TEST(Rivals, HoundRaisesOnAPairSeenThreeTimesAndCountersIt) {
    Duel duel("hound", Format::Showdown, 1);
    rival_replies(duel, "rprprp");
    EXPECT_EQ(duel.match().stake, 1);
    rival_replies(duel, "r");
    EXPECT_EQ(duel.match().stake, raised_stake);
    EXPECT_EQ(duel.locked_throw(), Throw::Scissors);
}

TEST(Rivals, TheDoubleTakesItsHabitsFromSavedRounds) {
    std::vector<Exchange> saved;
    saved.reserve(90);
    for (int round = 0; round < 90; ++round) saved.push_back({throw_at(round % 3), throw_at(round / 3 % 3)});
    Duel duel("double", Format::Endless, 1, bare_classic_rules(), saved);
    rival_replies(duel, "s");
    const std::string replies = rival_replies(duel, "srps");
    EXPECT_NE(std::string("rpsrps").find(replies), std::string::npos) << replies;
    EXPECT_EQ(duel.taunt().value_or(Taunt{}).id, "double_loop");
}

TEST(Ladder, ACrownOpensItsOwnRungAndTheNext) {
    const auto open_rungs = [](const std::vector<std::string>& beaten) {
        std::vector<int> rungs;
        for (const std::string_view id : ladder_ids)
            if (rung_is_open(id, beaten)) rungs.push_back(rung_of(id));
        return rungs;
    };
    EXPECT_EQ(open_rungs({}), std::vector{1});
    EXPECT_EQ(open_rungs({"cycle"}), (std::vector{1, 2}));
    EXPECT_EQ(open_rungs({"random", "frequency", "oracle"}), (std::vector{1, 6, 7, 11}));
    EXPECT_EQ(open_rungs({"double"}), (std::vector{1, 10}));
    EXPECT_EQ(open_rungs({ladder_ids.begin(), ladder_ids.end() - 1}).size(), ladder_ids.size());
}

TEST(Ladder, DiceyIsNotOnIt) {
    EXPECT_FALSE(rung_is_open("random", {}));
    const Match won{.opponent = "random", .format = ladder_format, .score = {10, 0}};
    EXPECT_FALSE(won.climbs_ladder());
}

}  // namespace
}  // namespace sg
