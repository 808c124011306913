#include "store/duel/duel_table.hpp"

#include <algorithm>

#include "core/ids.hpp"
#include "store/duel/progress_table.hpp"
#include "store/duel/streak_table.hpp"
#include "store/save/sql.hpp"

namespace sg {
namespace {

Throw throw_in(const SQLite::Column& column, const RecordBook& book) {
    const auto found = std::ranges::find(book.gestures, column.getString());
    if (found == book.gestures.end()) throw SQLite::Exception("a saved throw is not one of its rule set's");
    return throw_at(static_cast<int>(found - book.gestures.begin()));
}

Outcome outcome_in(const SQLite::Column& column) {
    if (const std::optional<Outcome> outcome = with_id(all_outcomes, column.getString())) return *outcome;
    throw SQLite::Exception("a saved round is not a win, a loss or a draw");
}

std::string select_rounds(const char* which) {
    return std::string(R"sql(
        SELECT number, player, machine, outcome, player_score, machine_score, at, opponent, difficulty, salt,
               hash, key, duel_rounds.id, stake
        FROM duel_rounds JOIN duel_books ON duel_books.id = book )sql") +
           which;
}

Round round_in(SQLite::Statement& row, const RecordBook& book) {
    return {.number = row.getColumn(0),
            .throws = {throw_in(row.getColumn(1), book), throw_in(row.getColumn(2), book),
                       outcome_in(row.getColumn(3))},
            .score = {row.getColumn(4), row.getColumn(5)},
            .at = timestamp_in(row.getColumn(6)),
            .opponent = row.getColumn(7).getString(),
            .difficulty = row.getColumn(8),
            .seal = {row.getColumn(9).getString(), row.getColumn(10).getString()},
            .stake = row.getColumn(13)};
}

void save_match(Database& db, const SavedMatch& saved) {
    execute(db, "INSERT OR IGNORE INTO duel_matches VALUES (?, ?, ?, ?)", saved.id,
            std::string(id_of(saved.match.format)), static_cast<std::int64_t>(saved.seed),
            saved.match.custom);
    if (saved.match.custom &&
        execute(db, "UPDATE duel_matches SET custom = 1 WHERE id = ? AND NOT custom", saved.id) > 0)
        withdraw_from_streaks(db, saved.id);
}

void add_to_totals(Database& db, const RecordBook& book, std::int64_t book_row, const Round& round) {
    DuelStats stats = load_duel_stats(db, book);
    stats.add(round);
    const Tally& tally = stats.of(round.throws.player);
    execute(db, "REPLACE INTO duel_throws VALUES (?, ?, ?, ?, ?)", book_row, book[round.throws.player],
            tally.wins, tally.losses, tally.draws);
    execute(db,
            "UPDATE duel_books SET rounds = rounds + 1, streak = ?, best_streak = ?, last_played = ? WHERE "
            "id = ?",
            stats.streak, stats.best_streak, to_column(round.at), book_row);
    const Tally one = Tally::of(round.outcome());
    execute(db, R"sql(
        INSERT INTO duel_splits VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT (book, opponent, band)
        DO UPDATE SET wins = wins + ?4, losses = losses + ?5, draws = draws + ?6)sql",
            book_row, round.opponent, DuelSplits::band_of(round.difficulty), one.wins, one.losses, one.draws);
}

}  // namespace

void save_round(Database& db, const SavedMatch& saved, const Round& round) {
    const std::int64_t book_row = open_book(db, saved.book);
    save_match(db, saved);
    add_to_totals(db, saved.book, book_row, round);
    const std::int64_t streak = advance_streak(db, book_row, round, saved.match.custom);
    execute(db, R"sql(
        INSERT INTO duel_rounds
        SELECT NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, nullif(?, 0), id, rounds, ? FROM duel_books WHERE id = ?)sql",
            saved.id, round.number, to_column(round.at), round.opponent, round.difficulty,
            saved.book[round.throws.player], saved.book[round.throws.machine],
            std::string(id_of(round.outcome())), round.score.player, round.score.machine, round.seal.salt,
            round.seal.hash, streak, round.stake, book_row);
    if (saved.match.can_resume())
        execute(db, "REPLACE INTO duel_unfinished VALUES (?, ?)", book_row, saved.id);
    else
        execute(db, "DELETE FROM duel_unfinished WHERE book = ?", book_row);
    if (saved.match.climbs_ladder()) save_beaten(db, book_row, round.opponent, round.at);
}

DuelStats load_duel_stats(Database& db, const RecordBook& book) {
    DuelStats stats;
    // Keep this statement open: it holds the read lock, so both tables are read in the same state.
    SQLite::Statement totals =
        query(db, "SELECT streak, best_streak, last_played, id FROM duel_books WHERE key = ?", book.key);
    if (!totals.executeStep()) return stats;
    stats.streak = totals.getColumn(0);
    stats.best_streak = totals.getColumn(1);
    if (!totals.isColumnNull(2)) stats.last_played = timestamp_in(totals.getColumn(2));

    SQLite::Statement row = query(db, "SELECT throw, wins, losses, draws FROM duel_throws WHERE book = ?",
                                  totals.getColumn(3).getInt64());
    while (row.executeStep())
        stats.by_throw[index_of(throw_in(row.getColumn(0), book))] = {row.getColumn(1), row.getColumn(2),
                                                                      row.getColumn(3)};
    return stats;
}

DuelSplits load_duel_splits(Database& db, const RecordBook& book) {
    SQLite::Statement row(db, "SELECT opponent, band, wins, losses, draws FROM duel_splits WHERE book = ?");
    row.bind(1, find_book(db, book));
    DuelSplits splits;
    while (row.executeStep())
        splits.add(row.getColumn(0).getString(), row.getColumn(1),
                   {row.getColumn(2), row.getColumn(3), row.getColumn(4)});
    return splits;
}

int count_rounds(Database& db) {
    return db.execAndGet("SELECT total(rounds) FROM duel_books").getInt();
}

std::vector<Round> load_rounds(Database& db, int skip, int count, const RecordBook& book) {
    // Select by position, which has no gaps, so that an old page loads as fast as the first.
    SQLite::Statement row =
        query(db, select_rounds("WHERE key = ? AND position <= rounds - ? ORDER BY position DESC LIMIT ?"),
              book.key, skip, count);
    std::vector<Round> rounds;
    while (row.executeStep()) rounds.push_back(round_in(row, book));
    return rounds;
}

std::optional<UnfinishedMatch> load_unfinished(Database& db, const RecordBook& book) {
    SQLite::Statement found = query(
        db,
        "SELECT id, format, custom FROM duel_unfinished JOIN duel_matches ON id = match_id WHERE book = ?",
        find_book(db, book));
    if (!found.executeStep()) return std::nullopt;
    UnfinishedMatch unfinished{.id = found.getColumn(0).getInt64()};
    Match& match = unfinished.match;
    match.format = parse_format(found.getColumn(1).getString()).value_or(Format::Endless);
    match.custom = found.getColumn(2).getInt() != 0;
    SQLite::Statement row =
        query(db, select_rounds("WHERE match_id = ? ORDER BY duel_rounds.id"), unfinished.id);
    while (row.executeStep()) {
        const Round& round = unfinished.rounds.emplace_back(round_in(row, book));
        match.opponent = round.opponent;
        match.difficulty = round.difficulty;
        match.stake = round.stake;
        match.add(round.outcome());
    }
    if (!match.can_resume()) return std::nullopt;
    return unfinished;
}

void close_match(Database& db, std::int64_t id) {
    execute(db, "DELETE FROM duel_unfinished WHERE match_id = ?", id);
}

std::vector<BookedRound> load_rounds_before(Database& db, std::int64_t id, int count) {
    SQLite::Statement row =
        query(db, select_rounds("WHERE duel_rounds.id < ? ORDER BY duel_rounds.id DESC LIMIT ?"), id, count);
    std::vector<BookedRound> rounds;
    if (!row.executeStep()) return rounds;
    // Load the books while the statement is still open, so that every round's book is included.
    const std::vector<RecordBook> books = load_books(db);
    for (; row.hasRow(); row.executeStep()) {
        const RecordBook& book = *std::ranges::find(books, row.getColumn(11).getString(), &RecordBook::key);
        rounds.push_back({book, round_in(row, book), row.getColumn(12).getInt64()});
    }
    return rounds;
}

}  // namespace sg
