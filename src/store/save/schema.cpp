// The save's tables, as migrations from an empty database.
#include <array>
#include <string>

#include "store/save/database.hpp"
#include "store/save/release_0_1/upgrade.hpp"
#include "store/save/sql.hpp"

namespace sg {
namespace {

constexpr int first_release_format = 7;

// Entry N takes a save from version N to N + 1. A released entry is never edited.
// Times are seconds since 1970, UTC.
constexpr std::array migrations{R"sql(
    CREATE TABLE duel_matches (
        id     INTEGER PRIMARY KEY,
        format TEXT NOT NULL,
        seed   INTEGER NOT NULL,
        custom INTEGER NOT NULL
    );
    CREATE TABLE duel_rounds (
        id            INTEGER PRIMARY KEY,
        match_id      INTEGER NOT NULL,
        number        INTEGER NOT NULL,
        at            INTEGER NOT NULL,
        opponent      TEXT NOT NULL,
        difficulty    INTEGER NOT NULL,
        player        TEXT NOT NULL,
        machine       TEXT NOT NULL,
        outcome       TEXT NOT NULL,
        player_score  INTEGER NOT NULL,
        machine_score INTEGER NOT NULL,
        salt          TEXT NOT NULL,
        hash          TEXT NOT NULL,
        streak_id     INTEGER
    );
    CREATE INDEX duel_rounds_by_match ON duel_rounds (match_id);

    -- Running totals, so that reading them takes no longer as the history grows.
    CREATE TABLE duel_throws (
        throw  TEXT PRIMARY KEY,
        wins   INTEGER NOT NULL,
        losses INTEGER NOT NULL,
        draws  INTEGER NOT NULL
    );
    CREATE TABLE duel_totals (
        streak            INTEGER NOT NULL,
        best_streak       INTEGER NOT NULL,
        last_played       INTEGER,
        forgotten_through INTEGER NOT NULL  -- the id of the last round that the Oracle was told to forget
    );
    INSERT INTO duel_totals VALUES (0, 0, NULL, 0);

    CREATE TABLE duel_ladder (
        opponent TEXT PRIMARY KEY,
        at       INTEGER NOT NULL
    );

    CREATE TABLE duel_streaks (
        id       INTEGER PRIMARY KEY AUTOINCREMENT,
        length   INTEGER NOT NULL,
        opponent TEXT NOT NULL,
        initials TEXT NOT NULL DEFAULT '',
        at       INTEGER NOT NULL,
        running  INTEGER NOT NULL
    );
    CREATE INDEX duel_streaks_by_length ON duel_streaks (length DESC, id);
    CREATE INDEX duel_streaks_running ON duel_streaks (running) WHERE running = 1;
-- A game is its plan and its moves; see core/vault/game.hpp for what each column means.
    CREATE TABLE vault_games (
        position          INTEGER PRIMARY KEY,
        id                INTEGER NOT NULL UNIQUE,
        started           INTEGER NOT NULL,
        finished          INTEGER NOT NULL,
        secret            INTEGER NOT NULL,
        lie_on            INTEGER NOT NULL,
        clock_ms          INTEGER NOT NULL,
        kind              TEXT NOT NULL,
        preset            TEXT NOT NULL,
        low               INTEGER NOT NULL,
        high              INTEGER NOT NULL,
        attempts          INTEGER NOT NULL,
        hints             INTEGER NOT NULL,
        hints_shown       INTEGER NOT NULL,
        dynamic           INTEGER NOT NULL,
        countdown_seconds INTEGER NOT NULL,
        custom            INTEGER NOT NULL,
        day               INTEGER NOT NULL,
        shrink_steps      INTEGER NOT NULL,
        shrink_change     INTEGER NOT NULL,
        full_size         INTEGER NOT NULL,
        losses_in_a_row   INTEGER NOT NULL,
        seconds_per_guess REAL NOT NULL,
        win_percent       INTEGER NOT NULL,
        drift             TEXT NOT NULL,
        bell_centre       REAL NOT NULL
    );
    CREATE TABLE vault_moves (
        game_id INTEGER NOT NULL,
        number  INTEGER NOT NULL,
        kind    TEXT NOT NULL,
        value   INTEGER NOT NULL,
        at_ms   INTEGER NOT NULL,
        PRIMARY KEY (game_id, number)
    ) WITHOUT ROWID;
    CREATE TABLE vault_options (
        only_row  INTEGER PRIMARY KEY,
        preset    TEXT NOT NULL,
        low       INTEGER NOT NULL,
        high      INTEGER NOT NULL,
        attempts  INTEGER NOT NULL,
        hints     INTEGER NOT NULL,
        dynamic   INTEGER NOT NULL,
        countdown INTEGER NOT NULL
    );
)sql",
                                R"sql(
    -- The content files as unfinished runs began with them.
    CREATE TABLE gauntlet_contents (
        id      INTEGER PRIMARY KEY,
        skills  TEXT NOT NULL,
        affixes TEXT NOT NULL,
        enemies TEXT NOT NULL,
        run     TEXT NOT NULL
    );
    -- Unfinished runs. One that two copies of the game played differently has a row for each.
    CREATE TABLE gauntlet_runs (
        position INTEGER PRIMARY KEY,
        id       INTEGER NOT NULL,
        kind     TEXT NOT NULL,
        seed     INTEGER NOT NULL,
        tier     INTEGER NOT NULL,
        day      INTEGER NOT NULL,
        content  INTEGER NOT NULL,
        moves    TEXT NOT NULL
    );
    CREATE TABLE gauntlet_results (
        position INTEGER PRIMARY KEY,
        id       INTEGER NOT NULL UNIQUE,
        kind     TEXT NOT NULL,
        seed     INTEGER NOT NULL,
        tier     INTEGER NOT NULL,
        day      INTEGER NOT NULL,
        at       INTEGER NOT NULL,
        won      INTEGER NOT NULL,
        custom   INTEGER NOT NULL,
        act      INTEGER NOT NULL,
        floor    INTEGER NOT NULL,
        score    INTEGER NOT NULL,
        initials TEXT NOT NULL
    );
    CREATE INDEX gauntlet_results_by_score ON gauntlet_results (score DESC, position) WHERE custom = 0;
    CREATE TABLE gauntlet_totals (
        only_row       INTEGER PRIMARY KEY,
        runs           INTEGER NOT NULL,
        wins           INTEGER NOT NULL,
        top_tier       INTEGER NOT NULL,
        last_daily_day INTEGER NOT NULL
    );
    CREATE TABLE gauntlet_bestiary (
        enemy       TEXT PRIMARY KEY,
        met         INTEGER NOT NULL,
        beaten      INTEGER NOT NULL,
        habit_known INTEGER NOT NULL
    ) WITHOUT ROWID;
)sql",
                                R"sql(
    -- Duel records are kept in a book for each rule set. All rounds so far were classic.
    CREATE TABLE duel_books (
        id                INTEGER PRIMARY KEY,
        key               TEXT NOT NULL UNIQUE,
        rules             TEXT NOT NULL,
        gestures          TEXT NOT NULL,
        rounds            INTEGER NOT NULL DEFAULT 0,
        streak            INTEGER NOT NULL DEFAULT 0,
        best_streak       INTEGER NOT NULL DEFAULT 0,
        last_played       INTEGER,
        forgotten_through INTEGER NOT NULL DEFAULT 0  -- the last position that the Oracle was told to forget
    );
    INSERT INTO duel_books
        SELECT 1, 'classic', 'classic', 'rock paper scissors', (SELECT ifnull(max(id), 0) FROM duel_rounds),
               streak, best_streak, last_played, forgotten_through FROM duel_totals;
    DROP TABLE duel_totals;

    ALTER TABLE duel_rounds ADD COLUMN book INTEGER NOT NULL DEFAULT 1;
    ALTER TABLE duel_rounds ADD COLUMN position INTEGER NOT NULL DEFAULT 0;  -- from 1 in each book
    UPDATE duel_rounds SET position = id;
    CREATE INDEX duel_rounds_by_book ON duel_rounds (book, position);

    ALTER TABLE duel_streaks ADD COLUMN book INTEGER NOT NULL DEFAULT 1;
    DROP INDEX duel_streaks_by_length;
    CREATE INDEX duel_streaks_by_length ON duel_streaks (book, length DESC, id);
    DROP INDEX duel_streaks_running;
    CREATE INDEX duel_streaks_running ON duel_streaks (book, running) WHERE running = 1;

    ALTER TABLE duel_throws RENAME TO classic_throws;
    CREATE TABLE duel_throws (
        book   INTEGER NOT NULL,
        throw  TEXT NOT NULL,
        wins   INTEGER NOT NULL,
        losses INTEGER NOT NULL,
        draws  INTEGER NOT NULL,
        PRIMARY KEY (book, throw)
    );
    INSERT INTO duel_throws SELECT 1, * FROM classic_throws;
    DROP TABLE classic_throws;

    ALTER TABLE duel_ladder RENAME TO classic_ladder;
    CREATE TABLE duel_ladder (
        book     INTEGER NOT NULL,
        opponent TEXT NOT NULL,
        at       INTEGER NOT NULL,
        PRIMARY KEY (book, opponent)
    );
    INSERT INTO duel_ladder SELECT 1, * FROM classic_ladder ORDER BY rowid;
    DROP TABLE classic_ladder;

    CREATE TABLE chosen_rules (
        only_row INTEGER PRIMARY KEY,
        rules    TEXT NOT NULL,
        source   TEXT NOT NULL
    );
)sql",
                                R"sql(
    CREATE TABLE memos (
        key  TEXT PRIMARY KEY,
        text TEXT NOT NULL
    );

    -- Unfinished ones. The draw follows from the seed; see store/tournament_table.hpp for the rest.
    CREATE TABLE tournaments (
        position INTEGER PRIMARY KEY,
        id       INTEGER NOT NULL UNIQUE,
        seed     INTEGER NOT NULL,
        rules    TEXT NOT NULL,
        formats  TEXT NOT NULL,
        throws   TEXT NOT NULL
    );
    CREATE TABLE tournament_entrants (
        tournament INTEGER NOT NULL,
        place      INTEGER NOT NULL,
        name       TEXT NOT NULL,
        opponent   TEXT NOT NULL,
        PRIMARY KEY (tournament, place)
    ) WITHOUT ROWID;
)sql",
                                R"sql(
    -- Two copies of the game may play each other from one save, so a round has a row for each seat.
    CREATE TABLE online_rounds (
        match_id TEXT NOT NULL,
        seat     INTEGER NOT NULL,
        number   INTEGER NOT NULL,
        at       INTEGER NOT NULL,
        rules    TEXT NOT NULL,
        format   TEXT NOT NULL,
        rival    TEXT NOT NULL,
        mine     TEXT NOT NULL,
        theirs   TEXT NOT NULL,
        outcome  TEXT NOT NULL,
        PRIMARY KEY (match_id, seat, number)
    );
    CREATE INDEX online_rounds_by_outcome ON online_rounds (outcome);
    -- Seats that can be taken again after a crash; see net/ticket.hpp.
    CREATE TABLE online_seats (
        id      INTEGER PRIMARY KEY,
        at      INTEGER NOT NULL,
        address TEXT NOT NULL,
        ticket  BLOB NOT NULL
    );
)sql",
                                R"sql(
    CREATE TABLE achievements (
        id TEXT PRIMARY KEY,
        at INTEGER NOT NULL
    );
)sql",
                                R"sql(
    -- Nothing that is read at start-up or written at a throw may take longer as the history grows.
    CREATE TABLE online_totals (
        outcome TEXT PRIMARY KEY,
        rounds  INTEGER NOT NULL
    );
    INSERT INTO online_totals SELECT outcome, count(*) FROM online_rounds GROUP BY outcome;
    DROP INDEX online_rounds_by_outcome;
    CREATE INDEX duel_rounds_by_streak ON duel_rounds (streak_id) WHERE streak_id IS NOT NULL;
    CREATE INDEX vault_games_by_kind ON vault_games (kind, dynamic, position);
    CREATE INDEX vault_games_unfinished ON vault_games (position) WHERE finished = 0;
)sql",
                                R"sql(
    -- How many of each visit's changes this file holds; see store/save/change_log.hpp. The row with a negative id
    -- marks the history, so that a copy of it can be told from another player's save.
    CREATE TABLE visits (
        id      INTEGER PRIMARY KEY,
        changes INTEGER NOT NULL
    );
    INSERT INTO visits VALUES (-1 - abs(random() / 2), 1);

    -- A tournament stays in the save once it has been finished or abandoned.
    ALTER TABLE tournaments ADD COLUMN closed INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE tournament_entrants ADD COLUMN finish INTEGER;  -- 1 for the champion, 2, 3 or null

    -- Running totals. `band` is the difficulty, rounded down to a multiple of 25.
    CREATE TABLE duel_splits (
        book     INTEGER NOT NULL,
        opponent TEXT NOT NULL,
        band     INTEGER NOT NULL,
        wins     INTEGER NOT NULL,
        losses   INTEGER NOT NULL,
        draws    INTEGER NOT NULL,
        PRIMARY KEY (book, opponent, band)
    ) WITHOUT ROWID;
    INSERT INTO duel_splits
    SELECT book, opponent, difficulty / 25 * 25, sum(outcome = 'win'), sum(outcome = 'loss'), sum(outcome = 'draw')
    FROM duel_rounds GROUP BY 1, 2, 3;

    ALTER TABLE duel_rounds ADD COLUMN stake INTEGER NOT NULL DEFAULT 1;
    -- The match that can be resumed, for each rule set that has one.
    CREATE TABLE duel_unfinished (book INTEGER PRIMARY KEY, match_id INTEGER NOT NULL);

    -- Set the safe. `held` and `cracked` are the match's score after the round.
    CREATE TABLE hunt_rounds (
        position INTEGER PRIMARY KEY,
        at       INTEGER NOT NULL,
        secret   INTEGER NOT NULL,
        caught   INTEGER NOT NULL,
        held     INTEGER NOT NULL,
        cracked  INTEGER NOT NULL,
        plan     TEXT NOT NULL,
        salt     TEXT NOT NULL,
        hash     TEXT NOT NULL
    );
    CREATE TABLE hunt_totals (
        rounds INTEGER NOT NULL,
        caught INTEGER NOT NULL
    );
    INSERT INTO hunt_totals VALUES (0, 0);
    -- The plan that is sealed for the next round.
    CREATE TABLE hunt_next (
        only_row INTEGER PRIMARY KEY,
        plan     TEXT NOT NULL,
        salt     TEXT NOT NULL,
        hash     TEXT NOT NULL
    );

    ALTER TABLE vault_games ADD COLUMN difficulty INTEGER NOT NULL DEFAULT 100;

    -- A Vault game's kind is split into its purpose and its law. Every Daily so far was a liar.
    DROP INDEX vault_games_by_kind;
    ALTER TABLE vault_games RENAME COLUMN kind TO purpose;
    ALTER TABLE vault_games ADD COLUMN law TEXT NOT NULL DEFAULT 'classic';
    -- The result is stored because a secret that flees is not found where it started.
    ALTER TABLE vault_games ADD COLUMN won INTEGER NOT NULL DEFAULT 0;
    UPDATE vault_games SET
        law = CASE purpose WHEN 'classic' THEN 'classic' ELSE 'liar' END,
        purpose = CASE purpose WHEN 'daily' THEN 'daily' ELSE 'free' END,
        won = EXISTS (SELECT 1 FROM vault_moves WHERE game_id = id AND kind = 'guess' AND value = secret);
    CREATE INDEX vault_games_by_law ON vault_games (purpose, law, dynamic, position);

    ALTER TABLE vault_games ADD COLUMN heist_safe TEXT NOT NULL DEFAULT '';
    CREATE TABLE heist_stars (safe TEXT PRIMARY KEY, stars INTEGER NOT NULL);

    -- Unfinished Gauntlet runs; see store/gauntlet/gauntlet_table.hpp for the columns.
    CREATE TABLE gauntlet_saves (
        position INTEGER PRIMARY KEY,
        id       INTEGER NOT NULL,
        rules    INTEGER NOT NULL,
        content  INTEGER NOT NULL,
        snapshot TEXT NOT NULL,
        moves    TEXT NOT NULL,
        length   INTEGER NOT NULL,
        trail    INTEGER NOT NULL
    );
    -- The habits, relics and events that have been met, and the feats. `enemy` is empty except for a habit.
    CREATE TABLE gauntlet_found (
        kind  TEXT NOT NULL,
        enemy TEXT NOT NULL,
        id    TEXT NOT NULL,
        run   INTEGER NOT NULL,
        PRIMARY KEY (kind, enemy, id)
    ) WITHOUT ROWID;
    ALTER TABLE gauntlet_results ADD COLUMN glove TEXT NOT NULL DEFAULT '';
    ALTER TABLE gauntlet_results ADD COLUMN relics TEXT NOT NULL DEFAULT '';
    ALTER TABLE gauntlet_results ADD COLUMN skills TEXT NOT NULL DEFAULT '';
    ALTER TABLE gauntlet_results ADD COLUMN killer TEXT NOT NULL DEFAULT '';
    ALTER TABLE gauntlet_results ADD COLUMN killer_habit TEXT NOT NULL DEFAULT '';
    CREATE INDEX gauntlet_dailies ON gauntlet_results (day) WHERE kind = 'daily';
    ALTER TABLE gauntlet_totals ADD COLUMN ranked_runs INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE gauntlet_totals ADD COLUMN ranked_wins INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE gauntlet_totals ADD COLUMN fights_won INTEGER NOT NULL DEFAULT 0;
    UPDATE gauntlet_totals SET
        ranked_runs = (SELECT count(*) FROM gauntlet_results WHERE custom = 0),
        ranked_wins = (SELECT count(*) FROM gauntlet_results WHERE custom = 0 AND won);

    -- Guests and their evenings; see store/party/party_table.hpp.
    CREATE TABLE party_guests (
        position INTEGER PRIMARY KEY,
        id       INTEGER NOT NULL UNIQUE,
        name     TEXT NOT NULL,
        face     INTEGER NOT NULL,
        color    INTEGER NOT NULL,
        here     INTEGER NOT NULL,
        removed  INTEGER NOT NULL
    );
    -- The two names that the couch remembered become the first guests.
    INSERT INTO party_guests
    SELECT NULL, 1 + (key = 'right_name'), text, key = 'right_name', key = 'right_name', 1, 0
    FROM memos WHERE key IN ('left_name', 'right_name') AND text <> '' ORDER BY key;
    DELETE FROM memos WHERE key IN ('left_name', 'right_name');
    CREATE TABLE party_evening (number INTEGER NOT NULL);
    INSERT INTO party_evening VALUES (1);
    CREATE TABLE party_rules (id INTEGER PRIMARY KEY, name TEXT NOT NULL, source TEXT NOT NULL UNIQUE);
    CREATE TABLE party_games (
        position    INTEGER PRIMARY KEY,
        id          INTEGER NOT NULL UNIQUE,
        evening     INTEGER NOT NULL,
        at          INTEGER NOT NULL,
        kind        TEXT NOT NULL,
        left_guest  INTEGER NOT NULL,
        right_guest INTEGER NOT NULL,
        opponent    TEXT NOT NULL,  -- the computer on the right, if there is one
        winner      TEXT NOT NULL,  -- 'left', 'right' or empty
        rules       INTEGER NOT NULL,
        format      TEXT NOT NULL,
        throws      TEXT NOT NULL,
        stakes      TEXT NOT NULL,
        left_score  INTEGER NOT NULL,
        right_score INTEGER NOT NULL,
        law         TEXT NOT NULL,
        hit_among   INTEGER NOT NULL
    );
    CREATE INDEX party_games_by_evening ON party_games (evening);
    ALTER TABLE tournament_entrants ADD COLUMN guest INTEGER NOT NULL DEFAULT 0;
)sql"};

}  // namespace

int current_schema_version() {
    return static_cast<int>(migrations.size());
}

int schema_version_of(Database& db) {
    return db.execAndGet("PRAGMA user_version").getInt();
}

bool migrate(Database& db, int target) {
    if (schema_version_of(db) >= target) return false;
    in_transaction(db, [&] {
        // Asked again under the lock: another copy of the game may have got here first.
        for (int version = schema_version_of(db); version < target; ++version) {
            db.exec(migrations[version]);
            if (version == first_release_format) release_0_1::upgrade_gauntlet(db);
            db.exec("PRAGMA user_version = " + std::to_string(version + 1));
        }
    });
    return true;
}

}  // namespace sg
