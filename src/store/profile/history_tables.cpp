#include "store/profile/history_tables.hpp"

#include <array>

namespace sg {

// Ids and seeds are exported as text, because spreadsheets and JavaScript would round such large numbers.
std::span<const HistoryTable> history_tables() {
    static constexpr std::array tables{HistoryTable{"duel_rounds", R"sql(
            SELECT r.id, strftime('%Y-%m-%dT%H:%M:%SZ', at, 'unixepoch') AS at, printf('m%x', match_id) AS match, rules,
                   format, custom, opponent, difficulty, number AS round, player, machine, outcome,
                   player_score, machine_score, salt, hash
            FROM duel_rounds AS r LEFT JOIN duel_matches AS m ON m.id = match_id
                                  LEFT JOIN duel_books AS b ON b.id = book
            WHERE r.id > ?1 ORDER BY r.id LIMIT ?2)sql"},
                                       HistoryTable{"duel_streaks", R"sql(
            SELECT s.id, strftime('%Y-%m-%dT%H:%M:%SZ', at, 'unixepoch') AS at, rules, opponent, length, initials
            FROM duel_streaks AS s LEFT JOIN duel_books AS b ON b.id = book
            WHERE s.id > ?1 AND +length > 1 ORDER BY s.id LIMIT ?2)sql"},
                                       HistoryTable{"vault_games", R"sql(
            SELECT position, position AS game, strftime('%Y-%m-%dT%H:%M:%SZ', started, 'unixepoch') AS started,
                   CASE WHEN purpose = 'daily' THEN 'daily' WHEN law = 'liar' THEN 'liar' ELSE 'classic' END AS kind, preset,
                   low, high, attempts + (attempts * (100 - difficulty) + 99) / 100 AS attempts,
                   hints, dynamic, custom, secret, lie_on, clock_ms, won, law
            FROM vault_games WHERE position > ?1 AND finished ORDER BY position LIMIT ?2)sql"},
                                       HistoryTable{"vault_moves", R"sql(
            SELECT position, position AS game, number AS move, kind, value, at_ms
            FROM (SELECT position, id FROM vault_games WHERE position > ?1 AND finished ORDER BY position LIMIT ?2)
            JOIN vault_moves ON game_id = id ORDER BY position, number)sql"},
                                       HistoryTable{"gauntlet_runs", R"sql(
            SELECT position, strftime('%Y-%m-%dT%H:%M:%SZ', at, 'unixepoch') AS at, kind, printf('%u', seed) AS seed, tier, won,
                   custom, act + 1 AS act, floor, score, initials
            FROM gauntlet_results WHERE position > ?1 ORDER BY position LIMIT ?2)sql"},
                                       HistoryTable{"online_rounds", R"sql(
            SELECT rowid, strftime('%Y-%m-%dT%H:%M:%SZ', at, 'unixepoch') AS at, match_id AS match, rules, format, rival,
                   number AS round, mine, theirs, outcome
            FROM online_rounds WHERE rowid > ?1 ORDER BY rowid LIMIT ?2)sql"},
                                       HistoryTable{"tournament_entrants", R"sql(
            SELECT position, position AS tournament, length(throws) / 2 AS rounds_played, name, opponent,
            CASE WHEN EXISTS (SELECT 1 FROM tournament_entrants WHERE tournament = t.id AND finish) THEN 'finished'
                 WHEN closed THEN 'abandoned' ELSE 'under_way' END AS status, finish
            FROM (SELECT * FROM tournaments WHERE position > ?1 ORDER BY position LIMIT ?2) AS t
            JOIN tournament_entrants AS e ON e.tournament = t.id ORDER BY position, place)sql"},
                                       HistoryTable{"achievements", R"sql(
            SELECT rowid, strftime('%Y-%m-%dT%H:%M:%SZ', at, 'unixepoch') AS at, id AS achievement
            FROM achievements WHERE rowid > ?1 ORDER BY rowid LIMIT ?2)sql"}};
    return tables;
}

}  // namespace sg
