#include "lab/duel/fit.hpp"

#include <gmock/gmock.h>

#include <sstream>

#include "core/oracle/oracle.hpp"
#include "lab/duel/fit_people.hpp"
#include "lab/duel/fitted_files.hpp"
#include "support/scratch_folder.hpp"

namespace sg::lab {
namespace {

// Players who always take the same step from their last throw.
std::vector<RecordedGame> stepping_games(int count, int rounds, int step) {
    Rng rng(1, Stream::SimulatedPlayer);
    std::vector<RecordedGame> games(count);
    for (RecordedGame& game : games)
        for (Throw thrown = uniform_throw(rng); std::ssize(game) < rounds; thrown = shifted(thrown, step))
            game.push_back({thrown, uniform_throw(rng)});
    return games;
}

TEST(Fit, AHabitThatPeopleShareIsExpectedOfAStranger) {
    for (const int step : {1, 2}) {
        const prediction::PeopleWeights weights = fit_people(stepping_games(8, 15, step));
        Oracle oracle(weights);
        oracle.observe({Throw::Rock, Throw::Rock});
        EXPECT_EQ(prediction::likeliest(oracle.odds()), step);
    }
}

TEST(Fit, TheSameGamesGiveTheSameWeights) {
    const std::vector<RecordedGame> games = stepping_games(3, 15, 1);
    EXPECT_EQ(prediction::to_text(fit_people(games)), prediction::to_text(fit_people(games)));
}

TEST(OracleWeights, SurviveBeingWrittenAndRead) {
    const std::string text = prediction::to_text(prediction::shipped_people_weights());
    EXPECT_EQ(prediction::to_text(prediction::parse_people_weights(text)), text);
    EXPECT_THROW(prediction::parse_people_weights(text.substr(0, text.size() / 2)), std::invalid_argument);
}

TEST(Fit, CrossValidationScoresEveryGameOnce) {
    const ReplayScore score = cross_validate(stepping_games(5, 10, 1), 2).score;
    EXPECT_EQ(score.games, 5);
    EXPECT_EQ(score.overall.rounds, 50);
}

TEST(Fit, OneGameCannotBeCrossValidated) {
    EXPECT_THROW(cross_validate(stepping_games(1, 10, 1), 2), std::runtime_error);
}

TEST(Fit, WritesCreditedFilesThatTheOracleCanRead) {
    const ScratchFolder folder;
    folder.write("club.csv", "game,player,opponent\n1,r,p\n1,p,p\n1,s,r\n2,s,s\n2,r,p\n2,p,r\n");
    std::ostringstream out;
    run_fit({.files = {folder / "club.csv"}, .out = folder / "fitted", .credit = "The chess club"}, false,
            out);
    EXPECT_THAT(out.str(), testing::HasSubstr("cross-validated"));
    EXPECT_THAT(folder.read("fitted/people.txt"),
                testing::HasSubstr("2 games in club.csv.\n# The chess club\n"));
    EXPECT_NO_THROW(prediction::parse_people_weights(folder.read("fitted/people.txt")));
    EXPECT_NO_THROW(prediction::parse_percentiles(folder.read("fitted/percentiles.txt")));
}

}  // namespace
}  // namespace sg::lab
