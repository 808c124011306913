#include "lab/duel/showdown.hpp"

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <sstream>

#include "lab/duel/showdown_survey.hpp"
#include "support/scratch_folder.hpp"

namespace sg::lab {
namespace {

TEST(ShowdownSurvey, OneTrapStopsWorkingButAChangingBaitDoesNot) {
    const ShowdownFigures trap = survey_showdowns(Gambler::FixedTrap, 6, 1);
    EXPECT_GT(trap.by_match.front().won, 0);
    for (int number = 3; number < showdowns_in_series; ++number) EXPECT_EQ(trap.by_match.at(number).won, 0);
    EXPECT_GT(survey_showdowns(Gambler::Baiter, 6, 1).overall.percent(), 40);
}

TEST(ShowdownSurvey, ARecordedPlayerWhoOnlyThrowsRockLosesAWholeSeries) {
    std::string csv = "game,player,opponent\n";
    for (int round = 0; round < 100; ++round) csv += "1,rock,paper\n";
    const ScratchFolder folder;
    folder.write("rocks.csv", csv);
    std::ostringstream out;
    print_showdown({(folder.path() / "rocks.csv").string()}, 1, 1, true, out);
    const nlohmann::json row = nlohmann::json::parse(out.str())["players"][0];
    EXPECT_EQ(row["player"], "rocks.csv, in replay");
    EXPECT_EQ(row["matches"], showdowns_in_series);
    EXPECT_EQ(row["percent_won"], 0);
}

}  // namespace
}  // namespace sg::lab
