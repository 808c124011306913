// The stakes track for two people, half time, and the habits that the Oracle gives away.
#include <gmock/gmock.h>

#include "core/versus/quirks.hpp"
#include "support/evenings.hpp"

namespace sg {
namespace {

using gauntlet::Stake;

// Plays classic throws, written as letters, for these stakes. The track repeats.
Bout staked_bout(const std::vector<RoundStake>& stakes, std::string_view lefts, std::string_view rights) {
    Bout bout{.rules = bare_classic_rules(), .format = Format::FirstTo10, .stakes = stakes};
    Picks picks;
    for (std::size_t at = 0; at < lefts.size(); ++at) {
        EXPECT_TRUE(picks.take(bout, 0, throw_lettered(lefts[at]))) << at;
        EXPECT_TRUE(picks.take(bout, 1, throw_lettered(rights[at]))) << at;
    }
    return bout;
}

QuirkCount left_quirk(const Bout& bout) {
    return strongest_quirk(*bout.rules, turns_in(bout, 0));
}

TEST(Stakes, EachHasItsPoints) {
    const auto score = [](RoundStake stake) { return staked_bout({stake}, "r", "p").score(); };
    EXPECT_EQ(score({Stake::Quiet}), (Score{0, 0}));
    EXPECT_EQ(score({Stake::Plain}), (Score{0, 1}));
    EXPECT_EQ(score({Stake::Shadow}), (Score{0, 2}));
    EXPECT_EQ(score({Stake::Triple}), (Score{0, 3}));
    EXPECT_EQ(score({Stake::Spotlight, Throw::Paper}), (Score{0, 3}));
    EXPECT_EQ(score({Stake::Spotlight, Throw::Rock}), (Score{0, 1}));
}

TEST(Stakes, ADrawScoresNothingAndUsesUpItsStake) {
    EXPECT_EQ(staked_bout({{Stake::Triple}, {Stake::Plain}}, "rr", "rs").score(), (Score{1, 0}));
}

TEST(Stakes, AWinningThrowIsSpentForOneRoundExceptInTheShadow) {
    Bout bout = staked_bout({{Stake::Quiet}}, "r", "s");
    EXPECT_EQ(bout.spent(0), Throw::Rock);
    EXPECT_EQ(bout.spent(1), std::nullopt);
    EXPECT_FALSE(Picks().take(bout, 0, Throw::Rock));
    EXPECT_FALSE(bout.picked[0]);
    EXPECT_EQ(staked_bout({{Stake::Plain}}, "rp", "sp").spent(0), std::nullopt);
    EXPECT_EQ(staked_bout({{Stake::Shadow}}, "r", "s").spent(0), std::nullopt);
    EXPECT_EQ(staked_bout({}, "r", "s").spent(0), std::nullopt);
}

TEST(Stakes, EverySevenRoundsHoldTheWholeDeck) {
    Rng rng(1, Stream::Loot);
    const std::vector<RoundStake> track = deal_stakes(*bare_classic_rules(), rng);
    ASSERT_EQ(track.size(), 42U);
    for (std::size_t first = 0; first < track.size(); first += 7) {
        std::vector<Stake> kinds;
        for (const RoundStake stake : std::span(track).subspan(first, 7)) kinds.push_back(stake.kind);
        EXPECT_THAT(kinds,
                    testing::UnorderedElementsAre(Stake::Plain, Stake::Plain, Stake::Quiet, Stake::Triple,
                                                  Stake::Spotlight, Stake::Spotlight, Stake::Shadow));
    }
}

TEST(HalfTime, ComesAfterTenRoundsOrAtSixPointsAndOnlyForStakes) {
    const std::string nine(9, 'r');
    EXPECT_FALSE(staked_bout({{}}, nine, nine).at_half_time());
    EXPECT_TRUE(staked_bout({{}}, nine + 'r', nine + 'r').at_half_time());
    EXPECT_FALSE(staked_bout({}, nine + 'r', nine + 'r').at_half_time());
    EXPECT_FALSE(staked_bout({{Stake::Shadow}, {Stake::Triple}}, "rr", "ss").at_half_time());
    EXPECT_TRUE(staked_bout({{Stake::Shadow}}, "rrr", "sss").at_half_time());
}

TEST(HalfTime, ComesExactlyOnceInEveryMatchAndBeforeItsEnd) {
    Rng rng(1, Stream::SimulatedPlayer);
    for (std::size_t match = 0; match < 100; ++match) {
        Bout bout = staked_bout(deal_stakes(*bare_classic_rules(), rng), "", "");
        Picks picks;
        int halves = 0;
        while (!bout.winner()) {
            halves += bout.at_half_time() ? 1 : 0;
            for (const int seat : both_seats) picks.take(bout, seat, guest_throw(bout, seat, match * 3, rng));
        }
        EXPECT_EQ(halves, 1);
        EXPECT_FALSE(bout.at_half_time());
    }
}

TEST(Quirks, AFavouriteGrowsFromLuckToAHunchToATell) {
    const auto after = [](std::size_t rocks) {
        return left_quirk(staked_bout({}, std::string(rocks, 'r'), std::string("rpsspr").substr(0, rocks)));
    };
    EXPECT_EQ(after(1).out_of, 0);
    EXPECT_EQ(after(2).certainty, Certainty::None);
    EXPECT_EQ(after(3).certainty, Certainty::Hunch);
    const QuirkCount tell = after(6);
    EXPECT_EQ(std::tie(tell.quirk, tell.favourite, tell.times, tell.out_of, tell.certainty),
              std::tuple(Quirk::Favourite, Throw::Rock, 6, 6, Certainty::Tell));
    EXPECT_NEAR(tell.chance, 1.0 / 729, 1e-12);
}

TEST(Quirks, AChangeThatTheRulesForcedIsNoEvidence) {
    const QuirkCount found = left_quirk(staked_bout({{Stake::Quiet}}, "rpsrsprpsprsr", "srpsprsrprsps"));
    EXPECT_NE(found.quirk, Quirk::Switches);
    EXPECT_EQ(left_quirk(staked_bout({}, "rpsrsprpsprsr", "rpsrsprpsprsr")).quirk, Quirk::Switches);
}

TEST(Quirks, AtMostOneRandomPlayerInTwentyIsSaidToHaveATell) {
    Rng rng(1, Stream::SimulatedPlayer);
    int tells = 0;
    for (int match = 0; match < 200; ++match) {
        Bout bout = staked_bout(deal_stakes(*bare_classic_rules(), rng), "", "");
        for (Picks picks; !bout.winner();)
            for (const int seat : both_seats) picks.take(bout, seat, guest_throw(bout, seat, 0, rng));
        tells += left_quirk(bout).certainty == Certainty::Tell ? 1 : 0;
    }
    EXPECT_LE(tells, 10);
}

}  // namespace
}  // namespace sg
