// Saves as release 0.1.0 wrote them, which every later release must open whole. Never edit a fixture.
#include <SQLiteCpp/Database.h>
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "session/session.hpp"
#include "store/files/text_file.hpp"
#include "store/profile/history_export.hpp"
#include "support/any_move.hpp"
#include "support/notices.hpp"
#include "support/scratch_folder.hpp"

namespace sg {
namespace {

using testing::ElementsAre;

struct FirstReleaseSave : testing::Test {
    // The day on which it was played.
    static Timestamp then() { return Timestamp(std::chrono::seconds(1'800'000'000)); }

    explicit FirstReleaseSave(const std::string& fixture = "save-0.1.0.db") {
        std::filesystem::copy(SG_SOURCE_DIR "/tests/fixtures/" + fixture, folder / "save.db");
        launch();
    }

    void launch() {
        session.emplace(SessionSetup{.folders = player_folders(folder.path()), .clock = then}).settle();
    }

    std::string exported(const std::string& file) {
        session->exporter().start();
        session->settle();
        return read_text_file(session->exporter().status().folder / file, 1U << 20U);
    }

    ScratchFolder folder;
    std::optional<Session> session;
};

TEST_F(FirstReleaseSave, SpeaksOnlyOfItsRunAndKeepsItsDuels) {
    EXPECT_EQ(told(session->take_notices()), "run_unranked");
    const Records& records = session->records();
    EXPECT_EQ(records.duel().total(), (Tally{10, 1, 1}));
    EXPECT_EQ(records.by_opponent(), (std::map<std::string, Tally>{{"cycle", {10, 1, 1}}}));
    EXPECT_EQ(records.by_difficulty(), (std::map<int, Tally>{{100, {10, 1, 1}}}));
    EXPECT_EQ(records.remembered().size(), 12U);
    EXPECT_EQ(records.rounds_of_all_sets(), 13);
    EXPECT_TRUE(records.has_beaten("cycle"));
    EXPECT_EQ(records.streaks().at(0).length, 10);
    EXPECT_EQ(records.streaks().at(0).initials, "ANN");
    EXPECT_EQ(session->achievements().earned_at("first_match"), then());
}

TEST_F(FirstReleaseSave, KeepsItsVaultsAndResumesTheOneUnderWay) {
    LiveVault& vault = session->vault();
    EXPECT_EQ(vault.stats().games, 3);
    EXPECT_EQ(vault.stats().wins, 1);
    EXPECT_NE(vault.finished_daily(), nullptr);
    vault.open(classic_vault);
    ASSERT_EQ(vault.view().attempts.size(), 1U);
    EXPECT_EQ(vault.view().attempts[0].guess, 50);
}

TEST_F(FirstReleaseSave, KeepsItsRunsAndResumesTheOneUnderWay) {
    const gauntlet::LiveGauntlet& gauntlet = session->gauntlet();
    EXPECT_EQ(gauntlet.progress().wins, 1);
    EXPECT_EQ(gauntlet.progress().high_scores.at(0).score, 4320);
    EXPECT_EQ(gauntlet.progress().bestiary.size(), 13U);
    ASSERT_TRUE(gauntlet.in_progress());
    EXPECT_EQ(gauntlet.top_tier(), 1);
    EXPECT_EQ(gauntlet.progress().ranked_wins, 1);
    EXPECT_EQ(gauntlet.progress().fights_won, 0);
    EXPECT_EQ(gauntlet.progress().bestiary.at("warden").habits, gauntlet::Ids{"forward"});
}

TEST_F(FirstReleaseSave, EveryHabitKnownBecomesOneOfThatEnemysFamily) {
    const gauntlet::Content content = session->gauntlet().content();
    session.reset();
    std::filesystem::remove(folder / "save.db.backup");
    std::filesystem::copy(SG_SOURCE_DIR "/tests/fixtures/save-0.1.0.db", folder / "save.db",
                          std::filesystem::copy_options::overwrite_existing);
    for (const gauntlet::Enemy& enemy : content.enemies)
        Database((folder / "save.db").string(), SQLite::OPEN_READWRITE)
            .exec("REPLACE INTO gauntlet_bestiary VALUES ('" + enemy.id + "', 1, 1, 1)");
    launch();
    int kept = 0;
    for (const gauntlet::Enemy& enemy : content.enemies) {
        const gauntlet::Ids known = session->gauntlet().progress().entry_for(enemy.id).habits;
        std::set<int> family;
        for (const gauntlet::Form& form : enemy.forms) family.insert(form.family.begin(), form.family.end());
        for (const int habit : family) kept += known.contains(content.habits[habit].id) ? 1 : 0;
    }
    EXPECT_EQ(kept, 17);
}

TEST(FirstReleaseDamage, ARunThatDoesNotReplayIsReportedAndKeepsItsMoves) {
    const ScratchFolder folder;
    std::filesystem::copy(SG_SOURCE_DIR "/tests/fixtures/save-0.1.0.db", folder / "save.db");
    Database db((folder / "save.db").string(), SQLite::OPEN_READWRITE, 5000);
    db.exec("UPDATE gauntlet_runs SET moves = 'go 7'");
    Session session({.folders = player_folders(folder.path())});
    session.settle();
    EXPECT_EQ(told(session.take_notices()), "run_unresumable");
    EXPECT_EQ(session.gauntlet().progress().wins, 1);
    EXPECT_THAT(db.execAndGet("SELECT snapshot FROM gauntlet_saves").getString(), testing::HasSubstr("go 7"));
}

TEST_F(FirstReleaseSave, KeepsItsTournamentAndItsOnlineRounds) {
    const Bracket& bracket = session->tournament().bracket().value();
    EXPECT_EQ(bracket.setup.entrants.at(0).name, "小明");
    EXPECT_EQ(bracket.pairings.at(2).rounds.size(), 1U);
    EXPECT_EQ(session->online().tally(), (Tally{1, 1, 0}));
    EXPECT_EQ(session->memos()[Memo::OnlineName], "ANN");
}

TEST_F(FirstReleaseSave, ExportsEveryModeAsJsonButNoSecretInPlay) {
    const nlohmann::json history = nlohmann::json::parse(exported("history.json"));
    for (const auto& [table, rows] : std::map<std::string, std::size_t>{{"duel_rounds", 13},
                                                                        {"duel_streaks", 1},
                                                                        {"vault_games", 3},
                                                                        {"vault_moves", 9},
                                                                        {"gauntlet_runs", 1},
                                                                        {"online_rounds", 2},
                                                                        {"tournament_entrants", 4},
                                                                        {"achievements", 1}})
        EXPECT_EQ(history.at(table).size(), rows) << table;
    EXPECT_EQ(history.at("duel_rounds").at(12).at("player"), "spock");
    EXPECT_EQ(history.at("vault_games").at(0).at("won"), 1);
    EXPECT_EQ(history.at("online_rounds").at(0).at("rival"), "=1+1,\"x\"");
}

TEST_F(FirstReleaseSave, ExportsARivalsNameToCsvAsText) {
    EXPECT_EQ(exported("online_rounds.csv"),
              "at,match,rules,format,rival,round,mine,theirs,outcome\n"
              "2027-01-15T08:00:00Z,c0ffee,classic,bo3,\"'=1+1,\"\"x\"\"\",1,paper,rock,win\n"
              "2027-01-15T08:00:00Z,c0ffee,classic,bo3,\"'=1+1,\"\"x\"\"\",2,rock,paper,loss\n");
}

// A save that was left in the middle of a Gauntlet run.
struct FirstReleaseRun : FirstReleaseSave {
    explicit FirstReleaseRun(const std::string& name) : FirstReleaseSave("save-0.1.0-" + name + ".db") {
        EXPECT_EQ(told(session->take_notices()), "run_unranked");
        launch();
        EXPECT_EQ(told(session->take_notices()), "");
        EXPECT_TRUE(run().custom);
    }

    const gauntlet::RunView& run() { return session->gauntlet().view(); }

    std::string summary() {
        using std::to_string;
        const gauntlet::Hero& hero = run().hero;
        return std::string(id_of(run().phase)) + ", act " + to_string(run().act + 1) + ", floor " +
               to_string(run().path.size()) + ", health " + to_string(hero.health) + "/" +
               to_string(hero.max_health) + ", level " + to_string(hero.level) + ", score " +
               to_string(run().score());
    }

    // Each skill as "ID LEVEL: AFFIX...", with the rounds left of a timed affix in brackets.
    std::vector<std::string> skills() {
        const gauntlet::Content& content = session->gauntlet().content();
        std::vector<std::string> lines;
        for (const gauntlet::HeldSkill& held : run().hero.skills) {
            std::string line = content.skills[held.skill].id + " " + std::to_string(held.level) + ":";
            for (const gauntlet::Attached& attached : held.affixes) {
                line += " " + content.affixes[attached.affix].id;
                if (attached.timed()) line += "(" + std::to_string(attached.rounds) + ")";
            }
            lines.push_back(line);
        }
        return lines;
    }

    void expect_it_can_be_won() {
        gauntlet::LiveGauntlet& live = session->gauntlet();
        const std::size_t ranked = live.progress().high_scores.size();
        for (Rng rng(1, Stream::SimulatedPlayer); live.in_progress(); session->settle())
            live.play(any_move(run(), rng));
        EXPECT_EQ(run().phase, gauntlet::Phase::Won);
        EXPECT_EQ(live.progress().high_scores.size(), ranked);
    }
};

std::string guesses_in(const VaultView& vault) {
    std::string text;
    for (const Attempt& attempt : vault.attempts)
        text += std::to_string(attempt.guess) + " " + std::string(id_of(attempt.answer)) + "; ";
    return text + std::to_string(vault.attempts_left()) + " left";
}

struct FirstReleaseMidAct : FirstReleaseRun {
    FirstReleaseMidAct() : FirstReleaseRun("mid-act") {}
};

TEST_F(FirstReleaseMidAct, RestartsTheFightAndPlaysOn) {
    EXPECT_EQ(summary(), "fight, act 2, floor 4, health 88/114, level 8, score 1180");
    EXPECT_THAT(skills(),
                ElementsAre("rock 1: hammer explosion(1) scout damage(3) explosion(4)",
                            "paper 1: poise stonewall finisher damage(3)", "scissors 1: titan damage(3)",
                            "laser 1: overload", "drill 1:", "overclock 1: cooldown"));
    EXPECT_TRUE(run().fight.rounds().empty());
    expect_it_can_be_won();
}

struct FirstReleaseDraft : FirstReleaseRun {
    FirstReleaseDraft() : FirstReleaseRun("draft") {}
};

TEST_F(FirstReleaseDraft, OpensAtItsDraftAndPlaysOn) {
    EXPECT_EQ(summary(), "offer, act 2, floor 2, health 112/112, level 7, score 1090");
    EXPECT_THAT(skills(), ElementsAre("rock 1: bulwark(1) explosion(4)", "paper 1: bulwark bulwark(1)",
                                      "scissors 1: dynamo radar(11) stonewall damage bulwark(1)",
                                      "laser 1: payback", "aegis 1:", "overclock 1:"));
    EXPECT_FALSE(run().offer.cards.empty());
    expect_it_can_be_won();
}

struct FirstReleaseRunVault : FirstReleaseRun {
    FirstReleaseRunVault() : FirstReleaseRun("vault") {}
};

TEST_F(FirstReleaseRunVault, RestartsTheVaultAndPlaysOn) {
    EXPECT_EQ(summary(), "vault, act 3, floor 2, health 118/118, level 10, score 1720");
    EXPECT_THAT(skills(),
                ElementsAre("rock 1: high_stakes standoff last_stand bulwark radar(15)",
                            "paper 1: scout explosion tiebreaker(1) padding(4)", "scissors 1: hindsight crit",
                            "laser 1: titan siphon crit", "drill 1: siphon(25)", "spark 1: siphon"));
    EXPECT_TRUE(run().vault.safe.attempts.empty());
    expect_it_can_be_won();
}

struct FirstReleaseDailies : FirstReleaseRun {
    FirstReleaseDailies() : FirstReleaseRun("dailies") {}
};

TEST_F(FirstReleaseDailies, GauntletsDailyResumesAndPlaysOn) {
    EXPECT_EQ(run().setup.kind, gauntlet::RunKind::Daily);
    EXPECT_EQ(run().setup.seed, 700623964U);
    EXPECT_EQ(summary(), "fight, act 1, floor 4, health 93/104, level 3, score 350");
    EXPECT_THAT(skills(), ElementsAre("rock 1:", "paper 1:", "scissors 1: encore damage", "laser 1:"));
    EXPECT_TRUE(session->gauntlet().daily_under_way());
    expect_it_can_be_won();
}

TEST_F(FirstReleaseDailies, VaultsDailyKeepsTheGuessesAndPlaysOn) {
    session->vault().open(daily_vault);
    EXPECT_EQ(guesses_in(session->vault().view()), "50 higher; 63 lower; 76 lower; 8 left");
    EXPECT_EQ(session->vault().guess("56"), std::nullopt);
    session->settle();
    launch();
    session->vault().open(daily_vault);
    EXPECT_EQ(guesses_in(session->vault().view()), "50 higher; 63 lower; 76 lower; 56 lower; 7 left");
}

TEST(CsvField, NoTextCanPassForAFormulaOrAnotherField) {
    for (const auto& [text, field] : std::map<std::string, std::string>{{"", ""},
                                                                        {"先知", "先知"},
                                                                        {"-1", "'-1"},
                                                                        {" @a", "' @a"},
                                                                        {"+a", "'+a"},
                                                                        {"a;=b", "\"a;=b\""},
                                                                        {"a\nb", "\"a\nb\""}})
        EXPECT_EQ(csv_field(text), field);
}

}  // namespace
}  // namespace sg
