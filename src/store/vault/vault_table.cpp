#include "store/vault/vault_table.hpp"

#include "core/ids.hpp"
#include "core/vault/rules.hpp"
#include "core/vault/solver.hpp"
#include "store/save/sql.hpp"

namespace sg {
namespace {

// The names used in the save, in enum order.
constexpr std::array<std::string_view, 4> move_names{"guess", "timeout", "open_clue", "give_up"};
constexpr std::array<std::string_view, 3> drift_names{"none", "toward", "away"};

std::string name_in(std::span<const std::string_view> names, auto value) {
    return std::string(names[static_cast<std::size_t>(value)]);
}

template <class Enum>
Enum named(std::span<const std::string_view> names, const SQLite::Column& column) {
    if (const std::optional<Enum> found = parse_id<Enum>(names, column.getString())) return *found;
    throw SQLite::Exception("a saved Vault game holds the unknown word " + column.getString());
}

Law law_in(const SQLite::Column& column, Range range) {
    const std::optional<Law> law = parse_law(column.getString());
    if (!law) throw SQLite::Exception("a saved Vault game holds the unknown law " + column.getString());
    if (const std::optional<std::string> refusal = solver_refusal(*law, range))
        throw SQLite::Exception("a saved Vault game cannot be played: " + *refusal);
    return *law;
}

VaultGame game_in(const SQLite::Statement& row) {
    const auto at = [&](const char* name) { return row.getColumn(name); };
    const auto is = [&](const char* name) { return at(name).getInt() != 0; };
    return {.id = at("id").getInt64(),
            .started = timestamp_in(at("started")),
            .terms = {.purpose = named<VaultPurpose>(vault_purpose_ids, at("purpose")),
                      .law = law_in(at("law"), {at("low"), at("high")}),
                      .preset = named<Preset>(preset_ids, at("preset")),
                      .range = {at("low"), at("high")},
                      .attempts = at("attempts"),
                      .hints = is("hints"),
                      .hints_shown = is("hints_shown"),
                      .dynamic = is("dynamic"),
                      .countdown_seconds = at("countdown_seconds"),
                      .custom = is("custom"),
                      .day = at("day"),
                      .adaptation = {at("shrink_steps"), at("shrink_change"), at("full_size"),
                                     at("losses_in_a_row"), at("seconds_per_guess"), at("win_percent"),
                                     named<Drift>(drift_names, at("drift")), at("bell_centre")},
                      .difficulty = at("difficulty"),
                      .heist_safe = at("heist_safe").getString()},
            .secret = at("secret"),
            .lie_on = at("lie_on"),
            .clock_ms = at("clock_ms")};
}

// Reads the games that `row` selects, with their moves. Sets `position` to that of the last game read.
std::vector<VaultGame> games_in(Database& db, SQLite::Statement& row, std::int64_t& position) {
    SQLite::Statement move(db,
                           "SELECT kind, value, at_ms FROM vault_moves WHERE game_id = ? ORDER BY number");
    std::vector<VaultGame> games;
    while (row.executeStep()) {
        position = row.getColumn("position").getInt64();
        VaultGame& game = games.emplace_back(game_in(row));
        move.reset();
        move.bind(1, game.id);
        while (move.executeStep())
            game.moves.push_back({named<VaultMove::Kind>(move_names, move.getColumn(0)), move.getColumn(1),
                                  move.getColumn(2)});
    }
    return games;
}

std::vector<VaultGame> games_from(Database& db, const char* sql) {
    SQLite::Statement row(db, sql);
    std::int64_t position = 0;
    return games_in(db, row, position);
}

}  // namespace

void save_vault_game(Database& db, const VaultGame& game, bool finished) {
    if (query_number(db, "SELECT 1 FROM vault_games WHERE id = ? AND finished", game.id) != 0) return;

    const VaultTerms& terms = game.terms;
    const Adaptation& adapted = terms.adaptation;
    const bool won = finished && view_of(game).status == VaultStatus::Won;
    execute(db, R"sql(
        REPLACE INTO vault_games VALUES ((SELECT position FROM vault_games WHERE id = ?1), ?1,
            ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?))sql",
            game.id, to_column(game.started), finished, game.secret, game.lie_on, game.clock_ms,
            std::string(id_of(terms.purpose)), std::string(id_of(terms.preset)), terms.range.low,
            terms.range.high, terms.attempts, terms.hints, terms.hints_shown, terms.dynamic,
            terms.countdown_seconds, terms.custom, terms.day, adapted.shrink_steps, adapted.shrink_change,
            adapted.full_size, adapted.losses_in_a_row, adapted.seconds_per_guess, adapted.win_percent,
            name_in(drift_names, adapted.drift), adapted.bell_centre, terms.difficulty, id_of(terms.law), won,
            terms.heist_safe);
    if (won && terms.heist())
        execute(db,
                "INSERT INTO heist_stars VALUES (?1, ?2) ON CONFLICT DO UPDATE SET stars = max(stars, ?2)",
                terms.heist_safe, view_of(game).stars);
    execute(db, "DELETE FROM vault_moves WHERE game_id = ?", game.id);
    int number = 0;
    for (const VaultMove& move : game.moves)
        execute(db, "INSERT INTO vault_moves VALUES (?, ?, ?, ?, ?)", game.id, ++number,
                name_in(move_names, move.kind), move.value, move.at_ms);
}

std::vector<VaultGame> load_vault_games(Database& db) {
    return games_from(db, "SELECT * FROM vault_games ORDER BY position");
}

// The latest 30 games of each law are enough: dynamic difficulty and the coach both use fewer. `laws` jumps
// through the index from one law to the next, so that a long history is not scanned.
std::vector<VaultGame> load_current_vault_games(Database& db) {
    return games_from(db, R"sql(
        WITH RECURSIVE laws (wanted) AS (
            SELECT min(law) FROM vault_games WHERE purpose = 'free'
            UNION ALL SELECT (SELECT min(law) FROM vault_games WHERE purpose = 'free' AND law > wanted)
            FROM laws WHERE wanted IS NOT NULL),
        modes (adapts) AS (VALUES (0), (1))
        SELECT * FROM vault_games WHERE position IN (
            SELECT position FROM vault_games WHERE finished = 0
            UNION ALL SELECT position FROM vault_games WHERE purpose = 'daily'
            UNION ALL SELECT position FROM laws CROSS JOIN modes CROSS JOIN vault_games WHERE position IN (
                SELECT position FROM vault_games
                WHERE purpose = 'free' AND law = wanted AND dynamic = adapts AND finished
                ORDER BY position DESC LIMIT 30))
        ORDER BY position)sql");
}

std::vector<VaultGame> load_vault_games_after(Database& db, std::int64_t& position) {
    SQLite::Statement row =
        query(db, "SELECT * FROM vault_games WHERE position > ? ORDER BY position LIMIT 16", position);
    return games_in(db, row, position);
}

HeistStars load_heist_stars(Database& db) {
    HeistStars stars;
    for (SQLite::Statement row(db, "SELECT safe, stars FROM heist_stars"); row.executeStep();)
        stars.emplace(row.getColumn(0).getString(), row.getColumn(1).getInt());
    return stars;
}

void save_vault_options(Database& db, const VaultOptions& options) {
    execute(db, "REPLACE INTO vault_options VALUES (1, ?, ?, ?, ?, ?, ?, ?)",
            std::string(id_of(options.preset)), options.range.low, options.range.high, options.attempts,
            options.hints, options.dynamic, options.countdown);
}

VaultOptions load_vault_options(Database& db) {
    SQLite::Statement row(db,
                          "SELECT preset, low, high, attempts, hints, dynamic, countdown FROM vault_options");
    if (!row.executeStep()) return {};
    const auto is = [&](int column) { return row.getColumn(column).getInt() != 0; };
    return VaultOptions{named<Preset>(preset_ids, row.getColumn(0)),
                        {row.getColumn(1), row.getColumn(2)},
                        row.getColumn(3),
                        is(4),
                        is(5),
                        is(6)}
        .made_valid();
}

}  // namespace sg
