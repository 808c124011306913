#include "store/duel/streak_table.hpp"

#include "store/save/sql.hpp"

namespace sg {

std::int64_t advance_streak(Database& db, std::int64_t book_row, const Round& round, bool custom) {
    const bool broken = custom || round.outcome() == Outcome::Loss;
    execute(db, "UPDATE duel_streaks SET running = 0 WHERE book = ? AND running = 1 AND (? OR opponent != ?)",
            book_row, broken, round.opponent);
    if (broken || round.outcome() == Outcome::Draw) return 0;

    const std::int64_t at = to_column(round.at);
    if (execute(db, "UPDATE duel_streaks SET length = length + 1, at = ? WHERE book = ? AND running = 1", at,
                book_row) == 0)
        execute(db, "INSERT INTO duel_streaks (length, opponent, at, running, book) VALUES (1, ?, ?, 1, ?)",
                round.opponent, at, book_row);
    return query_number(db, "SELECT id FROM duel_streaks WHERE book = ? AND running = 1", book_row);
}

void withdraw_from_streaks(Database& db, std::int64_t match_id) {
    execute(db, R"sql(
        UPDATE duel_streaks SET length = length - won.wins,
            at = coalesce((SELECT max(at) FROM duel_rounds WHERE streak_id = won.streak_id AND match_id != ?1), at)
        FROM (SELECT streak_id, count(*) AS wins FROM duel_rounds WHERE match_id = ?1 GROUP BY streak_id) AS won
        WHERE id = won.streak_id)sql",
            match_id);
    execute(db, "UPDATE duel_rounds SET streak_id = NULL WHERE match_id = ?", match_id);
}

void sign_streak(Database& db, const Streak& streak) {
    // If the save was replaced during play, the same streak may have another id there.
    execute(db, R"sql(
        UPDATE duel_streaks SET initials = ?1 WHERE id = (
            SELECT id FROM duel_streaks WHERE opponent = ?2 AND ((at = ?3 AND length = ?4) OR (id = ?5 AND running))
            ORDER BY id = ?5 DESC LIMIT 1))sql",
            streak.initials, streak.opponent, to_column(streak.at), streak.length, streak.id);
}

std::vector<Streak> load_top_streaks(Database& db, const RecordBook& book) {
    SQLite::Statement row = query(db, R"sql(
        SELECT id, length, opponent, initials, at FROM duel_streaks
        WHERE book = ? AND length >= ? ORDER BY length DESC, id LIMIT ?)sql",
                                  find_book(db, book), Streak::shortest, Streak::table_size);
    std::vector<Streak> streaks;
    while (row.executeStep())
        streaks.push_back({row.getColumn(0).getInt64(), row.getColumn(1), row.getColumn(2).getString(),
                           row.getColumn(3).getString(), timestamp_in(row.getColumn(4))});
    return streaks;
}

}  // namespace sg
