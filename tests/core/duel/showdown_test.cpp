#include <gmock/gmock.h>

#include "core/duel/duel.hpp"

namespace sg {
namespace {

// Plays rounds that end as `results` says (w, l or d, for the player), and returns the stake of each.
std::vector<int> stakes_of(Duel& duel, std::string_view results) {
    std::vector<int> stakes;
    stakes.reserve(results.size());
    for (const char result : results) {
        const int steps = static_cast<int>(std::string_view("dwl").find(result));
        const int shown = duel.match().stake;
        stakes.push_back(duel.play(shifted(duel.locked_throw(), steps), {}).stake);
        EXPECT_EQ(stakes.back(), shown);
    }
    return stakes;
}

TEST(Showdown, TwoRightCallsRaiseTheStakeForWhoeverWinsTheNextRound) {
    Duel sprung("random", Format::Showdown, 1);
    EXPECT_THAT(stakes_of(sprung, "llww"), testing::ElementsAre(1, 1, 4, 1));
    EXPECT_EQ(sprung.match().score, (Score{5, 2}));

    Duel caught("random", Format::Showdown, 1);
    EXPECT_THAT(stakes_of(caught, "llll"), testing::ElementsAre(1, 1, 4, 4));
    EXPECT_EQ(caught.match().score, (Score{0, 10}));
    EXPECT_EQ(caught.match().winner(), Side::Machine);
    EXPECT_EQ(caught.match().stake, 1);
}

TEST(Showdown, ADrawEndsTheRunOfRightCallsAndTheRaise) {
    Duel duel("random", Format::Showdown, 1);
    EXPECT_THAT(stakes_of(duel, "ldlldw"), testing::ElementsAre(1, 1, 1, 1, 4, 1));
    EXPECT_EQ(duel.match().score, (Score{1, 3}));
}

TEST(Showdown, ANewMatchDropsTheRaise) {
    Duel duel("random", Format::Showdown, 1);
    stakes_of(duel, "ll");
    duel.start_match(Format::Showdown);
    EXPECT_THAT(stakes_of(duel, "ll"), testing::Each(1));
}

TEST(Showdown, NoOtherFormatRaisesTheStake) {
    for (const Format format : {Format::BestOf5, Format::FirstTo10, Format::Endless}) {
        Duel duel("random", format, 1);
        EXPECT_THAT(stakes_of(duel, "lll"), testing::Each(1));
    }
}

TEST(Showdown, ItEarnsACrownAndSoDoesFirstToTen) {
    EXPECT_EQ(parse_format("showdown"), Format::Showdown);
    EXPECT_TRUE((Match{.opponent = "cycle", .format = Format::Showdown, .score = {12, 9}}).climbs_ladder());
    EXPECT_TRUE((Match{.opponent = "cycle", .format = Format::FirstTo10, .score = {10, 9}}).climbs_ladder());
}

}  // namespace
}  // namespace sg
