// A save with a long history, made in seconds by copying rounds that were saved the usual way.
#pragma once

#include "core/vault/planning.hpp"
#include "store/duel/duel_table.hpp"
#include "store/online/online_table.hpp"
#include "store/save/save.hpp"
#include "store/save/sql.hpp"
#include "store/vault/vault_table.hpp"

namespace sg {

inline void save_random_rounds(Database& db, int count, Rng& rng) {
    for (int round = 0; round < count; ++round)
        save_round(db, {.id = round / 5 + 1},
                   {.number = round % 5 + 1,
                    .throws = bare_classic_rules()->exchange(throw_at(rng.below(3)), throw_at(rng.below(3))),
                    .opponent = "oracle",
                    .seal = {std::string(32, 'a'), std::string(64, 'b')}});
}

// Each is won at the second guess.
inline void save_won_vaults(Database& db, int count, Rng& rng) {
    for (int id = 1; id <= count; ++id) {
        VaultGame game = plan_classic({}, {}, rng);
        game.id = id;
        game.moves = {{VaultMove::Kind::Guess, game.secret % 100 + 1, 1000},
                      {VaultMove::Kind::Guess, game.secret, 2000}};
        save_vault_game(db, game, true);
    }
}

// For each thousand Duel rounds, there are also 20 Vault games and 100 online rounds.
inline void write_long_history(const std::filesystem::path& path, int thousands) {
    Save(path, 1).write([thousands](Database& db) {
        Rng rng(1, Stream::SimulatedPlayer);
        save_random_rounds(db, 1000, rng);
        const int streaks = db.execAndGet("SELECT max(id) FROM duel_streaks");
        for (int copy = 1; copy < thousands; ++copy) {
            execute(db,
                    "INSERT INTO duel_matches SELECT id + 200 * ?, format, seed, custom FROM duel_matches "
                    "WHERE id <= 200",
                    copy);
            execute(db,
                    "INSERT INTO duel_streaks SELECT NULL, length, opponent, initials, at, 0, book FROM "
                    "duel_streaks WHERE id <= ?",
                    streaks);
            execute(db, R"sql(
                INSERT INTO duel_rounds
                SELECT NULL, match_id + 200 * ?1, number, at, opponent, difficulty, player, machine, outcome,
                       player_score, machine_score, salt, hash, streak_id + ?2 * ?1, book, position + 1000 * ?1, stake
                FROM duel_rounds WHERE id <= 1000)sql",
                    copy, streaks);
        }
        execute(db, "UPDATE duel_books SET rounds = rounds * ?", thousands);
        execute(db, "UPDATE duel_throws SET wins = wins * ?1, losses = losses * ?1, draws = draws * ?1",
                thousands);
        save_won_vaults(db, 20 * thousands, rng);
        for (int round = 0; round < 100 * thousands; ++round)
            save_online_round(db, {.match_id = std::to_string(round / 5), .number = round % 5 + 1});
    });
}

}  // namespace sg
