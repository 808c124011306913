#include "store/gauntlet/gauntlet_table.hpp"

#include <fmt/format.h>

#include "core/digits.hpp"
#include "core/ids.hpp"
#include "store/files/plain_words.hpp"
#include "store/save/sql.hpp"

namespace sg::gauntlet {
namespace {

// Returns text such as "rock:2:keen:heavy paper:1": each skill's id, level and affixes.
std::string skills_column(const FinalBuild& build) {
    std::string text;
    for (const FinalBuild::Entry& entry : build.skills) {
        text += fmt::format("{}{}:{}", text.empty() ? "" : " ", entry.skill, entry.level);
        for (const std::string& affix : entry.affixes) text += ":" + affix;
    }
    return text;
}

FinalBuild build_in(const SQLite::Statement& row) {
    FinalBuild build{row.getColumn("glove").getString(), words_of(row.getColumn("relics").getString())};
    for (const std::string& skill : words_of(row.getColumn("skills").getString()))
        if (const std::vector<std::string> parts = split(skill, ':'); parts.size() >= 2)
            build.skills.push_back(
                {parts[0], parse_whole<int>(parts[1]).value_or(1), {parts.begin() + 2, parts.end()}});
    return build;
}

RunResult result_in(const SQLite::Statement& row) {
    // Treat an unknown kind as Seeded. The kind is only a label, and refusing it would lose a score.
    const RunKind kind =
        parse_id<RunKind>(run_kind_ids, row.getColumn("kind").getString()).value_or(RunKind::Seeded);
    return {.id = row.getColumn("id").getInt64(),
            .setup = {.kind = kind,
                      .seed = static_cast<std::uint64_t>(row.getColumn("seed").getInt64()),
                      .tier = row.getColumn("tier"),
                      .day = row.getColumn("day")},
            .at = timestamp_in(row.getColumn("at")),
            .won = row.getColumn("won").getInt() != 0,
            .custom = row.getColumn("custom").getInt() != 0,
            .act = row.getColumn("act"),
            .floor = row.getColumn("floor"),
            .score = row.getColumn("score"),
            .initials = row.getColumn("initials").getString(),
            .build = build_in(row),
            .killer = row.getColumn("killer").getString(),
            .killer_habit = row.getColumn("killer_habit").getString()};
}

std::vector<RunResult> results_in(SQLite::Statement rows) {
    std::vector<RunResult> results;
    while (rows.executeStep()) results.push_back(result_in(rows));
    return results;
}

Progress load_gauntlet_totals(Database& db) {
    SQLite::Statement row(db, R"sql(
        SELECT runs, wins, ranked_runs, ranked_wins, top_tier, fights_won FROM gauntlet_totals)sql");
    if (!row.executeStep()) return {};
    return {row.getColumn(0), row.getColumn(1), row.getColumn(2),
            row.getColumn(3), row.getColumn(4), row.getColumn(5)};
}

void save_gains(Database& db, const Gains& gains) {
    const auto found = [&](const char* kind, const std::string& enemy, const Ids& ids) {
        for (const std::string& id : ids)
            execute(db, "INSERT OR IGNORE INTO gauntlet_found VALUES (?, ?, ?, ?)", kind, enemy, id,
                    gains.run);
    };
    found("habit", gains.enemy, gains.entry.habits);
    found("relic", "", gains.relics);
    found("event", "", gains.events);
    found("feat", "", gains.feats);
    if (!gains.enemy.empty())
        execute(db, R"sql(INSERT INTO gauntlet_bestiary VALUES (?1, ?2, ?3)
                          ON CONFLICT (enemy) DO UPDATE SET met = met + ?2, beaten = beaten + ?3)sql",
                gains.enemy, gains.entry.met, gains.entry.beaten);

    Progress totals = load_gauntlet_totals(db);
    add_gains(totals, gains);
    // The zero fills last_daily_day, a column of 0.1.0 that is no longer read.
    execute(db, "REPLACE INTO gauntlet_totals VALUES (1, ?, ?, ?, 0, ?, ?, ?)", totals.runs, totals.wins,
            totals.top_tier, totals.ranked_runs, totals.ranked_wins, totals.fights_won);
}

void finish_run(Database& db, const RunResult& result) {
    execute(db, "DELETE FROM gauntlet_saves WHERE id = ?", result.id);
    execute(db,
            "INSERT INTO gauntlet_results VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            result.id, std::string(id_of(result.setup.kind)), static_cast<std::int64_t>(result.setup.seed),
            result.setup.tier, result.setup.day, to_column(result.at), result.won, result.custom, result.act,
            result.floor, result.score, result.initials, result.build.glove, listed(result.build.relics, " "),
            skills_column(result.build), result.killer, result.killer_habit);
}

}  // namespace

void save_run(Database& db, const SavedRun& run, std::int64_t replaced, Gains gains) {
    const bool finished_before = query_number(db, "SELECT 1 FROM gauntlet_results WHERE id = ?", run.id) != 0;
    if (finished_before) gains.result.reset();
    if (!gains.empty()) save_gains(db, gains);
    if (gains.result) {
        finish_run(db, *gains.result);
    } else if (!finished_before) {
        execute(db, "DELETE FROM gauntlet_saves WHERE id = ? AND trail IN (?, ?)", run.id, replaced,
                run.trail);
        execute(db, "INSERT INTO gauntlet_saves VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", run.id, run.rules,
                run.content, run.snapshot, run.moves, run.length, run.trail);
    }
}

std::vector<SavedRun> load_runs(Database& db) {
    SQLite::Statement row(db, R"sql(
        SELECT id, rules, content, snapshot, moves, length, trail FROM gauntlet_saves
        ORDER BY max(position) OVER (PARTITION BY id) DESC, length DESC, position DESC)sql");
    std::vector<SavedRun> runs;
    while (row.executeStep())
        runs.push_back({row.getColumn(0).getInt64(), row.getColumn(1), row.getColumn(2).getInt64(),
                        row.getColumn(3).getString(), row.getColumn(4).getString(), row.getColumn(5),
                        row.getColumn(6).getInt64()});
    return runs;
}

Progress load_progress(Database& db) {
    Progress progress = load_gauntlet_totals(db);
    SQLite::Statement enemy(db, "SELECT enemy, met, beaten FROM gauntlet_bestiary");
    while (enemy.executeStep())
        progress.bestiary[enemy.getColumn(0).getString()] = {enemy.getColumn(1), enemy.getColumn(2)};

    SQLite::Statement found(db, "SELECT kind, enemy, id, run FROM gauntlet_found");
    while (found.executeStep()) {
        const std::string kind = found.getColumn(0).getString();
        const std::string id = found.getColumn(2).getString();
        if (kind == "habit") progress.bestiary[found.getColumn(1).getString()].habits.insert(id);
        if (kind == "relic") progress.relics.insert(id);
        if (kind == "event") progress.events.insert(id);
        if (kind == "feat") progress.feats[id] = found.getColumn(3).getInt64();
    }

    progress.high_scores = results_in(
        query(db, "SELECT * FROM gauntlet_results WHERE custom = 0 ORDER BY score DESC, position LIMIT ?",
              Progress::table_size));
    progress.history = results_in(
        query(db, "SELECT * FROM gauntlet_results ORDER BY position DESC LIMIT ?", Progress::history_size));
    SQLite::Statement daily(db, "SELECT day FROM gauntlet_results WHERE kind = 'daily'");
    while (daily.executeStep()) progress.daily_days.insert(daily.getColumn(0).getInt());
    return progress;
}

void sign_result(Database& db, std::int64_t run, const std::string& initials) {
    execute(db, "UPDATE gauntlet_results SET initials = ? WHERE id = ?", initials, run);
}

}  // namespace sg::gauntlet
