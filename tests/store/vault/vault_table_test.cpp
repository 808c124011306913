// A Vault game's law in the save and in the export.
#include "store/vault/vault_table.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <gtest/gtest.h>

#include "core/vault/vault_games.hpp"
#include "store/profile/history_tables.hpp"
#include "store/save/database.hpp"

namespace sg {
namespace {

struct VaultRows : testing::Test {
    void save(VaultGame game) {
        migrate(db, current_schema_version());
        game.id = ++last_id;
        save_vault_game(db, game, view_of(game).over());
    }

    // Returns each game's kind, result and law.
    std::string exported() const {
        const auto tables = history_tables();
        SQLite::Statement row(db, std::ranges::find_if(tables, [](const HistoryTable& table) {
                                      return std::string_view(table.name) == "vault_games";
                                  })->query);
        row.bind(1, 0);
        row.bind(2, 100);
        std::string games;
        while (row.executeStep())
            games += row.getColumn("kind").getString() + " " + row.getColumn("won").getString() + " " +
                     row.getColumn("law").getString() + "; ";
        return games;
    }

    Database db{":memory:", SQLite::OPEN_READWRITE};
    std::int64_t last_id = 0;
};

TEST_F(VaultRows, EveryLawIsReadBack) {
    std::vector<Law> laws{{.trips = 2, .flight = 5}};
    for (const NamedSafe& safe : named_safes) laws.push_back(safe.law);
    for (const Law& law : laws) {
        save(game_under(law, 60, 20, {50}));
        EXPECT_EQ(load_vault_games(db).back().terms, (VaultTerms{.law = law, .attempts = 60}));
    }
}

TEST_F(VaultRows, TheFirstReleasesLiarsAndDailiesTakeTheLiarsLawAndKeepTheirResults) {
    migrate(db, 1);
    db.exec(R"sql(
        WITH games (id, kind) AS (VALUES (1, 'classic'), (2, 'liar'), (3, 'daily'))
        INSERT INTO vault_games SELECT id, id, 0, 1, 40 + id, id - 1, 0, kind, 'medium', 1, 100, 1, 0, 0, 0, 0, 0,
                                       0, 0, 0, 0, 0, 0, 0, 'none', 0.5 FROM games;
        INSERT INTO vault_moves VALUES (1, 1, 'guess', 41, 0), (2, 1, 'guess', 43, 0), (3, 1, 'guess', 43, 0))sql");
    migrate(db, current_schema_version());
    const std::vector<VaultGame> games = load_current_vault_games(db);
    ASSERT_EQ(games.size(), 3U);
    for (std::size_t index = 0; index < games.size(); ++index) {
        EXPECT_EQ(games[index].terms.choice(),
                  (std::array{classic_vault, liar_vault, daily_vault}.at(index)));
        EXPECT_EQ(games[index].terms.law, index == 0 ? Law{} : liar_law);
        EXPECT_EQ(games[index].secret, 41 + index);
    }
    EXPECT_EQ(exported(), "classic 1 classic; liar 0 liar; daily 1 liar; ");
}

TEST_F(VaultRows, TheExportKnowsWhetherARunnerWasCaught) {
    save(game_under(runner_law, 2, 70, {50, 80}));
    save(game_under(runner_law, 2, 70, {50, 70}));
    EXPECT_EQ(exported(), "classic 1 runner; classic 0 runner; ");
}

TEST_F(VaultRows, StartUpReadsTheLatestThirtyGamesOfEachLaw) {
    for (const Law& law : {Law{}, alarm_law, toll_law})
        for (int game = 0; game < 32; ++game) save(game_under(law, 9, 5, {5}));
    const std::vector<VaultGame> games = load_current_vault_games(db);
    ASSERT_EQ(games.size(), 90U);
    EXPECT_EQ(games.front().id, 3);
}

TEST_F(VaultRows, ALawThatCannotBePlayedIsAnError) {
    save(classic_game(5, {5}));
    for (const std::string law : {"mirror", "lies=2"}) {
        db.exec("UPDATE vault_games SET law = '" + law + "'");
        EXPECT_THROW(load_vault_games(db), SQLite::Exception) << law;
    }
}

}  // namespace
}  // namespace sg
