// The real lab program: which profile it reads, how it streams, and what it does when a write fails.
#include <SQLiteCpp/Database.h>
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "e2e/child.hpp"
#include "support/long_history.hpp"

namespace sg {
namespace {

struct LabProgram : testing::Test {
    Ending run_lab(Arguments arguments) const {
        arguments.insert(arguments.end(), {"--data-dir", data.path()});
        return Child("second-guess-lab", arguments).finish();
    }

    // ANN has 13 Duel rounds and was chosen last. The default profile has none.
    void choose_ann() const {
        std::filesystem::create_directories(data / "profiles/1");
        data.write("profiles/1/name", "ANN\n");
        data.write("profiles/last", "1\n");
        std::filesystem::copy(SG_SOURCE_DIR "/tests/fixtures/save-0.1.0.db", data / "profiles/1/save.db");
    }

    nlohmann::json report_naming(const std::string& profile, Arguments arguments) const {
        arguments.emplace_back("--json");
        const Ending ending = run_lab(arguments);
        EXPECT_EQ(ending.err, "Profile: " + profile + "\n");
        return nlohmann::json::parse(ending.out);
    }

    ScratchFolder data;
};

TEST_F(LabProgram, ReadsTheProfileLastChosenAndNamesIt) {
    choose_ann();
    const nlohmann::json stats = report_naming("ANN", {"stats"});
    EXPECT_EQ(stats.at("duel").at("rounds"), 13);
    EXPECT_EQ(stats.at("profile"), "ANN");
    EXPECT_EQ(report_naming("ANN", {"history", "--last", "99"}).size(), 13U);
    const nlohmann::json exported = report_naming("ANN", {"export"});
    EXPECT_GT(exported.at("rows"), 13);
    EXPECT_EQ(exported.at("profile"), "ANN");
}

TEST_F(LabProgram, ReadsTheDefaultProfileOnRequest) {
    choose_ann();
    EXPECT_EQ(report_naming("default", {"stats", "--profile", "default"}).at("duel").at("rounds"), 0);
    EXPECT_EQ(report_naming("default", {"history", "--profile", "default"}).dump(), "[]");
    EXPECT_EQ(report_naming("default", {"export", "--profile", "default"}).at("rows"), 0);
}

TEST_F(LabProgram, ReplaysTheClassicRoundsOfAnExport) {
    choose_ann();
    const std::string folder = report_naming("ANN", {"export"}).at("folder");
    const Ending ending =
        Child("second-guess-lab", {"replay", "cycle", folder + "/duel_rounds.csv", "--json"}).finish();
    ASSERT_EQ(ending.status, 0) << ending.err;
    EXPECT_THAT(ending.err, testing::EndsWith("rounds skipped because their rules are not classic: 1\n"));
    // These rounds were played against `cycle`, which won 1 of the 12 and lost 10.
    const nlohmann::json score = nlohmann::json::parse(ending.out);
    EXPECT_EQ(score.at("rounds"), 12);
    EXPECT_EQ(score.at("net_per_100"), -75);
}

TEST_F(LabProgram, HistoryStreamsAndHoldsNoLockWhileItsReaderIsSlow) {
    write_long_history(data / "save.db", 5);
    Child history("second-guess-lab", {"history", "--json", "--last", "4321", "--data-dir", data.path()});
    // The output is far larger than the socket's buffer, so the program cannot finish until we read on.
    const std::string first_line = history.read_line().value();
    SQLite::Database((data / "save.db").string(), SQLite::OPEN_READWRITE, 5000)
        .exec("UPDATE duel_rounds SET opponent = 'cycle'");
    const nlohmann::json rounds = nlohmann::json::parse(first_line + history.finish().out);

    ASSERT_EQ(rounds.size(), 4321U);
    EXPECT_EQ(rounds.front().at("opponent"), "oracle");
    EXPECT_EQ(rounds.back().at("opponent"), "cycle");
    // Each match has five rounds, so a round repeated or lost between pages would break the count.
    for (std::size_t at = 0; at < rounds.size(); ++at) ASSERT_EQ(rounds[at].at("round"), 5 - at % 5) << at;
}

TEST_F(LabProgram, AFileSizeLimitIsReportedAsAFailedWrite) {
    choose_ann();
    data.write("games.csv", "game,player,opponent\n1,r,p\n2,r,p\n");
    for (const std::string command :
         {"history --data-dir . >out", "export --data-dir .", "gauntlet --runs 1 --record run",
          "fit games.csv --folds 2 --out fitted"}) {
        // A limit of 512 bytes leaves room for the message.
        const Ending ending =
            Child("/bin/sh", {"-c", R"(lab="$PWD/second-guess-lab"; cd "$0"; ulimit -f 1; "$lab" )" + command,
                              data.path()})
                .finish();
        EXPECT_EQ(ending.status, 2) << command;
        EXPECT_THAT(ending.err, testing::MatchesRegex("second-guess-lab: [^\n]*(cannot|too large)[^\n]*\n"))
            << command;
    }
}

}  // namespace
}  // namespace sg
