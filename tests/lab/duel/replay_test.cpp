#include "lab/duel/replay.hpp"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <sstream>

#include "support/scratch_folder.hpp"

namespace sg::lab {
namespace {

struct PaperWitness final : Opponent {
    Throw choose(Rng& /*rng*/) const override { return Throw::Paper; }
    void observe(Exchange throws) override { seen.push_back(throws); }

    RecordedGame seen;
};

std::string replay_of_rocks(const std::string& id, bool json) {
    std::string csv = "game,player,opponent\n";
    for (int round = 0; round < 60; ++round) csv += std::to_string(round / 30) + ",rock,scissors\n";
    const ScratchFolder folder;
    folder.write("games.csv", csv);
    std::ostringstream out;
    print_replay(id, folder / "games.csv", 1, json, out);
    return out.str();
}

TEST(Replay, ScoresTheOpponentsOwnThrowsButShowsItTheRecordedOnes) {
    RecordedGame game(20, {Throw::Rock, Throw::Scissors});
    game.resize(25, {Throw::Scissors, Throw::Scissors});
    PaperWitness witness;
    Rng rng(1, Stream::Opponent);
    ReplayScore score;
    score.add_game(witness, game, rng);
    EXPECT_DOUBLE_EQ(score.opening.per_100(), 100);
    EXPECT_DOUBLE_EQ(score.overall.per_100(), 60);
    EXPECT_THAT(witness.seen, testing::AllOf(testing::SizeIs(25), testing::Each(testing::Field(
                                                                      &Exchange::machine, Throw::Scissors))));
}

TEST(Replay, JsonHoldsTheCountsAndBothScores) {
    const auto report = nlohmann::json::parse(replay_of_rocks("oracle", true));
    EXPECT_EQ(report.at("games"), 2);
    EXPECT_EQ(report.at("rounds"), 60);
    EXPECT_GT(report.at("net_per_100"), 60);
    EXPECT_GT(report.at("first_20_net_per_100"), 50);
}

TEST(Replay, TheSameSeedGivesTheSameReport) {
    EXPECT_EQ(replay_of_rocks("oracle", true), replay_of_rocks("oracle", true));
}

TEST(Replay, SaysThatItOverstatesLivePlay) {
    EXPECT_THAT(replay_of_rocks("learning", false), testing::HasSubstr("overstates live play"));
}

TEST(Replay, AnUnknownOpponentIsRefused) {
    EXPECT_THROW(replay_of_rocks("nobody", false), std::invalid_argument);
}

}  // namespace
}  // namespace sg::lab
