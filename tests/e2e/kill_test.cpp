// The real game, killed at random moments of every mode that saves. SG_KILLS sets how often.
#include <SQLiteCpp/Database.h>
#include <gtest/gtest.h>

#include <csignal>
#include <iostream>
#include <sstream>
#include <thread>

#include "e2e/visit.hpp"
#include "store/files/atomic_file.hpp"
#include "support/effort.hpp"
#include "support/notices.hpp"
#include "support/online_rival.hpp"

namespace sg {
namespace {

struct SavingMode {
    Arguments arguments;
    std::string scene;    // where it is played
    std::string field;    // of the trace, which changes as a move is revealed
    const char* counted;  // moves in the save; it never falls during a visit
};

// A run's moves make way for its result, which therefore counts for more than any run has.
const std::array<SavingMode, 5> saving_modes{{
    {{"--mode", "duel", "--format", "endless"}, "duel", "saved", "SELECT count(*) FROM duel_rounds"},
    {{"--mode", "vault"}, "vault", "attempts", "SELECT count(*) FROM vault_moves"},
    {{"--mode", "gauntlet"},
     "gauntlet_lobby",
     "checksum",
     "SELECT total(length(moves) - length(replace(moves, char(10), ''))) + "
     "10000 * (SELECT count(*) FROM gauntlet_results) FROM gauntlet_runs"},
    {{"--mode", "tournament"}, "bracket", "tournament", "SELECT total(length(throws)) / 2 FROM tournaments"},
    {{"--mode", "online"}, "online", "rounds", "SELECT count(*) FROM online_rounds"},
}};

// How many moves these lines of trace showed.
int revealed_in(const std::string& trace, const std::string& field) {
    std::istringstream words(trace);
    std::optional<std::uint64_t> before;
    std::uint64_t moves = 0;
    for (std::string word; words >> word;) {
        if (!word.starts_with(field + '=')) continue;
        const std::uint64_t now = std::stoull(word.substr(field.size() + 1));
        if (before && field == "checksum")
            moves += now != *before ? 1 : 0;
        else if (before && now > *before)
            moves += now - *before;
        before = now;
    }
    return static_cast<int>(moves);
}

struct Kills : testing::Test {
    // On a copy, so that any journal is left for the game to roll back.
    int moves_saved(const SavingMode& mode) const {
        const ScratchFolder copy;
        std::filesystem::copy(data.path(), copy.path());
        for (const char* name : {"save.db", "save.db.backup"}) {
            SQLite::Database db((copy / name).string(), SQLite::OPEN_READWRITE);
            EXPECT_EQ(db.execAndGet("PRAGMA integrity_check").getString(), "ok") << name;
        }
        return SQLite::Database((copy / "save.db").string()).execAndGet(mode.counted).getInt();
    }

    // So that a press or two leads into play.
    void prepare(const SavingMode& mode) {
        if (mode.scene != "bracket" && mode.scene != "online") return;
        Session session(
            {.folders = player_folders(data.path()), .seed = static_cast<std::uint64_t>(rng.below(999))});
        EXPECT_EQ(told(session.take_notices()), "");
        LiveTournament& cup = session.tournament();
        while (mode.scene == "bracket") {
            cup.close();
            cup.draft().entrants = {{"ANN"}, {"", "cycle"}, {"", "random"}, {"", "learning"}};
            cup.draft().formats.fill(Format::FirstTo10);
            cup.start(session.rules());
            if (cup.bracket()->bout_of(*cup.bracket()->next()).seats[0].is_person()) return;
        }
        rival.emplace(Format::FirstTo10);
        for (int tries = 0; rival->code().empty() && tries < 10'000; ++tries) pass(1);
        session.memos().set(Memo::Address, rival->address());
        session.memos().set(Memo::RoomCode, rival->code());
        session.settle();
        SQLite::Database((data / "save.db").string(), SQLite::OPEN_READWRITE, 5000)
            .exec("DELETE FROM online_seats");
    }

    void pass(int milliseconds) {
        for (; milliseconds > 0; --milliseconds) {
            if (rival) rival->poll();
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
    }

    void press_something(Visit& visit, const SavingMode& mode) {
        if (mode.scene == "vault") visit.type(std::to_string(1 + whim.below(100)));
        if (mode.scene == "gauntlet_lobby") visit.type(std::to_string(1 + whim.below(9)));
        if (mode.scene != "vault")
            visit.press({std::array{control::rock, control::paper, control::scissors}[whim.below(3)]});
        if (mode.scene != "duel") visit.press({control::confirm});
    }

    // Returns how many moves it had revealed.
    int play_and_kill(const SavingMode& mode) {
        Visit visit(data, mode.arguments);
        visit.await("scene=" + mode.scene);
        std::string trace = visit.state();
        // With no move wanted, the kill comes during the start-up's backup.
        const int wanted = rng.below(6);
        for (int presses = 0; revealed_in(trace, mode.field) < wanted; ++presses) {
            if (presses == 1000) throw std::runtime_error("play stands still at" + visit.state());
            pass(30);
            trace += visit.news();
            press_something(visit, mode);
        }
        pass(rng.below(40));
        const Ending ending = visit.kill();
        rival.reset();
        EXPECT_EQ(ending.status, 128 + SIGKILL);
        EXPECT_EQ(ending.err, "");
        return revealed_in(trace + ending.out, mode.field);
    }

    void relaunch_quietly() const {
        EXPECT_EQ(told(Session({.folders = player_folders(data.path())}).take_notices()), "");
    }

    ScratchFolder data;
    // For the moments. The presses have their own, as their number depends on the machine's speed.
    Rng rng{1, Stream::SimulatedPlayer};
    Rng whim{2, Stream::SimulatedPlayer};
    std::optional<OnlineRival> rival;
};

TEST_F(Kills, NoRevealedMoveIsLostAndNoSaveIsDamaged) {
    namespace fs = std::filesystem;
    std::map<std::string, int> revealed;
    int in_commits = 0;
    relaunch_quietly();
    const int kills = number_from_environment("SG_KILLS", saving_modes.size());
    for (int kill = 0; kill < kills; ++kill) {
        const SavingMode& mode = saving_modes[kill % saving_modes.size()];
        SCOPED_TRACE("kill " + std::to_string(kill) + " in " + mode.arguments[1]);
        prepare(mode);
        const int before = moves_saved(mode);
        const int shown = play_and_kill(mode);
        EXPECT_GE(moves_saved(mode), before + shown);
        revealed[mode.arguments[1]] += shown;
        in_commits += fs::exists(data / "save.db-journal") ? 1 : 0;
    }
    for (const auto& [mode, moves] : revealed) {
        std::cout << mode << ": " << moves << " moves revealed\n";
        EXPECT_GE(moves, kills / 10) << mode;
    }
    std::cout << kills << " kills, " << in_commits << " in the middle of a commit\n";

    for (const fs::directory_entry& file : fs::directory_iterator(data.path()))
        fs::last_write_time(file, file.last_write_time() - 2 * draft_lifetime);
    relaunch_quietly();
    for (const fs::directory_entry& file : fs::directory_iterator(data.path()))
        EXPECT_NE(file.path().extension(), ".new");
}

}  // namespace
}  // namespace sg
