#include "store/gauntlet/gauntlet_table.hpp"

#include "core/ids.hpp"
#include "store/save/sql.hpp"

namespace sg::gauntlet {
namespace {

RunSetup setup_in(const SQLite::Statement& row) {
    // Treat an unknown kind as Seeded. The kind is only a label, and refusing it would lose a run or a score.
    return {
        .kind = parse_id<RunKind>(run_kind_ids, row.getColumn("kind").getString()).value_or(RunKind::Seeded),
        .seed = static_cast<std::uint64_t>(row.getColumn("seed").getInt64()),
        .tier = row.getColumn("tier"),
        .day = row.getColumn("day")};
}

RunResult result_in(const SQLite::Statement& row) {
    return {.id = row.getColumn("id").getInt64(),
            .setup = setup_in(row),
            .at = timestamp_in(row.getColumn("at")),
            .won = row.getColumn("won").getInt() != 0,
            .custom = row.getColumn("custom").getInt() != 0,
            .act = row.getColumn("act"),
            .floor = row.getColumn("floor"),
            .score = row.getColumn("score"),
            .initials = row.getColumn("initials").getString()};
}

std::int64_t stored_content(Database& db, const ContentText& text) {
    SQLite::Statement row = query(
        db, "SELECT id FROM gauntlet_contents WHERE skills = ? AND affixes = ? AND enemies = ? AND run = ?",
        text.skills, text.affixes, text.enemies, text.run);
    if (row.executeStep()) return row.getColumn(0).getInt64();
    execute(db, "INSERT INTO gauntlet_contents VALUES (NULL, ?, ?, ?, ?)", text.skills, text.affixes,
            text.enemies, text.run);
    return db.getLastInsertRowid();
}

void extend_run(Database& db, const SavedRun& run) {
    const std::int64_t content = stored_content(db, *run.content);
    execute(db,
            "DELETE FROM gauntlet_runs WHERE id = ? AND content = ? AND moves = substr(?, 1, length(moves))",
            run.id, content, run.moves);
    execute(db, "INSERT INTO gauntlet_runs VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", run.id,
            std::string(id_of(run.setup.kind)), static_cast<std::int64_t>(run.setup.seed), run.setup.tier,
            run.setup.day, content, run.moves);
}

void finish_run(Database& db, const RunResult& result) {
    execute(db, "DELETE FROM gauntlet_runs WHERE id = ?", result.id);
    execute(db, "DELETE FROM gauntlet_contents WHERE id NOT IN (SELECT content FROM gauntlet_runs)");
    execute(db, "INSERT INTO gauntlet_results VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", result.id,
            std::string(id_of(result.setup.kind)), static_cast<std::int64_t>(result.setup.seed),
            result.setup.tier, result.setup.day, to_column(result.at), result.won, result.custom, result.act,
            result.floor, result.score, result.initials);
}

}  // namespace

void save_run(Database& db, const SavedRun& run, Feats feats) {
    const bool finished_before = query_number(db, "SELECT 1 FROM gauntlet_results WHERE id = ?", run.id) != 0;
    if (finished_before) feats.result.reset();
    Progress progress = load_progress(db);
    add_feats(progress, feats);

    if (!feats.enemy.empty()) {
        const BestiaryEntry& known = progress.bestiary[feats.enemy];
        execute(db, "REPLACE INTO gauntlet_bestiary VALUES (?, ?, ?, ?)", feats.enemy, known.met,
                known.beaten, known.habit_known);
    }
    if (feats.result) {
        finish_run(db, *feats.result);
        execute(db, "REPLACE INTO gauntlet_totals VALUES (1, ?, ?, ?, ?)", progress.runs, progress.wins,
                progress.top_tier, progress.last_daily_day);
    } else if (!finished_before) {
        extend_run(db, run);
    }
}

std::vector<SavedRun> load_runs(Database& db) {
    SQLite::Statement row(db, R"sql(
        SELECT line.id, kind, seed, tier, day, moves, skills, affixes, enemies, run
        FROM gauntlet_runs AS line LEFT JOIN gauntlet_contents ON gauntlet_contents.id = content
        ORDER BY max(position) OVER (PARTITION BY line.id) DESC,
            length(moves) - length(replace(moves, char(10), '')) DESC, position DESC)sql");
    const auto text = [&](const char* name) { return row.getColumn(name).getString(); };
    std::vector<SavedRun> runs;
    while (row.executeStep())
        runs.push_back({row.getColumn(0).getInt64(), setup_in(row),
                        std::make_shared<const ContentText>(ContentText{.skills = text("skills"),
                                                                        .affixes = text("affixes"),
                                                                        .enemies = text("enemies"),
                                                                        .run = text("run")}),
                        text("moves")});
    return runs;
}

Progress load_progress(Database& db) {
    Progress progress;
    SQLite::Statement totals(db, "SELECT runs, wins, top_tier, last_daily_day FROM gauntlet_totals");
    if (totals.executeStep())
        progress = {.runs = totals.getColumn(0),
                    .wins = totals.getColumn(1),
                    .top_tier = totals.getColumn(2),
                    .last_daily_day = totals.getColumn(3)};

    SQLite::Statement enemy(db, "SELECT enemy, met, beaten, habit_known FROM gauntlet_bestiary");
    while (enemy.executeStep())
        progress.bestiary[enemy.getColumn(0).getString()] = {enemy.getColumn(1), enemy.getColumn(2),
                                                             enemy.getColumn(3).getInt() != 0};

    SQLite::Statement best =
        query(db, "SELECT * FROM gauntlet_results WHERE custom = 0 ORDER BY score DESC, position LIMIT ?",
              Progress::table_size);
    while (best.executeStep()) progress.high_scores.push_back(result_in(best));
    return progress;
}

void sign_result(Database& db, std::int64_t run, const std::string& initials) {
    execute(db, "UPDATE gauntlet_results SET initials = ? WHERE id = ?", initials, run);
}

}  // namespace sg::gauntlet
