// A small guard on Gauntlet's balance. A win rate needs hundreds of runs, so this looks at rounds and fights,
// of which a few runs have many. docs/gauntlet.md gives the full measures.
#include <gmock/gmock.h>

#include "lab/gauntlet/content_arguments.hpp"
#include "lab/gauntlet/survey.hpp"

namespace sg::lab {
namespace {

Survey survey_of(PlayStyle::Kind kind, int runs, int acts) {
    gauntlet::Content content = load_content_argument(SG_SOURCE_DIR "/assets/gauntlet");
    content.acts.resize(acts);
    return survey_runs(content, {.style = {kind}, .runs = runs, .seed = 101});
}

double mean_over_fights(const Survey& survey, Mean EnemyFigures::* figure) {
    Mean all;
    for (const EnemyFigures& enemy : survey.enemies) {
        all.sum += (enemy.*figure).sum;
        all.count += (enemy.*figure).count;
    }
    return all.value();
}

// This takes whole runs, since in the first act the planner spends health on tricks that pay later.
TEST(GauntletBalance, PlanningRoundTheTrackPays) {
    const Survey planner = survey_of(PlayStyle::Kind::Planner, 24, 3);
    EXPECT_THAT(planner.declined.value(), testing::AllOf(testing::Ge(0.2), testing::Le(0.45)));
    EXPECT_THAT(mean_over_fights(planner, &EnemyFigures::rounds),
                testing::AllOf(testing::Ge(6), testing::Le(12)));
    for (const PlayStyle::Kind other : {PlayStyle::Kind::Reader, PlayStyle::Kind::Routine})
        EXPECT_GT(mean_over_fights(survey_of(other, 24, 3), &EnemyFigures::health_lost),
                  1.2 * mean_over_fights(planner, &EnemyFigures::health_lost))
            << gauntlet_player_ids[static_cast<int>(other)];
}

TEST(GauntletBalance, ThePlannerClearsTheFirstAct) {
    EXPECT_EQ(survey_of(PlayStyle::Kind::Planner, 6, 1).wins.value(), 1);
}

TEST(GauntletBalance, TheNoviceClearsTheFirstActInHalfOfItsRuns) {
    EXPECT_GE(survey_of(PlayStyle::Kind::Novice, 40, 1).wins.value(), 0.5);
}

TEST(GauntletBalance, ADrawCostsLessThanALossAgainstEveryEnemyAtEveryStake) {
    const gauntlet::Content content = load_content_argument(SG_SOURCE_DIR "/assets/gauntlet");
    const gauntlet::Hero hero = new_hero(content);
    for (const gauntlet::Enemy& enemy : content.enemies)
        for (std::size_t stake = 0; stake < gauntlet::stake_ids.size(); ++stake) {
            const gauntlet::Fight fight{.foe = {.health = 1, .max_health = 1, .damage = enemy.damage},
                                        .track = {static_cast<gauntlet::Stake>(stake)}};
            EXPECT_LT(forecast(content, hero, fight, {Throw::Rock, Throw::Rock}).taken,
                      forecast(content, hero, fight, {Throw::Rock, Throw::Paper}).taken)
                << enemy.id << " at " << gauntlet::stake_ids[stake];
        }
}

TEST(GauntletBalance, PressingTheThrowsInTurnSeldomClearsTheFirstAct) {
    EXPECT_LE(survey_of(PlayStyle::Kind::Cycle, 8, 1).wins.value(), 0.25);
}

}  // namespace
}  // namespace sg::lab
