#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <sstream>

#include "lab/arena/arena_report.hpp"

namespace sg::lab {
namespace {

std::string arena_output(const EntrantChoice& choice, const ArenaRules& rules, bool json = false) {
    std::ostringstream progress;
    std::ostringstream out;
    print_standings(run_arena(line_up(choice), rules, progress), rules, json, out);
    return out.str();
}

TEST(Arena, RanksByReturnLessTheWorstLoss) {
    EXPECT_EQ(arena_output({{"always-rock", "beat-last", "rotation"}}, {.rounds = 30}),
              "Rank  Bot             Return  Exploitability  Aggregate  Worst rival\n"
              "   1  beat-last         15.5             0.0       15.5  rotation\n"
              "   2  rotation          -0.5             1.0       -1.5  beat-last\n"
              "   3  always-rock      -15.0            30.0      -45.0  beat-last\n");
}

TEST(Arena, StandardErrorNeedsTwoMatches) {
    const Pairing pairing = pairing_of("rival", std::array{2, 8});
    EXPECT_EQ(pairing.mean, 5);
    EXPECT_EQ(pairing.standard_error, 3);
    EXPECT_EQ(pairing_of("rival", std::array{2}).standard_error, std::nullopt);
}

TEST(Arena, AgainstAFieldOnlyTheChosenAreRankedAndTheyDoNotMeet) {
    const auto standings = nlohmann::json::parse(
        arena_output({{"beat-last", "rotation"}, {"always-rock"}}, {.rounds = 30}, true))["standings"];
    ASSERT_EQ(standings.size(), 2U);
    EXPECT_EQ(standings[0]["pairings"].dump(),
              R"([{"mean":30.0,"rival":"always-rock","standard_error":0.0}])");
}

TEST(Arena, TheSeedDecidesTheResults) {
    const auto play = [](std::uint64_t seed) {
        return arena_output({{"uniform"}, {"sparring"}}, {.rounds = 30, .matches = 1, .seed = seed});
    };
    EXPECT_EQ(play(1), play(1));
    EXPECT_NE(play(1), play(2));
}

TEST(Arena, TheTwoSidesAreSeededDifferently) {
    std::vector<Entrant> twins = line_up({{"random", "uniform"}});
    twins[1].make = twins[0].make;
    std::ostringstream progress;
    EXPECT_GT(run_arena(twins, {.rounds = 50, .matches = 5}, progress).at(0).worst().standard_error, 0);
}

TEST(Arena, AnExternalBotPlaysLikeAnyOther) {
    const std::string paper = "paper=while read -r line; do [ \"$line\" = throw ] && echo paper; done";
    EXPECT_THAT(arena_output({{}, {"always-rock"}, {paper}}, {.rounds = 10, .timeout_seconds = 60}),
                testing::EndsWith("   1  paper       10.0             0.0       10.0  always-rock\n"));
}

TEST(Arena, AHungBotForfeitsOnceAndTheRestPlayOn) {
    std::ostringstream progress;
    const auto standings = run_arena(line_up({{"always-rock", "beat-last"}, {}, {"hung=sleep 600"}}),
                                     {.rounds = 10, .timeout_seconds = 0.05}, progress);
    EXPECT_EQ(standings.at(0).mean_return(), 10);
    EXPECT_EQ(standings.at(2).forfeit, "did not read its input within 0.05 s");
    EXPECT_THAT(progress.str(), testing::HasSubstr("'hung' forfeits in round 1 against 'always-rock'"));
    EXPECT_EQ(progress.str().find("forfeits"), progress.str().rfind("forfeits"));
}

TEST(Arena, AnEqualsSignInACommandIsNotAName) {
    EXPECT_EQ(line_up({{"pi"}, {}, {"./bot --depth=3"}}).back().command, "./bot --depth=3");
}

TEST(Arena, RefusesUnknownRepeatedAndLoneEntrants) {
    for (const EntrantChoice& choice : std::vector<EntrantChoice>{{.bots = {"nobody", "pi"}},
                                                                  {.bots = {"pi"}},
                                                                  {{"pi"}, {"pi"}},
                                                                  {.externals = {"pi=true"}},
                                                                  {.externals = {"true", "true"}},
                                                                  {.externals = {"name="}}})
        EXPECT_THROW(line_up(choice), std::invalid_argument);
}

}  // namespace
}  // namespace sg::lab
