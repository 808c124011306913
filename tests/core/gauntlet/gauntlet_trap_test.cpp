// The traps of an exposed enemy: when they are live, what their odds are, and what springing one does.
#include <map>

#include "core/gauntlet/fight/traps.hpp"
#include "core/gauntlet/gauntlet_fight_fixture.hpp"

namespace sg::gauntlet {
namespace {

// The enemy is known to throw rock, so paper beats its habit and its feint is scissors.
struct GauntletTraps : GauntletFight {
    static constexpr int always_rock = 1;

    GauntletTraps() {
        content.traps = {trap_of(0, When::AfterWin), trap_of(1, When::Triple), trap_of(2, When::Scissors),
                         trap_of(2, When::Paper)};
        content.balance.trap_blow = 150;
        content.balance.disarm_cools = 2;
        fight.exposed = always_rock;
        fight.traps = Traps{{{{0}, {1}, {2}}}};
    }

    FeintOdds odds_at(Stake stake) {
        fight.track = {stake};
        aim_traps(content, hero, fight);
        return feint_odds(fight);
    }
};

TEST_F(GauntletTraps, EachMomentThatPassesIsStruckOffAndShortensTheOdds) {
    EXPECT_EQ(odds_at(Stake::Plain), (FeintOdds{0, 1}));
    win();
    EXPECT_EQ(odds_at(Stake::Triple), (FeintOdds{2, 3}));
    EXPECT_EQ(odds_at(Stake::Plain), (FeintOdds{1, 3}));
    win();
    EXPECT_EQ(odds_at(Stake::Plain), (FeintOdds{0, 1}));
    EXPECT_EQ(odds_at(Stake::Triple), (FeintOdds{1, 2}));
}

TEST_F(GauntletTraps, PassingBothFalseOnesDisarmsTheThirdAndCoolsTheSuspicion) {
    win(Stake::Spotlight);
    odds_at(Stake::Triple);
    EXPECT_FALSE(forecast(content, hero, fight, {Throw::Rock, Throw::Scissors}).disarmed);
    const Blow blow = win(Stake::Triple);
    EXPECT_EQ(std::tuple(blow.disarmed, blow.fills, blow.suspicion), std::tuple(true, false, 1));
    EXPECT_FALSE(fight.traps.has_value());
}

TEST_F(GauntletTraps, TheFeintBeatsTheThrowThatBeatsTheHabitUnderEitherRules) {
    EXPECT_EQ(odds_at(Stake::Triple), (FeintOdds{1, 3}));
    EXPECT_TRUE(springs_trap(fight, Throw::Scissors));
    content.enemies[0].forms[0].effects = {rule_effect(Rule::Reversed)};
    EXPECT_EQ(odds_at(Stake::Triple), (FeintOdds{2, 3}));
    EXPECT_TRUE(springs_trap(fight, Throw::Paper));
}

TEST_F(GauntletTraps, AFeintStakeLeavesThemAsleep) {
    win();
    EXPECT_EQ(odds_at(Stake::Feint), (FeintOdds{0, 1}));
    EXPECT_FALSE(lose(Stake::Feint).sprung);
    EXPECT_TRUE(fight.traps.has_value());
}

TEST_F(GauntletTraps, LosingToOneHurtsMoreAndCoolsNothingButIsNoEvidenceAgainstTheHabit) {
    win();
    odds_at(Stake::Plain);
    const Blow blow = lose();
    EXPECT_EQ(std::tuple(blow.sprung, blow.taken, blow.suspicion), std::tuple(true, 30, 1));
    EXPECT_FALSE(fight.traps.has_value());
    EXPECT_TRUE(fits_history(content, fight, always_rock));
}

TEST_F(GauntletTraps, BeatingOneCritsAndSetsOffWhatAFeintDoes) {
    hold({stat_effect(Stat::Damage, 0, 100, When::Feint)});
    odds_at(Stake::Triple);
    EXPECT_EQ(forecast(content, hero, fight, {Throw::Rock, Throw::Scissors}).dealt, 120);
    EXPECT_EQ(forecast(content, hero, fight, {Throw::Paper, Throw::Rock}).dealt, 60);
}

TEST_F(GauntletTraps, APeekIsAllowedOnlyInDoubtAndARuledOutThrowSettlesIt) {
    constexpr int peek = 1;
    fight.gadgets[peek] = 1;
    odds_at(Stake::Plain);
    EXPECT_FALSE(can_use(fight, peek));
    odds_at(Stake::Triple);
    EXPECT_TRUE(can_use(fight, peek));
    for (const auto& [thrown, odds] :
         {std::pair{Throw::Rock, FeintOdds{1, 1}}, {Throw::Paper, {1, 3}}, {Throw::Scissors, {0, 1}}}) {
        fight.ruled_out = thrown;
        EXPECT_EQ(feint_odds(fight), odds);
    }
}

TEST_F(GauntletTraps, TheyAreLaidWhereThePlayerHasBeenWinning) {
    win(Stake::Shadow);
    win(Stake::Shadow);
    Rng rng(1, Stream::Secret);
    int on_paper = 0;
    for (int deal = 0; deal < 1000; ++deal)
        on_paper += deal_traps(content, fight, rng).cards[2].trap == 3 ? 1 : 0;
    EXPECT_NEAR(on_paper, 750, 45);
}

TEST(GauntletTrapOdds, ACallNeverChangesTheThrowThatIsRuledOut) {
    Content content = plain_content();
    content.traps = {trap_of(0, When::AfterWin), trap_of(1, When::Plain), trap_of(2, When::Rock)};
    content.gloves[0].effects = {rule_effect(Rule::RuleOut)};
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        gauntlet::Run run(content, {.kind = RunKind::Seeded, .seed = seed});
        run.replay(parse_moves("go\nthrow 1\n"));
        const std::optional<Throw> before = run.view().fight.ruled_out;
        ASSERT_TRUE(before && run.play({Move::Kind::Call, 0}));
        EXPECT_EQ(run.view().fight.ruled_out, before) << seed;
    }
}

TEST(GauntletTrapOdds, TheOddsOnShowAreTheTrueOnes) {
    Content content = plain_content();
    content.traps = {trap_of(0, When::AfterWin), trap_of(1, When::Triple), trap_of(2, When::Rock)};
    content.enemies[0].forms[0].family = {0, 3};
    std::map<std::pair<int, int>, std::pair<int, int>> sprung_of_rounds;
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        gauntlet::Run run(content, {.kind = RunKind::Seeded, .seed = seed});
        Rng rng(seed, Stream::SimulatedPlayer);
        run.play({Move::Kind::Go});
        while (run.view().phase == Phase::Fight) {
            run.play({Move::Kind::Call, rng.below(2)});
            const FeintOdds odds = feint_odds(run.view().fight);
            if (!run.play({Move::Kind::Throw, rng.below(3)})) break;
            auto& [sprung, rounds] = sprung_of_rounds[{odds.live, odds.of}];
            sprung += run.view().last_turn.value().blow.sprung ? 1 : 0;
            rounds += 1;
        }
    }
    ASSERT_EQ(sprung_of_rounds.size(), 5U);
    for (const auto& [odds, counts] : sprung_of_rounds) {
        const bool sure = odds.second == 1;
        EXPECT_NEAR(1.0 * counts.first / counts.second, 1.0 * odds.first / odds.second, sure ? 0 : 0.08);
    }
}

}  // namespace
}  // namespace sg::gauntlet
