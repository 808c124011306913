// Gauntlet's simulated players.
#include <gmock/gmock.h>

#include <set>

#include "lab/gauntlet/content_arguments.hpp"
#include "lab/gauntlet/drafting.hpp"
#include "lab/gauntlet/survey.hpp"
#include "lab/gauntlet/travel.hpp"
#include "store/gauntlet/content.hpp"
#include "support/small_gauntlet.hpp"

namespace sg::lab {
namespace {

using gauntlet::Card;
using gauntlet::Move;
using gauntlet::Stake;
using Who = PlayStyle::Kind;

// The small Gauntlet, with stakes that differ and an enemy that always throws one of the three throws.
gauntlet::Content players_content() {
    const ScratchFolder folder;
    gauntlet::write_small_gauntlet(folder);
    folder.write("habits.toml",
                 R"(habit = [{ id = "honest", throws = "sign" }, { id = "rock", throws = "rock" },
        { id = "paper", throws = "paper" }, { id = "scissors", throws = "scissors" }])");
    folder.write("affixes.toml", R"(affix = [
        { id = "damage", rarity = "common", boon = true, effects = [{ stat = "damage", rate = 60 }] },
        { id = "padding", rarity = "common", effects = [{ rule = "guard", amount = 35 }] },
        { id = "rust", rarity = "common", nature = "curse", effects = [{ stat = "damage", rate = -40 }] }])");
    gauntlet::Content content = gauntlet::load_content(folder.path());
    content.enemies[0].forms = {{.family = {1, 2, 3}}};
    for (int slot = 0; slot < gauntlet::Content::first_special; ++slot) content.skills[slot].base.damage = 60;
    content.balance.tie_blow = 70;
    content.balance.timed_chance = 50;
    const auto set_terms = [&](Stake stake, int dealt, int taken) {
        content.balance.stakes[static_cast<int>(stake)] = {.dealt = dealt, .taken = taken, .suspicion = 1};
    };
    set_terms(Stake::Quiet, 50, 40);
    set_terms(Stake::Triple, 300, 100);
    set_terms(Stake::Heavy, 100, 250);
    set_terms(Stake::Shield, 0, 75);
    return content;
}

class SimulatedGauntlet : public testing::Test {
protected:
    // A long fight, with no special, whose warm-up is no evidence.
    SimulatedGauntlet() {
        gauntlet::Run run(content, gauntlet::RunSetup{});
        run.play({Move::Kind::Go});
        view = run.view();
        view.hero.skills.pop_back();
        fight = {.foe = {.health = 2000, .max_health = 2000, .damage = 10},
                 .track = {Stake::Plain},
                 .habit_since = gauntlet::Fight::warm_ups};
        begin_fight(content, view.hero, fight);
    }

    // Adds rounds in which the enemy threw rock.
    void after(std::initializer_list<Throw> mine) {
        for (const Throw thrown : mine)
            fight.history.push_back({{thrown, Throw::Rock}, judge(thrown, Throw::Rock)});
    }

    Move move_of(Who who) const { return GauntletPlayer(content, {who}, 1).next_move(view); }

    bool wins_exposed(Who who, int suspicion, std::vector<Stake> track) {
        fight.exposed = 0;
        fight.suspicion = suspicion;
        fight.track = std::move(track);
        return move_of(who) == Move{Move::Kind::Throw, index_of(Throw::Paper)};
    }

    int add_relic(gauntlet::Effect effect) {
        content.relics.push_back({.id = "tried", .effects = {effect}});
        return static_cast<int>(content.relics.size()) - 1;
    }

    gauntlet::Content content = players_content();
    gauntlet::RunView view;
    gauntlet::Fight& fight = view.fight;
};

TEST_F(SimulatedGauntlet, TheHistoryAndTheHintsNarrowTheCards) {
    EXPECT_EQ(possible_cards(content, fight), Cards(0b111));
    fight.ruled_out = Throw::Paper;
    EXPECT_EQ(possible_cards(content, fight), Cards(0b101));
    after({Throw::Rock});
    EXPECT_EQ(possible_cards(content, fight), Cards(0b001));
}

TEST_F(SimulatedGauntlet, TheWarmUpNarrowsTheCards) {
    fight.habit_since = gauntlet::Fight::warm_ups - 1;
    fight.history.back().throws.machine = Throw::Scissors;
    EXPECT_EQ(possible_cards(content, fight), Cards(0b100));
}

TEST_F(SimulatedGauntlet, ThePlannerCallsOnceOneCardIsLeft) {
    EXPECT_EQ(move_of(Who::Planner).kind, Move::Kind::Throw);
    after({Throw::Rock});
    EXPECT_EQ(move_of(Who::Planner), (Move{Move::Kind::Call, 0}));
}

TEST_F(SimulatedGauntlet, TheNoviceCallsOnlyAfterThreeRounds) {
    after({Throw::Paper, Throw::Scissors});
    EXPECT_EQ(move_of(Who::Novice).kind, Move::Kind::Throw);
    after({Throw::Scissors});
    EXPECT_EQ(move_of(Who::Novice), (Move{Move::Kind::Call, 0}));
}

TEST_F(SimulatedGauntlet, TheNoviceHeedsAFullMeterAndAvoidsACatchWhenItGuesses) {
    content.tricks = {{.has_catch = true}, {}};
    fight.tricks = gauntlet::Tricks{0, 0, 1};
    EXPECT_EQ(move_of(Who::Novice), (Move{Move::Kind::Throw, index_of(Throw::Scissors)}));
    EXPECT_TRUE(wins_exposed(Who::Novice, 1, {Stake::Plain}));
    EXPECT_FALSE(wins_exposed(Who::Novice, 2, {Stake::Triple}));
}

TEST_F(SimulatedGauntlet, ATrickCanMakeThePlannerGiveUpAWin) {
    EXPECT_TRUE(wins_exposed(Who::Planner, 0, {Stake::Plain}));
    content.tricks = {
        {.effects = {{.trigger = gauntlet::Trigger::Round, .rule = gauntlet::Rule::Toll, .amount = 30}}}, {}};
    fight.tricks = gauntlet::Tricks{1, 0, 1};
    EXPECT_FALSE(wins_exposed(Who::Planner, 0, {Stake::Plain}));
}

TEST_F(SimulatedGauntlet, TheLaterStakesDecideWhichRoundThePlannerGivesUp) {
    EXPECT_FALSE(wins_exposed(Who::Planner, 1, {Stake::Plain, Stake::Triple, Stake::Heavy}));
    EXPECT_TRUE(wins_exposed(Who::Planner, 1, {Stake::Plain, Stake::Quiet, Stake::Triple}));
}

TEST_F(SimulatedGauntlet, TheReaderTakesAWinThatThePlannerTurnsDown) {
    EXPECT_FALSE(wins_exposed(Who::Planner, 2, {Stake::Shield, Stake::Triple, Stake::Heavy}));
    EXPECT_TRUE(wins_exposed(Who::Reader, 2, {Stake::Shield, Stake::Triple, Stake::Heavy}));
}

TEST_F(SimulatedGauntlet, TheRoutineGivesUpTheThirdRoundWhateverItsStake) {
    after({Throw::Rock});
    EXPECT_TRUE(wins_exposed(Who::Routine, 0, {Stake::Triple}));
    after({Throw::Rock});
    EXPECT_FALSE(wins_exposed(Who::Routine, 0, {Stake::Triple}));
    EXPECT_TRUE(wins_exposed(Who::Planner, 0, {Stake::Triple}));
}

TEST_F(SimulatedGauntlet, ThePlannerArmsItsSpecialAtOnceSinceNoStakeMultipliesIt) {
    view.hero = new_hero(content);
    fight.exposed = 0;
    fight.track = {Stake::Plain, Stake::Triple};
    EXPECT_EQ(move_of(Who::Planner), (Move{Move::Kind::Arm, 3}));
}

TEST_F(SimulatedGauntlet, ThePlannerRaisesTheStakeOfARoundThatItWillWin) {
    fight.gadgets.back() = 1;
    fight.exposed = 0;
    fight.track = {Stake::Quiet, Stake::Plain, Stake::Plain};
    EXPECT_EQ(move_of(Who::Planner), (Move{Move::Kind::Use, 3}));
}

TEST_F(SimulatedGauntlet, TheCycleMovesOnAStepAfterALoss) {
    after({Throw::Rock});
    EXPECT_EQ(move_of(Who::Cycle).value, index_of(Throw::Paper));
    after({Throw::Scissors});
    EXPECT_EQ(move_of(Who::Cycle).value, index_of(Throw::Paper));
}

TEST_F(SimulatedGauntlet, ALastingCardIsWorthMoreThanABriefOneAndACurseLessThanNone) {
    const int damage = find_affix(content, "damage");
    view.offer.cards = {{Card::Kind::Affix, 0, damage},
                        {Card::Kind::Boon, 0, damage, 5},
                        {Card::Kind::Affix, 0, find_affix(content, "rust")}};
    const std::vector<double> gains = card_gains(content, view, {});
    EXPECT_GT(gains[0], gains[1]);
    EXPECT_GT(gains[1], 0);
    EXPECT_LT(gains[2], 0);
}

TEST_F(SimulatedGauntlet, ARelicIsWorthMoreBesideOneThatItMultiplies) {
    const int flat = add_relic({.modifier = {.stat = gauntlet::Stat::TrueDamage, .flat = 100}});
    const int rate = add_relic({.modifier = {.stat = gauntlet::Stat::TrueDamage, .rate = 100}});
    view.offer.cards = {{Card::Kind::Relic, 0, rate}};
    const double alone = card_gains(content, view, {}).front();
    view.hero.relics = {flat};
    EXPECT_GT(card_gains(content, view, {}).front(), 2 * alone);
}

TEST_F(SimulatedGauntlet, AlwaysAndNeverOverrideWhatARelicIsWorth) {
    const int good = add_relic({.modifier = {.rate = 100}});
    const int bad = add_relic({.modifier = {.rate = -50}});
    view.phase = gauntlet::Phase::Offer;
    view.hero.rerolls = 0;
    view.offer.cards = {{Card::Kind::Relic, 0, good}, {Card::Kind::Relic, 0, bad}};
    EXPECT_EQ(move_of(Who::Planner), (Move{Move::Kind::Pick, 0}));
    EXPECT_EQ(GauntletPlayer(content, {.always = bad}, 1).next_move(view), (Move{Move::Kind::Pick, 1}));
    EXPECT_EQ(GauntletPlayer(content, {.never = good}, 1).next_move(view), Move{Move::Kind::Skip});
}

TEST_F(SimulatedGauntlet, AnEventIsAnsweredByWhatItsTellMakesLikely) {
    content.events = {
        {.cases = {{3, 1}, {1, 1}, {5, 2}},
         .choices = {{0, {{.coins = 40}, {}, {}}}, {0, {{.coins = 20}}}, {999, {{.coins = 5000}}}}}};
    view.event = {.tell = 1};
    EXPECT_EQ(best_event_choice(content, view, {}), 0);
    view.event = {.tell = 2};
    EXPECT_EQ(best_event_choice(content, view, {}), 1);
}

TEST_F(SimulatedGauntlet, EveryDoorThatAllowsParIsOpened) {
    content = load_content_argument(SG_SOURCE_DIR "/assets/gauntlet");
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        gauntlet::RunState state = opening_state(content, {.seed = seed});
        state.act = static_cast<int>(seed % content.acts.size());
        state.map[0][0].stop = gauntlet::Stop::Vault;
        gauntlet::Run run(content, state);
        run.play({Move::Kind::Go});
        const gauntlet::VaultStop& vault = run.view().vault;
        while (run.view().phase == gauntlet::Phase::Vault) ASSERT_TRUE(run.play(best_vault_move(vault)));
        EXPECT_TRUE(vault.safe.status == VaultStatus::Won || vault.doors[vault.chamber].spare < 0) << seed;
    }
}

TEST_F(SimulatedGauntlet, TheRockPlayerThrowsNothingElse) {
    std::set<int> throws;
    const Survey survey = survey_runs(content, {.style = {Who::Rock, false}});
    for (const Move& move : survey.first.moves)
        if (move.kind == Move::Kind::Throw) throws.insert(move.value);
    EXPECT_EQ(throws, std::set{index_of(Throw::Rock)});
}

TEST_F(SimulatedGauntlet, BannedAffixesAreNotOffered) {
    const int kept = find_affix(content, "padding");
    for (int affix = 0; affix < std::ssize(content.affixes); ++affix)
        if (affix != kept) content = with_ban(content, affix);
    std::set<int> offered;
    Rng rng(1, Stream::Loot);
    for (int deals = 0; deals < 30; ++deals) {
        deal(view.offer, content, view.hero, {}, rng);
        for (const Card& card : view.offer.cards)
            if (card.kind <= Card::Kind::Boon) offered.insert(card.entry);
    }
    EXPECT_EQ(offered, std::set{kept});
}

TEST_F(SimulatedGauntlet, TheRelicTableMatchesPlayingAlwaysAndNeverInFull) {
    content.acts[0].floors = {{gauntlet::Stop::Fight}, {gauntlet::Stop::Boss}};
    for (gauntlet::Enemy& enemy : content.enemies)
        enemy.health = content.is_boss(static_cast<int>(&enemy - content.enemies.data())) ? 50'000 : 1;
    content.balance.relic_chance = 100;
    content.relics.clear();
    const int relic = add_relic(
        {.trigger = gauntlet::Trigger::FightStart, .rule = gauntlet::Rule::Blast, .amount = 99'999});
    SurveyPlan plan{.style = {Who::Random}, .runs = 20};
    const RelicFigures figures = survey_relics(content, plan).front();
    EXPECT_GT(figures.always.sum, figures.never.sum + 5);
    plan.style.always = relic;
    EXPECT_EQ(figures.always.sum, survey_runs(content, plan).wins.sum);
    plan.style = {.kind = Who::Random, .never = relic};
    EXPECT_EQ(figures.never.sum, survey_runs(content, plan).wins.sum);
}

}  // namespace
}  // namespace sg::lab
