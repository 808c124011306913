// Gauntlet's simulated players.
#include <gmock/gmock.h>

#include <set>

#include "lab/gauntlet/content_arguments.hpp"
#include "lab/gauntlet/drafting.hpp"
#include "lab/gauntlet/survey.hpp"
#include "lab/gauntlet/tactics.hpp"

namespace sg::lab {
namespace {

using gauntlet::Card;
using gauntlet::FightRound;
using gauntlet::Move;

class SimulatedGauntlet : public testing::Test {
protected:
    // A fight with the first enemy, after these throws of its own against the player's rock.
    static gauntlet::RunView after(const gauntlet::Content& rules, std::string_view throws) {
        gauntlet::Run run(rules, {});
        run.play({Move::Kind::Go});
        gauntlet::RunView view = run.view();
        for (const char letter : throws) {
            const Exchange exchange{Throw::Rock, all_throws[std::string_view("RPS").find(letter)]};
            view.fight.rounds.push_back({exchange, exchange.outcome()});
        }
        return view;
    }

    Throw readers_throw(gauntlet::RunView view) const {
        view.hero.skills.back().wait = 1;  // or it would arm first
        const VisibleContent visible(content);
        return all_throws[GauntletPlayer(visible, {}, 1).next_move(view).value];
    }

    gauntlet::Content content = load_content_argument(SG_SOURCE_DIR "/assets/gauntlet");
};

TEST_F(SimulatedGauntlet, EveryEnemysHabitCanBeReadFromEightRounds) {
    Rng rng(1, Stream::SimulatedPlayer);
    for (const gauntlet::Enemy& enemy : content.enemies) {
        if (enemy.is_oracle()) continue;
        std::vector<FightRound> rounds;
        Mean read;
        for (int played = 0; played < 30; ++played) {
            std::optional<Throw> sign;
            if (enemy.habit.shows_sign()) sign = all_throws[rng.below(3)];
            const Exchange throws{all_throws[rng.below(3)],
                                  habitual_throw(enemy.habit, rounds, Throw::Paper, sign)};
            if (played >= ObservedFight::remembered)
                read.add(read_habit({std::span(rounds).last(ObservedFight::remembered), played,
                                     sign})[index_of(throws.machine)] > 0.5);
            rounds.push_back({throws, throws.outcome(), sign});
        }
        EXPECT_GT(read.value(), 0.8) << enemy.id;
    }
}

TEST_F(SimulatedGauntlet, TheReaderStartsKnowingNothing) {
    EXPECT_THAT(read_habit({}), testing::Each(testing::DoubleNear(1.0 / 3, 1e-9)));
    EXPECT_TRUE(VisibleContent(content).content.enemies.empty());
}

TEST_F(SimulatedGauntlet, TheReaderRemembersOnlyEightRounds) {
    for (const std::string recent : {"RPPSRSSP", "SRPRRSPP", "PSRSPPRR"})
        for (const std::string earlier : {"PPPPPPPPPPPP", "SSSSSSSSSSSS", "RPSRPSRPSRPS"})
            EXPECT_EQ(readers_throw(after(content, earlier + recent)),
                      readers_throw(after(content, "RRRRRRRRRRRR" + recent)));
}

TEST_F(SimulatedGauntlet, TheReaderPassesOverAFeintAndCannotSeeCunning) {
    gauntlet::RunView view = after(content, "PPPPS");
    view.fight.rounds.back().feint = true;
    view.fight.rounds.push_back(view.fight.rounds.front());
    view.fight.foe.cunning = 100;
    EXPECT_EQ(readers_throw(view), Throw::Scissors);
}

TEST_F(SimulatedGauntlet, TheReaderRepeatsItselfAtTheOracleAndThenTurnsTheProphecy) {
    gauntlet::RunView view = after(content, "PPP");
    view.fight.foe.enemy = content.acts.back().boss;
    EXPECT_EQ(readers_throw(view), Throw::Rock);
    view.fight.prophecy = Throw::Rock;
    EXPECT_EQ(readers_throw(view), Throw::Scissors);
}

TEST_F(SimulatedGauntlet, ARuledOutThrowIsNotFeared) {
    gauntlet::RunView view = after(content, "");
    view.fight.ruled_out = Throw::Scissors;
    EXPECT_EQ(best_throw(content, view.hero, view.fight, {1, 1, 1}), Throw::Paper);
}

TEST_F(SimulatedGauntlet, ALastingCardIsWorthMoreThanABriefOneAndACurseLessThanNone) {
    gauntlet::RunView view = after(content, "");
    const int damage = find_affix(content, "damage");
    view.offer.cards = {{Card::Kind::Affix, 0, damage},
                        {Card::Kind::Affix, 0, damage, 5},
                        {Card::Kind::Affix, 0, find_affix(content, "rust")}};
    const std::vector<double> gains = card_gains(content, view, {});
    EXPECT_GT(gains[0], gains[1]);
    EXPECT_GT(gains[1], 0);
    EXPECT_LT(gains[2], 0);
}

TEST_F(SimulatedGauntlet, TheRockPlayerThrowsNothingElse) {
    const Survey survey = survey_runs(content, {.style = {PlayStyle::Kind::Rock, false}});
    std::set<int> throws;
    for (const Move& move : survey.first_moves)
        if (move.kind == Move::Kind::Throw) throws.insert(move.value);
    EXPECT_EQ(throws, std::set{index_of(Throw::Rock)});
}

TEST_F(SimulatedGauntlet, BannedAffixesAreNeitherDraftedNorWon) {
    content.acts.resize(1);
    const int kept = find_affix(content, "padding");
    for (int affix = 0; affix < std::ssize(content.affixes); ++affix)
        if (affix != kept) content = with_ban(content, affix);
    for (gauntlet::Enemy& enemy : content.enemies) enemy.inflicts.reset();
    for (gauntlet::Skill& skill : content.skills) skill.grants.reset();
    const Survey survey = survey_runs(content, {.style = {.drafts_well = false}});
    gauntlet::Run run(content, survey.first_setup);
    std::set<int> held;
    for (const Move& move : survey.first_moves) {
        run.play(move);
        for (const gauntlet::HeldSkill& skill : run.view().hero.skills)
            for (const gauntlet::Attached& attached : skill.affixes) held.insert(attached.affix);
    }
    EXPECT_EQ(held, std::set{kept});
}

TEST_F(SimulatedGauntlet, AFightThatCannotEndIsGivenUp) {
    for (gauntlet::Skill& skill : content.skills)
        skill = {.base = {0, 1, 100, 0}, .effects = {{.rule = gauntlet::Rule::Guard, .amount = 100}}};
    for (gauntlet::Affix& affix : content.affixes) affix.boon = false;
    EXPECT_EQ(survey_runs(content, {.style = {PlayStyle::Kind::Random}}).first_moves.back().kind,
              Move::Kind::GiveUp);
}

}  // namespace
}  // namespace sg::lab
