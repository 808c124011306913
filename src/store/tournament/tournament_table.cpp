#include "store/tournament/tournament_table.hpp"

#include "store/files/plain_words.hpp"
#include "store/save/sql.hpp"

namespace sg {

void save_tournament(Database& db, const SavedTournament& saved) {
    std::string formats;
    for (const Format format : saved.setup.formats) formats.append(id_of(format)).append(" ");
    execute(db, R"sql(
        INSERT INTO tournaments VALUES (NULL, ?1, ?2, ?3, ?4, ?5, 0)
        ON CONFLICT (id) DO UPDATE SET throws = ?5 WHERE length(?5) > length(throws) AND NOT closed
        AND NOT EXISTS (SELECT 1 FROM tournament_entrants WHERE tournament = ?1 AND finish))sql",
            saved.id, static_cast<std::int64_t>(saved.setup.seed), saved.rules, formats, saved.throws);
    int place = 0;
    for (const Entrant& entrant : saved.setup.entrants)
        execute(db, "INSERT OR IGNORE INTO tournament_entrants VALUES (?, ?, ?, ?, NULL, ?)", saved.id,
                place++, entrant.name, entrant.opponent, entrant.guest);

    // If two running copies of the game both play the final, the first result is kept.
    const char* const set_finish = R"sql(
        UPDATE tournament_entrants SET finish = ?3 WHERE tournament = ?1 AND place = ?2
        AND (SELECT throws FROM tournaments WHERE id = ?1) = ?4)sql";
    for (int rank = 0; rank < std::ssize(saved.podium); ++rank)
        execute(db, set_finish, saved.id, saved.podium[rank], std::min(rank + 1, 3), saved.throws);
}

void close_tournament(Database& db, std::int64_t id) {
    execute(db, "UPDATE tournaments SET closed = 1 WHERE id = ?", id);
}

std::optional<SavedTournament> load_tournament(Database& db) {
    SQLite::Statement row(db,
                          "SELECT id, seed, rules, formats, throws FROM tournaments WHERE NOT closed ORDER "
                          "BY position DESC LIMIT 1");
    if (!row.executeStep()) return std::nullopt;
    SavedTournament saved{row.getColumn(0).getInt64(),
                          {.seed = static_cast<std::uint64_t>(row.getColumn(1).getInt64())},
                          row.getColumn(2).getString(),
                          row.getColumn(4).getString()};
    std::vector<std::string> formats = split(row.getColumn(3).getString(), ' ');
    formats.resize(saved.setup.formats.size());
    // An unknown format makes the tournament unplayable, which the caller reports.
    for (std::size_t stage = 0; stage < formats.size(); ++stage)
        saved.setup.formats[stage] = parse_format(formats[stage]).value_or(Format::Endless);

    SQLite::Statement entrant =
        query(db, "SELECT name, opponent, guest FROM tournament_entrants WHERE tournament = ? ORDER BY place",
              saved.id);
    while (entrant.executeStep())
        saved.setup.entrants.push_back({entrant.getColumn(0).getString(), entrant.getColumn(1).getString(),
                                        entrant.getColumn(2).getInt64()});
    return saved;
}

}  // namespace sg
