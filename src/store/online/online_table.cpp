#include "store/online/online_table.hpp"

#include "store/save/sql.hpp"

namespace sg {

void save_online_round(Database& db, const OnlineRound& round) {
    const std::string outcome(id_of(round.outcome));
    const int added =
        execute(db, "INSERT OR IGNORE INTO online_rounds VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                round.match_id, round.seat, round.number, to_column(round.at), round.rules,
                std::string(id_of(round.format)), round.rival, round.mine, round.theirs, outcome);
    execute(db, "INSERT INTO online_totals VALUES (?1, ?2) ON CONFLICT DO UPDATE SET rounds = rounds + ?2",
            outcome, added);
}

Tally load_online_tally(Database& db) {
    const auto count = [&db](Outcome outcome) {
        return static_cast<int>(query_number(db, "SELECT total(rounds) FROM online_totals WHERE outcome = ?",
                                             std::string(id_of(outcome))));
    };
    return {count(Outcome::Win), count(Outcome::Loss), count(Outcome::Draw)};
}

void save_online_seat(Database& db, const OnlineSeat& seat) {
    execute(db, "DELETE FROM online_seats WHERE at < ?", to_column(seat.at - std::chrono::days(1)));
    SQLite::Statement row(db, "INSERT OR REPLACE INTO online_seats VALUES (?, ?, ?, ?)");
    SQLite::bind(row, seat.id, to_column(seat.at), seat.address);
    row.bind(4, seat.ticket.data(), static_cast<int>(seat.ticket.size()));
    row.exec();
}

void touch_online_seat(Database& db, std::int64_t id, Timestamp at) {
    execute(db, "UPDATE online_seats SET at = ? WHERE id = ?", to_column(at), id);
}

void delete_online_seat(Database& db, std::int64_t id) {
    execute(db, "DELETE FROM online_seats WHERE id = ?", id);
}

std::optional<OnlineSeat> load_online_seat(Database& db, std::optional<std::int64_t> id) {
    SQLite::Statement row(
        db,
        "SELECT id, at, address, ticket FROM online_seats WHERE id = ifnull(?, id) ORDER BY at DESC LIMIT 1");
    if (id) row.bind(1, *id);
    if (!row.executeStep()) return std::nullopt;
    return OnlineSeat{row.getColumn(0).getInt64(), timestamp_in(row.getColumn(1)),
                      row.getColumn(2).getString(), row.getColumn(3).getString()};
}

}  // namespace sg
