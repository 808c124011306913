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

TEST(CoachCommand, AnImpossibleGameIsRefused) {
    EXPECT_THROW(coached("1001", {}), std::runtime_error);
    EXPECT_THROW(coached("5", {"1001"}), std::runtime_error);
    EXPECT_THROW(coached("5", {"4.5"}), std::runtime_error);
    EXPECT_THROW(coached("5", {"5", "6"}), std::runtime_error);
}

}  // namespace
}  // namespace sg::lab
