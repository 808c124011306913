// Each rival of the ladder can be beaten by its lesson.
#include "core/opponents/ladder.hpp"

#include <gtest/gtest.h>

#include "lab/duel/ladder_survey.hpp"

namespace sg::lab {
namespace {

TEST(LadderSurvey, TheLessonWinsThreeMatchesInFourBelowTheOracle) {
    for (const std::string_view id : ladder_ids) {
        if (id == ladder_ids.back()) continue;
        const RungFigures won = survey_lesson(id, 100, 1);
        EXPECT_GE(won.taught, 0.75) << id;
        EXPECT_GT(won.taught, won.untaught + 0.2) << id;
    }
}

TEST(LadderSurvey, NoShortCycleBeatsARivalThatWatchesForOne) {
    for (const char* id : {"boomerang", "turncoat", "peacock", "hound", "double"})
        EXPECT_LE(survey_cycles(id, 10, 1), 0.2) << id;
}

}  // namespace
}  // namespace sg::lab
