#include "store/duel_table.hpp"

#include "store/progress_table.hpp"
#include "store/sql.hpp"
#include "store/streak_table.hpp"

namespace sg {
namespace {

Throw throw_in(const SQLite::Column& column) {
    const std::optional<Throw> thrown = parse_throw(column.getString());
    if (!thrown) throw SQLite::Exception("a saved throw is not rock, paper or scissors");
    return *thrown;
}

void save_match(Database& db, const SavedMatch& saved) {
    execute(db, "INSERT OR IGNORE INTO duel_matches VALUES (?, ?, ?, ?)", saved.id,
            std::string(id_of(saved.match.format)), static_cast<std::int64_t>(saved.seed),
            saved.match.custom);
    if (saved.match.custom &&
        execute(db, "UPDATE duel_matches SET custom = 1 WHERE id = ? AND NOT custom", saved.id) > 0)
        withdraw_from_streaks(db, saved.id);
}

void add_to_totals(Database& db, const Round& round) {
    DuelStats stats = load_duel_stats(db);
    stats.add(round);
    const Tally& tally = stats.of(round.throws.player);
    execute(db, "REPLACE INTO duel_throws VALUES (?, ?, ?, ?)", std::string(id_of(round.throws.player)),
            tally.wins, tally.losses, tally.draws);
    execute(db, "UPDATE duel_totals SET streak = ?, best_streak = ?, last_played = ?", stats.streak,
            stats.best_streak, to_column(round.at));
}

}  // namespace

void save_round(Database& db, const SavedMatch& saved, const Round& round) {
    save_match(db, saved);
    const std::int64_t streak = advance_streak(db, round, saved.match.custom);
    execute(db, "INSERT INTO duel_rounds VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, nullif(?, 0))",
            saved.id, round.number, to_column(round.at), round.opponent, round.difficulty,
            std::string(id_of(round.throws.player)), std::string(id_of(round.throws.machine)),
            std::string(id_of(round.outcome())), round.score.player, round.score.machine, round.seal.salt,
            round.seal.hash, streak);
    if (saved.match.climbs_ladder()) save_beaten(db, round.opponent, round.at);
    add_to_totals(db, round);
}

DuelStats load_duel_stats(Database& db) {
    DuelStats stats;
    // Stepped first and kept open, so that both tables are read at one moment.
    SQLite::Statement totals(db, "SELECT streak, best_streak, last_played FROM duel_totals");
    totals.executeStep();
    stats.streak = totals.getColumn(0);
    stats.best_streak = totals.getColumn(1);
    if (!totals.isColumnNull(2)) stats.last_played = timestamp_in(totals.getColumn(2));

    SQLite::Statement row(db, "SELECT throw, wins, losses, draws FROM duel_throws");
    while (row.executeStep())
        stats.by_throw[index_of(throw_in(row.getColumn(0)))] = {row.getColumn(1), row.getColumn(2),
                                                                row.getColumn(3)};
    return stats;
}

std::vector<Round> load_rounds(Database& db, int skip, int count) {
    // Ids have no gaps, so a page deep in the history costs no more than the first.
    SQLite::Statement row(db, R"sql(
        SELECT number, player, machine, player_score, machine_score, at, opponent, difficulty, salt, hash
        FROM duel_rounds WHERE id <= (SELECT max(id) FROM duel_rounds) - ? ORDER BY id DESC LIMIT ?)sql");
    SQLite::bind(row, skip, count);
    std::vector<Round> rounds;
    while (row.executeStep())
        rounds.push_back({.number = row.getColumn(0),
                          .throws = {throw_in(row.getColumn(1)), throw_in(row.getColumn(2))},
                          .score = {row.getColumn(3), row.getColumn(4)},
                          .at = timestamp_in(row.getColumn(5)),
                          .opponent = row.getColumn(6).getString(),
                          .difficulty = row.getColumn(7),
                          .seal = {row.getColumn(8).getString(), row.getColumn(9).getString()}});
    return rounds;
}

}  // namespace sg
