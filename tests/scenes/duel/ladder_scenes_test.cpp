// The top of the ladder, and what the screens say after a win.
#include <gmock/gmock.h>

#include "scenes/cabinet.hpp"
#include "support/notices.hpp"

namespace sg {
namespace {

using testing::AllOf;
using testing::HasSubstr;

struct LadderScreens : testing::Test {
    // Random throws win about half of all matches, so this plays until one is won.
    void beat(std::string_view rival) {
        LiveDuel& duel = cabinet.session.duel();
        duel.switch_opponent(rival);
        for (int match = 0; match < 40; ++match) {
            duel.start_match(ladder_format);
            if (rival == ladder_ids.back()) cabinet.director.go(route::Duel{});
            while (duel.play(throw_at(rng.below(3)))) cabinet.session.settle();
            if (duel.match().winner() == Side::Player) break;
        }
        for (int second = 0; second < 60 && cabinet.scene() == "duel"; ++second) cabinet.wait(1);
    }

    Cabinet cabinet{{.place = route::Title{}}};
    Rng rng{1, Stream::SimulatedPlayer};
};

TEST_F(LadderScreens, BeatingTheOracleEarlyLeavesItsCrownAtTheTop) {
    beat("oracle");
    ASSERT_EQ(cabinet.scene(), "match_result");
    EXPECT_THAT(cabinet.look().words(),
                AllOf(HasSubstr("The title match waits"), HasSubstr("Lesson: ask what")));
    Session next_visit({.folders = {cabinet.folder.path(), cabinet.folder.path()}});
    EXPECT_FALSE(next_visit.records().has_beaten("oracle"));
    EXPECT_FALSE(cabinet.session.records().can_challenge("oracle"));
    EXPECT_FALSE(cabinet.session.achievements().earned_at("beat_oracle"));
}

TEST_F(LadderScreens, TheLastCrownOpensTheEndingAndThenTheResult) {
    for (const std::string_view rival : ladder_ids) beat(rival);
    ASSERT_EQ(cabinet.scene(), "champion");
    EXPECT_TRUE(cabinet.session.records().has_beaten("oracle"));
    cabinet.wait(3);
    cabinet.tap(Key::Enter);
    cabinet.wait(1);
    ASSERT_EQ(cabinet.scene(), "match_result");
    EXPECT_THAT(cabinet.look().words(), HasSubstr("The whole ladder is yours"));
}

TEST(SignedStreak, ShowsItsLengthAndIsConfirmed) {
    Cabinet cabinet({.format = Format::BestOf5});
    cabinet.play("prs");
    cabinet.click_on("menu.sign");
    cabinet.wait(1);
    EXPECT_THAT(cabinet.look().words(), HasSubstr("3 wins in a row: number 1"));
    for (int press = 0; press < 3 && cabinet.scene() == "initials"; ++press) cabinet.tap(Key::Enter);
    EXPECT_THAT(told(cabinet.session.take_notices()), testing::StartsWith("signed "));
}

}  // namespace
}  // namespace sg
