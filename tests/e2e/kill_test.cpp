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
    // Saved moves that earn `award`; it never falls during a visit.
    const char* deserving = "SELECT 0";
    const char* award = "";
};

// A run's moves make way for its result, which therefore counts for more than any run has.
const std::array<SavingMode, 5> saving_modes{{
    {{"--mode", "duel", "--opponent", "cycle"},
     "duel",
     "saved",
     "SELECT count(*) FROM duel_rounds",
     "SELECT count(*) FROM duel_rounds WHERE player_score = 2 AND outcome = 'win'",
     "first_match"},
    {{"--mode", "vault"},
     "vault",
     "attempts",
     "SELECT count(*) FROM vault_moves",
     "SELECT count(*) FROM vault_games JOIN vault_moves AS move ON game_id = id AND move.kind = 'guess' AND "
     "value = secret",
     "crack"},
    {{"--mode", "gauntlet"},
     "gauntlet_lobby",
     "checksum",
     "SELECT total(length) + 10000 * (SELECT count(*) FROM gauntlet_results) FROM gauntlet_saves"},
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
    int saved(const std::string& query) const {
        const ScratchFolder copy;
        std::filesystem::copy(data.path(), copy.path());
        for (const char* name : {"save.db", "save.db.backup"}) {
            SQLite::Database db((copy / name).string(), SQLite::OPEN_READWRITE);
            EXPECT_EQ(db.execAndGet("PRAGMA integrity_check").getString(), "ok") << name;
        }
        return SQLite::Database((copy / "save.db").string()).execAndGet(query).getInt();
    }

    // So that a press or two leads into play, and to an award that the save does not have yet.
    void prepare(const SavingMode& mode) {
        set_up_game(mode);
        for (const char* name : {"save.db", "save.db.backup"})
            SQLite::Database((data / name).string(), SQLite::OPEN_READWRITE)
                .exec("DELETE FROM online_seats; DELETE FROM achievements");
    }

    void set_up_game(const SavingMode& mode) {
        if (mode.scene == "gauntlet_lobby") return;  // so that the game itself finds what the last kill left
        Session session({.folders = player_folders(data.path()),
                         .seed = static_cast<std::uint64_t>(rng.below(999)),
                         .opponent = "cycle",
                         .format = Format::Endless});
        EXPECT_EQ(told(session.take_notices()), "");
        if (mode.scene == "vault") {
            LiveVault& vault = session.vault();
            for (vault.open(classic_vault); vault.view().open.size() > 1; session.settle()) {
                vault.guess(std::to_string(vault.view().open.midpoint()));
                session.settle();
                if (vault.view().over()) vault.open(classic_vault);
            }
        }
        LiveTournament& cup = session.tournament();
        while (mode.scene == "bracket") {
            cup.close();
            cup.draft().entrants = {{"ANN"}, {"", "cycle"}, {"", "random"}, {"", "learning"}};
            cup.draft().formats.fill(Format::FirstTo10);
            cup.start(session.rules());
            if (cup.bracket()->bout_of(*cup.bracket()->next()).seats[0].is_person()) return;
        }
        if (mode.scene != "online") return;
        rival.emplace(Format::FirstTo10);
        for (int tries = 0; rival->code().empty() && tries < 10'000; ++tries) pass(1);
        session.memos().set(Memo::Address, rival->address());
        session.memos().set(Memo::RoomCode, rival->code());
    }

    void pass(int milliseconds) {
        for (; milliseconds > 0; --milliseconds) {
            if (rival) rival->poll();
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
    }

    void press_something(Visit& visit, const SavingMode& mode, int presses) {
        constexpr std::array beating_the_cycle{control::paper, control::rock, control::scissors};
        if (mode.scene == "vault") visit.type(std::to_string(std::stoi(visit.field("open"))));
        // Moving the focus shows that the press after it is not mashing.
        if (mode.scene == "gauntlet_lobby" && presses > 0) visit.press({control::right});
        if (mode.scene == "gauntlet_lobby") visit.type(std::to_string(1 + whim.below(30)));
        if (mode.scene != "vault")
            visit.press({beating_the_cycle[mode.scene == "duel" ? presses % 3 : whim.below(3)]});
        const std::string scene = visit.field("scene");
        const bool guarded = scene.ends_with("_result") || scene == "key_check";
        if (guarded) visit.press({control::down, control::up});
        if (mode.scene != "duel" || guarded) visit.press({control::confirm});
    }

    // Returns how many moves it had revealed.
    int play_and_kill(const SavingMode& mode, int wanted) {
        Visit visit(data, mode.arguments);
        visit.await("scene=" + mode.scene);
        std::string trace = visit.state();
        for (int presses = 0; revealed_in(trace, mode.field) < wanted; ++presses) {
            if (presses == 1000) throw std::runtime_error("play stands still at" + visit.state());
            pass(30);
            trace += visit.news();
            press_something(visit, mode, presses);
        }
        press_something(visit, mode, wanted);  // so that the kill may fall while this move is being saved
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

TEST_F(Kills, NoRevealedMoveOrAwardIsLostAndNoSaveIsDamaged) {
    namespace fs = std::filesystem;
    std::map<std::string, int> revealed;
    int in_commits = 0;
    int awards = 0;
    relaunch_quietly();
    const int kills = number_from_environment("SG_KILLS", saving_modes.size());
    for (int kill = 0; kill < kills; ++kill) {
        const SavingMode& mode = saving_modes[kill % saving_modes.size()];
        SCOPED_TRACE("kill " + std::to_string(kill) + " in " + mode.arguments[1]);
        prepare(mode);
        const int before = saved(mode.counted);
        const int deserved_before = saved(mode.deserving);
        // Each mode's first kill waits for a move. A later one may come as soon as the game has started.
        const int shown =
            play_and_kill(mode, std::max(rng.below(6), kill < std::ssize(saving_modes) ? 1 : 0));
        EXPECT_GE(saved(mode.counted), before + shown);
        if (saved(mode.deserving) > deserved_before) {
            EXPECT_EQ(saved("SELECT count(*) FROM achievements WHERE id = '" + std::string(mode.award) + "'"),
                      1);
            awards += 1;
        }
        revealed[mode.arguments[1]] += shown;
        in_commits +=
            fs::exists(data / "save.db-journal") || fs::exists(data / "save.db.backup-journal") ? 1 : 0;
    }
    for (const auto& [mode, moves] : revealed) {
        std::cout << mode << ": " << moves << " moves revealed\n";
        EXPECT_GT(moves, 0) << mode;
    }
    std::cout << kills << " kills, " << in_commits << " in the middle of a commit, " << awards
              << " after an award\n";
    EXPECT_GE(awards, 2);

    for (const fs::directory_entry& file : fs::directory_iterator(data.path()))
        fs::last_write_time(file, file.last_write_time() - 2 * temporary_file_lifetime);
    relaunch_quietly();
    for (const fs::directory_entry& file : fs::directory_iterator(data.path()))
        EXPECT_NE(file.path().extension(), ".new");
}

}  // namespace
}  // namespace sg
