#include "store/profile/history_tables.hpp"

#include <array>

namespace sg {

// Ids and seeds are exported as text, because spreadsheets and JavaScript would round such large numbers.
std::span<const HistoryTable> history_tables() {
    static constexpr std::array tables{HistoryTable{"duel_rounds", R"sql(
            SELECT r.id, strftime('%Y-%m-%dT%H:%M:%SZ', at, 'unixepoch') AS at, printf('m%x', match_id) AS match, rules,
                   format, custom, opponent, difficulty, number AS round, player, machine, outcome,
                   player_score, machine_score, salt, hash, stake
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
                   hints, dynamic, custom, secret, lie_on, clock_ms, won, law, purpose, heist_safe
            FROM vault_games WHERE position > ?1 AND finished ORDER BY position LIMIT ?2)sql"},
                                       HistoryTable{"vault_moves", R"sql(
            SELECT position, position AS game, number AS move, kind, value, at_ms
            FROM (SELECT position, id FROM vault_games WHERE position > ?1 AND finished ORDER BY position LIMIT ?2)
            JOIN vault_moves ON game_id = id ORDER BY position, number)sql"},
                                       HistoryTable{"gauntlet_runs", R"sql(
            SELECT position, strftime('%Y-%m-%dT%H:%M:%SZ', at, 'unixepoch') AS at, kind, printf('%u', seed) AS seed, tier, won,
                   custom, act + 1 AS act, floor, score, initials, glove, relics, skills, killer, killer_habit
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
            FROM achievements WHERE rowid > ?1 ORDER BY rowid LIMIT ?2)sql"},
                                       HistoryTable{"hunt_rounds", R"sql(
            SELECT position, strftime('%Y-%m-%dT%H:%M:%SZ', at, 'unixepoch') AS at, held + cracked AS round, secret,
                   caught, held, cracked, plan, salt, hash
            FROM hunt_rounds WHERE position > ?1 ORDER BY position LIMIT ?2)sql"},
                                       HistoryTable{"party_guests", R"sql(
            SELECT position, position AS guest, name, face + 1 AS face, color + 1 AS color, here, removed
            FROM party_guests WHERE position > ?1 ORDER BY position LIMIT ?2)sql"},
                                       HistoryTable{"party_games", R"sql(
            SELECT g.position, strftime('%Y-%m-%dT%H:%M:%SZ', at, 'unixepoch') AS at, evening, kind,
                   one.position AS left_guest, one.name AS left_name, two.position AS right_guest, two.name AS right_name,
                   opponent, winner, r.name AS rules, format, left_score, right_score, throws, trim(stakes) AS stakes,
                   law, hit_among
            FROM party_games AS g LEFT JOIN party_guests AS one ON one.id = left_guest
                                  LEFT JOIN party_guests AS two ON two.id = right_guest
                                  LEFT JOIN party_rules AS r ON r.id = g.rules
            WHERE g.position > ?1 ORDER BY g.position LIMIT ?2)sql"}};
    return tables;
}

}  // namespace sg
