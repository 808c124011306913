#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <set>

#include "lab/arena/arena.hpp"
#include "lab/sparring/population.hpp"

namespace sg::lab {
namespace {

// A bot's throws against constant rock, as digits.
std::string sparring_throws(std::string_view id, int rounds) {
    const std::vector<SparringBot> bots = sparring_population();
    const auto bot = std::ranges::find(bots, id, &SparringBot::id)->make();
    Rng rng(1, Stream::Opponent);
    std::string digits;
    for (int round = 0; round < rounds; ++round) {
        const Throw thrown = bot->choose(rng);
        digits += std::to_string(index_of(thrown));
        bot->observe({Throw::Rock, thrown});
    }
    return digits;
}

TEST(Sparring, TheThirteenKindsComeInTheCompetitionsProportions) {
    std::map<std::string, int> kinds;
    for (const SparringBot& bot : sparring_population()) kinds[bot.kind] += 1;
    const std::map<std::string, int> expected{{"fixed odds", 3},
                                              {"fixed sequence", 4},
                                              {"human-like", 3},
                                              {"alternating rule", 1},
                                              {"one-line reactor", 3},
                                              {"noisy shifting rule", 3},
                                              {"reinforcer", 2},
                                              {"counter with bail-out", 3},
                                              {"greedy context predictor", 8},
                                              {"sampling predictor", 2},
                                              {"guarded multi-model predictor", 4},
                                              {"portfolio", 4},
                                              {"second-guesser", 3}};
    EXPECT_EQ(kinds, expected);
}

TEST(Sparring, NoIdIsSharedWithAnotherBot) {
    std::set<std::string> ids;
    for (const Entrant& entrant : shipped_entrants())
        EXPECT_TRUE(ids.insert(entrant.id).second) << entrant.id;
}

TEST(Sparring, PiPlaysItsDigitsModuloThree) {
    EXPECT_EQ(sparring_throws("pi", 15), "011120202022010");  // 3.14159265358979
}

TEST(Sparring, DeBruijnRepeatsNoRunOfFourInALap) {
    const std::string lap = sparring_throws("de-bruijn", 81);
    std::set<std::string> runs;
    for (std::size_t start = 0; start < lap.size(); ++start) runs.insert((lap + lap).substr(start, 4));
    EXPECT_EQ(runs.size(), 81U);
}

TEST(Sparring, NeverRepeatNeverRepeats) {
    const std::string throws = sparring_throws("never-repeat", 200);
    EXPECT_EQ(std::ranges::adjacent_find(throws), throws.end());
}

TEST(Sparring, EveryPredictorSettlesOnPaperAgainstRock) {
    for (const SparringBot& bot : sparring_population()) {
        if (!bot.kind.ends_with("predictor") && bot.kind != "second-guesser") continue;
        if (bot.id == "self-aware-voter") continue;  // expects its own paper to be noticed
        EXPECT_EQ(sparring_throws(bot.id, 60).substr(50), "1111111111") << bot.id;
    }
}

TEST(Sparring, TheStrongSecondGuesserOutplaysPlainPredictors) {
    std::ostringstream progress;
    const auto entrants =
        line_up({{std::string(strong_second_guesser)}, {"beat-last", "markov-1", "pairs-1-fading"}});
    EXPECT_GT(run_arena(entrants, {.rounds = 400, .matches = 1}, progress).at(0).worst().mean, 40);
}

}  // namespace
}  // namespace sg::lab
