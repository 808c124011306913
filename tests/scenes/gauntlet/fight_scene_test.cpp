#include "scenes/gauntlet/open_fight.hpp"
#include "store/gauntlet/content.hpp"

namespace sg::gauntlet {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

const FightSetup only_rock{.family = "'only_rock'"};

TEST(FightScene, EachThrowShowsItsTrickWhichExplainsItselfAndIsTakenByAClick) {
    OpenFight game({.family = "'only_rock'", .tricks = true});
    EXPECT_THAT(game.words(), testing::AllOf(HasSubstr("+2 max health"), HasSubstr("-1 suspicion"),
                                             HasSubstr("Costs 7 health")));
    const Tricks tricks = game.fight().tricks.value();
    const Rect barbed = fight_area::trick(static_cast<int>(std::ranges::find(tricks, 2) - tricks.begin()));
    game.point_at(barbed);
    EXPECT_THAT(game.words(), HasSubstr("with a catch, if you make this throw now: Lose 7 health"));
    EXPECT_THAT(game.cabinet.faults(), IsEmpty());
    game.click(barbed);
    game.cabinet.wait(2);
    EXPECT_EQ(game.view().last_turn.value().blow.toll, 7);
}

TEST(FightScene, AMarkIsExplainedAndPassingItIsAnnounced) {
    OpenFight game({.marks = true});
    game.point_at(fight_area::mark({.from_health = 99}));
    EXPECT_THAT(game.words(), HasSubstr("At 396 health it takes a new habit"));
    game.play(shifted(game.fight().history.back().throws.machine, 1));
    EXPECT_THAT(game.words(), testing::AllOf(HasSubstr("NEW HABIT!"), HasSubstr("keeps its suspicion")));
    EXPECT_THAT(game.cabinet.faults(), IsEmpty());
}

TEST(FightScene, ASpecialsDamageCountsWhatTheEnemysLowHealthAdds) {
    OpenFight game({.rules = "{ stat = 'damage', rate = 100, when = 'finishing' }", .marks = true});
    game.make({Move::Kind::SetHealth, 120});
    game.point_at(fight_area::skill(Content::first_special));
    EXPECT_THAT(game.words(), HasSubstr("add up to 200 damage"));
}

TEST(FightScene, ACallThatWouldReachAMarkSaysSo) {
    OpenFight game({.marks = true});
    game.cabinet.tap(Key::Right);
    EXPECT_THAT(game.words(), HasSubstr("but reaches a mark: it takes a new habit"));
}

TEST(FightScene, AKeyboardCallsACardWithTwoPressesAndIsToldTheStakesFirst) {
    OpenFight game;
    const int habit = index_of(game.scout());
    game.cabinet.tap(Key::Right);
    for (int step = 0; step < habit; ++step) game.cabinet.tap(Key::Down);
    EXPECT_THAT(game.words(),
                HasSubstr("Right exposes it and deals 20; next round it deals less. Wrong costs 8 health."));
    game.cabinet.tap(Key::Enter);
    game.cabinet.wait(0.1F);
    EXPECT_THAT(game.words(), HasSubstr("Press again"));
    EXPECT_EQ(game.fight().exposed, std::nullopt);
    game.cabinet.tap(Key::Enter);
    game.cabinet.wait(1);
    EXPECT_EQ(game.fight().exposed, habit);
    EXPECT_EQ(game.view().last_turn->blow.dealt, 20);
    EXPECT_THAT(game.words(), HasSubstr("EXPOSED!"));
    EXPECT_NE(game.cabinet.look().find_text("?"), nullptr);  // the player still works out its throw
    EXPECT_EQ(game.heard(Sound::HabitFound), 1U);
}

TEST(FightScene, MovingToAnotherCardNeedsTwoPressesAgain) {
    OpenFight game;
    game.cabinet.tap({Key::Right, Key::Enter, Key::Down, Key::Enter});
    game.cabinet.wait(0.1F);
    EXPECT_FALSE(game.view().last_turn.has_value());
}

TEST(FightScene, APadArmsWithOnePressAndThrowsWhateverHasTheFocus) {
    OpenFight game(only_rock);
    game.cabinet.tap(Button::South);
    game.cabinet.wait(0.1F);
    EXPECT_EQ(game.fight().armed, Content::first_special);
    EXPECT_NE(game.cabinet.look().find_text("110"), nullptr);
    game.cabinet.tap({Button::StickRight, Button::North});
    game.cabinet.wait(2);
    EXPECT_EQ(game.view().last_turn->blow.dealt, 110);
    EXPECT_EQ(game.heard(Sound::Laser), 1U);
    game.cabinet.tap(Button::StickLeft);
    EXPECT_THAT(game.words(), HasSubstr("Ready in 9 rounds"));
}

TEST(FightScene, AMouseArmsUsesAGadgetAndThrows) {
    OpenFight game(only_rock);
    game.make({Move::Kind::AddRelic, 3});
    game.go_to_next_fight();
    game.click(fight_area::skill(Content::first_special));
    game.click(fight_area::gadget(0));
    EXPECT_EQ(game.fight().stake(), Stake::Triple);
    game.click(fight_area::skill(index_of(Throw::Paper)));
    EXPECT_EQ(game.view().last_turn->blow.fired, Content::first_special);
}

TEST(FightScene, AWrongCallStrikesOffItsCardAndNamesNoHabit) {
    OpenFight game;
    const int wrong = index_of(shifted(game.scout(), 1));
    game.call_card(wrong);
    EXPECT_THAT(game.words(), HasSubstr("It cost you 8 health"));
    EXPECT_THAT(game.words(), Not(HasSubstr("habit was")));
    const int health = game.view().hero.health;
    game.call_card(wrong);
    EXPECT_EQ(game.view().hero.health, health);
}

TEST(FightScene, TwoFightsThatDifferOnlyInTheirHabitLookTheSame) {
    const FightSetup alike{.family = "'only_rock', 'wary'"};
    const FightFiles files(alike);
    const Content content = load_content(files.path());
    // After this warm-up, one habit throws rock and the other paper.
    const std::vector<FightRound> warm_up{{{Throw::Rock, Throw::Rock}},
                                          {{Throw::Paper, Throw::Rock}, Outcome::Win}};
    const auto seed_that_throws = [&](Throw wanted) {
        for (std::uint64_t seed = 0;; ++seed) {
            sg::gauntlet::Run run(content, RunSetup{.seed = seed});
            run.play({Move::Kind::Go});
            if (run.view().fight.history != warm_up) continue;
            run.play({Move::Kind::Throw});
            if (run.view().fight.history.back().throws.machine == wanted) return seed;
        }
    };
    OpenFight first({.family = alike.family, .seed = seed_that_throws(Throw::Rock)});
    OpenFight second({.family = alike.family, .seed = seed_that_throws(Throw::Paper)});
    for (const Key key : {Key::Right, Key::Enter, Key::Down, Key::Down, Key::Left, Key::Left, Key::Up}) {
        EXPECT_EQ(first.cabinet.look().transcript(), second.cabinet.look().transcript());
        first.cabinet.tap(key);
        second.cabinet.tap(key);
    }
    EXPECT_NE(first.scout(), second.scout());
}

TEST(FightScene, ForetellingShowsTheRealThrowOnAFeint) {
    OpenFight game({.rules = "{ rule = 'foretell' }"});
    const Throw habitual = game.scout();
    game.call_card(index_of(habitual));
    game.make({Move::Kind::SetStake, static_cast<int>(Stake::Feint)});
    // Only the picture in this round's cell is at this height.
    const std::string art = "gestures/" + std::string(id_of(thrown_at(Stake::Feint, habitual)));
    EXPECT_THAT(game.cabinet.look().transcript(), testing::ContainsRegex(art + " [0-9.]+ 354 "));
}

TEST(FightScene, TheMeterWarnsBeforeItFillsAndThenTheOldHabitIsNamed) {
    OpenFight game;
    const Throw theirs = game.scout();
    while (game.fight().suspicion < 2) {
        EXPECT_THAT(game.words(), Not(HasSubstr("A win fills it!")));
        game.play(counter_to(theirs));
    }
    EXPECT_THAT(game.words(), HasSubstr("A win fills it!"));
    game.play(counter_to(theirs));
    EXPECT_THAT(game.words(), HasSubstr("IT'S ONTO YOU!"));
    EXPECT_THAT(game.words(), HasSubstr("Its habit was: Only " + std::string(id_of(theirs))));
    EXPECT_EQ(game.heard(Sound::Noticed), 1U);
}

TEST(FightScene, AHitIsPaidOutInRisingStepsBeforeTheEnemyLosesHealth) {
    OpenFight game(only_rock);
    game.make({Move::Kind::AddRelic, OpenFight::first_charm});
    game.make({Move::Kind::AddRelic, OpenFight::first_charm + 1});
    game.cabinet.tap(Key::Digit2);
    game.cabinet.wait(0.9F);
    for (const char* step : {"Paper +10", "Charm 4 +5", "Charm 5 +7"}) {
        EXPECT_THAT(game.words(), testing::AllOf(HasSubstr(step), HasSubstr("400 / 400")));
        game.cabinet.wait(0.33F);
    }
    game.cabinet.wait(1);
    EXPECT_THAT(game.words(), HasSubstr("378 / 400"));
    EXPECT_THAT(game.cabinet.audio.pitches_of(Sound::Tally), ElementsAre(0, 2, 4));
}

TEST(FightScene, APressSkipsToTheTotalAndArmsNothing) {
    OpenFight game(only_rock);
    game.make({Move::Kind::AddRelic, OpenFight::first_charm});
    game.cabinet.tap(Key::Digit2);
    game.cabinet.wait(0.9F);
    game.cabinet.tap(Key::Enter);
    EXPECT_THAT(game.words(), testing::AllOf(HasSubstr(" 15 ROUND WON"), Not(HasSubstr("Paper +10"))));
    game.cabinet.wait(1);
    EXPECT_EQ(game.heard(Sound::Tally), 1U);
    EXPECT_EQ(game.fight().armed, std::nullopt);
}

TEST(FightScene, EveryFastThrowCountsAndIsShown) {
    OpenFight game(only_rock);
    game.cabinet.tap(Key::Digit2);
    game.cabinet.wait(0.9F);
    game.cabinet.tap({Key::Digit2, Key::Digit3, Key::Digit2});
    game.cabinet.wait(3);
    EXPECT_THAT(game.words(), testing::AllOf(HasSubstr("370 / 400"), HasSubstr("92 / 100")));
}

TEST(FightScene, NothingOfARoundShowsUntilItIsSaved) {
    OpenFight game(only_rock);
    game.cabinet.tap(Key::Digit2);
    game.cabinet.wait_unsaved(2);
    EXPECT_THAT(game.words(), HasSubstr("400 / 400"));
    game.cabinet.wait(2);
    EXPECT_THAT(game.words(), HasSubstr("390 / 400"));
}

TEST(FightScene, ABlowThatWouldKillIsMarkedBothWays) {
    OpenFight game;
    EXPECT_EQ(game.cabinet.look().find_art("icons/skull"), nullptr);
    EXPECT_EQ(game.cabinet.look().find_text("KO"), nullptr);
    game.make({Move::Kind::SetHealth, 10});
    game.make({Move::Kind::SetDamage, 100});
    EXPECT_NE(game.cabinet.look().find_art("icons/skull"), nullptr);
    EXPECT_NE(game.cabinet.look().find_text("KO"), nullptr);
    game.cabinet.tap(Key::Right);
    EXPECT_THAT(game.words(), HasSubstr("Wrong KILLS YOU"));
}

TEST(FightScene, AKnockoutShowsItsCoinsBesideWhatItCosts) {
    OpenFight game({.tricks = true, .overkill = true});
    game.make({Move::Kind::SetHealth, 1});
    EXPECT_THAT(game.words(), testing::ContainsRegex(" -7 \\+[0-9]+ "));
}

TEST(FightScene, TheLastBlowIsPaidOutBeforeTheFightIsCalledWon) {
    OpenFight game(only_rock);
    game.make({Move::Kind::SetHealth, 10});
    game.cabinet.tap(Key::Digit2);
    game.cabinet.wait(0.8F);
    EXPECT_THAT(game.words(), testing::AllOf(HasSubstr("Paper +10"), Not(HasSubstr("habit was"))));
    game.cabinet.wait(0.5F);
    EXPECT_THAT(game.words(), HasSubstr("Its habit was: Only rock. You win 10 coins."));
}

TEST(FightScene, CrowdedChipsKeepTheCountsOfThoseThatEndFirst) {
    const HeldSkill held{.affixes = {{0}, {1, 20}, {2, 1}, {3, 12}, {1, 2}, {2, 20}}};
    std::vector<bool> counted;
    for (const Rect area : fight_area::chips(held, 0)) counted.push_back(area.w > chip_height);
    EXPECT_THAT(counted, testing::ElementsAre(false, false, true, true, true, false));
}

TEST(FightScene, ATimedChipFallsOff) {
    OpenFight game(only_rock);
    game.make({Move::Kind::AddAffix, 0, 1, 1});
    const float resting = game.cabinet.look().find_art("affixes/crit")->box.y;
    game.cabinet.play("r");
    EXPECT_GT(game.cabinet.look().find_art("affixes/crit")->box.y, resting);
    game.cabinet.wait(1);
    EXPECT_EQ(game.cabinet.look().find_art("affixes/crit"), nullptr);
    EXPECT_EQ(game.heard(Sound::ChipOff), 1U);
}

TEST(FightScene, AConfiscatedThrowIsMarkedAndRefused) {
    OpenFight game({.family = "'only_rock'", .rules = "{ rule = 'confiscate' }"});
    EXPECT_THAT(game.words(), HasSubstr("It takes your winning throw away"));
    game.play(Throw::Paper);
    EXPECT_THAT(game.words(), HasSubstr("Paper Taken"));
    game.play(Throw::Paper);
    EXPECT_EQ(game.fight().rounds().size(), 1U);
    EXPECT_EQ(game.heard(Sound::Deny), 1U);
}

TEST(FightScene, UnderReversedRulesRockWinsAgainstPaper) {
    OpenFight game({.rules = "{ rule = 'reversed' }"});
    EXPECT_THAT(game.words(), HasSubstr("Rock Win 10 Draw -2 Lose -8"));
    EXPECT_THAT(game.cabinet.look().transcript(), HasSubstr("gestures/paper 33.5 563.5"));
}

TEST(FightScene, AmnesiaShowsOnlyTheLastRound) {
    OpenFight game({.family = "'only_rock'", .rules = "{ rule = 'amnesia' }"});
    game.play(Throw::Rock);
    game.play(Throw::Scissors);
    EXPECT_THAT(game.words(), HasSubstr("It You 2 3 "));
}

TEST(FightScene, ABossEntersWithItsRuleAndFallsBeforeTheRunEnds) {
    OpenFight game(
        {.family = "'only_rock'", .rules = "{ rule = 'amnesia' }", .floors = R"("fight", "boss")"});
    game.go_to_next_fight();
    EXPECT_THAT(game.words(), testing::StartsWith("The Warden The history shows only the last round"));
    game.make({Move::Kind::SetHealth, 1});
    game.play(Throw::Paper);
    EXPECT_THAT(game.words(), HasSubstr("KNOCKOUT"));
    EXPECT_EQ(game.heard(Sound::BossEnters) + game.heard(Sound::BossDown), 2U);
    game.cabinet.wait(3);
    EXPECT_NE(game.cabinet.scene(), "fight");
}

TEST(FightScene, AFirstRunBringsThePartsInOverThreeFights) {
    OpenFight game(
        {.floors = R"("fight", "fight", "fight", "fight", "boss")", .lessons = true, .tricks = true});
    EXPECT_THAT(game.words(), testing::AllOf(HasSubstr("second warm-up throw"), Not(HasSubstr("Quiet")),
                                             Not(HasSubstr("Call")), Not(HasSubstr("Suspicion"))));
    game.go_to_next_fight();
    EXPECT_THAT(game.words(), testing::AllOf(HasSubstr("each round has a stake"), HasSubstr("Call its habit"),
                                             Not(HasSubstr("Suspicion"))));
    game.go_to_next_fight();
    EXPECT_THAT(game.words(), testing::AllOf(HasSubstr("wins raise its suspicion"),
                                             HasSubstr("Suspicion 0 / 3"), Not(HasSubstr("Costs 7 health"))));
    game.go_to_next_fight();
    EXPECT_THAT(game.words(),
                testing::AllOf(HasSubstr("deals a trick to each throw"), HasSubstr("Costs 7 health")));
}

}  // namespace
}  // namespace sg::gauntlet
