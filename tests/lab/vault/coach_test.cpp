// The `coach` command.
#include "lab/vault/coach.hpp"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <sstream>

namespace sg::lab {
namespace {

std::string coaching_output(const CoachRequest& request, bool json) {
    std::ostringstream out;
    print_coaching(request, json, out);
    return out.str();
}

nlohmann::json coached(const std::string& secret, const std::vector<std::string>& guesses) {
    return nlohmann::json::parse(coaching_output({"1-1000", secret, guesses}, true));
}

TEST(CoachCommand, NoGuessesLeaveItUnsure) {
    const nlohmann::json report = coached("5", {});
    EXPECT_EQ(report.at("style").get<std::string>(), "unsure");
    EXPECT_DOUBLE_EQ(report.at("posterior").at("random").get<double>(), 1.0 / 3);
}

TEST(CoachCommand, ReadsAGameOfAnyLength) {
    std::vector<std::string> guesses;
    for (int guess = 1; guess <= 900; ++guess) guesses.push_back(std::to_string(guess));
    const nlohmann::json report = coached("900", guesses);
    EXPECT_EQ(report.at("style").get<std::string>(), "linear");
    EXPECT_NEAR(report.at("posterior").at("linear").get<double>(), 1, 1e-6);
}

TEST(CoachCommand, PassesOverWhatTheGameWouldRefuse) {
    const nlohmann::json report = coached("5", {"500", "500", "0250", "700", "125"});
    EXPECT_EQ(report.at("style").get<std::string>(), "binary");
    EXPECT_EQ(report.at("refused").dump(),
              R"([{"guess":500,"reason":"already_tried"},{"guess":700,"reason":"out_of_range"}])");
}

TEST(CoachCommand, TheTextGradesEachGuess) {
    EXPECT_THAT(coaching_output({"1-100", "37", {"50", "25", "37"}}, false),
                testing::AllOf(testing::StartsWith("Style: binary"), testing::HasSubstr("Skill 100%")));
}

nlohmann::json coached_under(const std::string& safe, const std::string& secret,
                             const std::vector<std::string>& guesses, const std::string& lie_on = "0") {
    return nlohmann::json::parse(coaching_output({"1-100", secret, guesses, safe, lie_on}, true));
}

TEST(CoachCommand, GradesByTheSafesOwnSolver) {
    const nlohmann::json report = coached_under("alarm", "5", {"50", "25", "12"});
    EXPECT_EQ(report.at("par").get<int>(), 9);
    EXPECT_EQ(report.at("status").get<std::string>(), "lost");
    EXPECT_EQ(report.at("guesses").at(0).at("best_guess").get<int>(), 37);
    EXPECT_EQ(report.at("guesses").at(0).at("worst_case").get<int>(), 11);
    EXPECT_TRUE(report.at("guesses").at(2).at("worst_case").is_null());
    EXPECT_THAT(
        coaching_output({"1-100", "85", {"85"}, "toll"}, false),
        testing::AllOf(testing::StartsWith("Par for the toll is 400 coins."), testing::HasSubstr("Sound")));
}

TEST(CoachCommand, FollowsEachLaw) {
    const nlohmann::json echo = coached_under("echo", "5", {"50", "50", "70"});
    EXPECT_EQ(echo.at("guesses").at(1).at("answer").get<std::string>(), "pending");
    EXPECT_EQ(echo.at("refused").dump(), R"([{"guess":50,"reason":"already_tried"}])");
    EXPECT_EQ(coached_under("runner", "60", {"50", "70"}).at("status").get<std::string>(), "won");
    EXPECT_EQ(coached_under("liar", "5", {"50"}, "1").at("guesses").at(0).at("answer").get<std::string>(),
              "higher");
    EXPECT_THROW(coached_under("echo", "5", {"50"}, "1"), std::runtime_error);
    EXPECT_THROW(coached_under("alarm", "5", {"50", "25", "12", "5"}), std::runtime_error);
}

TEST(CoachCommand, AnImpossibleGameIsRefused) {
    EXPECT_THROW(coached("1001", {}), std::runtime_error);
    EXPECT_THROW(coached("5", {"1001"}), std::runtime_error);
    EXPECT_THROW(coached("5", {"4.5"}), std::runtime_error);
    EXPECT_THROW(coached("5", {"5", "6"}), std::runtime_error);
}

}  // namespace
}  // namespace sg::lab
