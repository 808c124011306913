#include "store/save/release_0_1/upgrade.hpp"

#include <nlohmann/json.hpp>

#include "store/save/release_0_1/replay.hpp"
#include "store/save/sql.hpp"

namespace sg::release_0_1 {
namespace {

using Json = nlohmann::json;

// For each enemy, the habit of its new family that is nearest to the one it had.
constexpr const char* keep_known_habits = R"sql(
    WITH nearest (enemy, habit) AS (VALUES
        ('dummy', 'steady'), ('carousel', 'forward'), ('parrot', 'copy'), ('pendulum', 'swing'),
        ('blinker', 'honest'), ('warden', 'forward'), ('grudge', 'counter'), ('gambler', 'stubborn'),
        ('twins', 'pairs'), ('fibber', 'sign_down'), ('crab', 'backward'), ('croupier', 'honest'),
        ('ghost', 'late_copy'), ('waltz', 'pairs'), ('jester', 'prey'), ('shark', 'restless'),
        ('oracle', 'foresee'))
    INSERT INTO gauntlet_found
    SELECT 'habit', enemy, habit, 0 FROM gauntlet_bestiary JOIN nearest USING (enemy) WHERE habit_known;
    ALTER TABLE gauntlet_bestiary DROP COLUMN habit_known;
)sql";

Json old_hero_json(const Content& content, const Hero& hero) {
    Json skills = Json::array();
    for (const Held& held : hero.skills) {
        Json affixes = Json::array();
        for (const Grant& grant : held.affixes)
            affixes.push_back({{"id", content.affixes[grant.affix].id}, {"rounds", grant.rounds}});
        skills.push_back({{"id", content.skills[held.skill].id},
                          {"level", held.level},
                          {"wait", held.is_special() ? held.wait : 0},
                          {"affixes", affixes}});
    }
    return {{"health", hero.health},   {"max_health", hero.max_health},
            {"level", hero.level},     {"coins", 0},
            {"rerolls", hero.rerolls}, {"right_calls", 0},
            {"revived", false},        {"skills", skills},
            {"relics", Json::array()}, {"studied", Json::array()}};
}

Json old_map_json(const Content& content, const State& state) {
    Json floors = Json::array();
    for (const std::vector<Node>& nodes : state.map) {
        Json& floor = floors.emplace_back(Json::array());
        for (const Node& node : nodes)
            floor.push_back(
                {{"stop", node.stop}, {"next", node.next}, {"enemy", content.enemies[node.enemy].id}});
    }
    return floors;
}

struct Converted {
    Json snapshot;
    std::string moves;
};

// The snapshot is as store/gauntlet/snapshot.cpp reads it.
Converted converted(const SQLite::Statement& row) {
    const auto text = [&](const char* name) { return row.getColumn(name).getString(); };
    const Content content = parse_content(text("affixes"), text("skills"), text("enemies"), text("run"));
    const auto seed = static_cast<std::uint64_t>(row.getColumn("seed").getInt64());
    State state = replay(content, seed, row.getColumn("tier"), text("moves"));

    // A fight or a vault starts again: step back onto the map, and enter it with one move.
    std::string moves;
    if (state.in_stop) {
        moves = "go " + std::to_string(state.path.back()) + "\n";
        state.path.pop_back();
    }
    Json owed = Json::array();
    for (const Offer& offer : state.owed)
        owed.push_back({{"occasion", offer.occasion}, {"least", rarity_ids[offer.least]}});
    const std::string kind = text("kind");
    return {{{"kind", kind == "fresh" || kind == "daily" ? kind : "seeded"},
             {"seed", seed},
             {"tier", row.getColumn("tier").getInt()},
             {"day", row.getColumn("day").getInt()},
             {"lessons", false},
             {"locked", Json::array()},
             {"custom", true},
             {"difficulty", 100},
             {"act", state.act},
             {"map", old_map_json(content, state)},
             {"path", state.path},
             {"hero", old_hero_json(content, state.hero)},
             {"tally", state.tally},
             {"owed", owed},
             {"watched", state.watched},
             {"relics_offered", Json::array()},
             {"events_met", Json::array()}},
            moves};
}

// A run that cannot be replayed keeps all its columns, where the game will report it as damaged.
Converted converted_or_kept(const SQLite::Statement& row) try {
    return converted(row);
} catch (const std::exception&) {
    Json columns;
    for (int column = 0; column < row.getColumnCount(); ++column)
        columns[row.getColumnName(column)] = row.getColumn(column).getString();
    return {Json{{"unreadable", columns}}, ""};
}

void convert_runs(Database& db) {
    SQLite::Statement row(db, R"sql(
        SELECT position, line.id AS id, kind, seed, tier, day, moves, skills, affixes, enemies, run
        FROM gauntlet_runs AS line LEFT JOIN gauntlet_contents ON gauntlet_contents.id = content)sql");
    while (row.executeStep()) {
        const Converted run = converted_or_kept(row);
        const auto length = static_cast<int>(std::ranges::count(row.getColumn("moves").getString(), '\n'));
        // The position is unique, so it serves as the trail.
        execute(db, "INSERT INTO gauntlet_saves VALUES (?1, ?2, 1, 0, ?3, ?4, ?5, ?1)",
                row.getColumn("position").getInt64(), row.getColumn("id").getInt64(),
                run.snapshot.dump(-1, ' ', false, Json::error_handler_t::replace), run.moves, length);
    }
}

}  // namespace

void upgrade_gauntlet(Database& db) {
    convert_runs(db);
    db.exec(keep_known_habits);
    db.exec("DROP TABLE gauntlet_runs; DROP TABLE gauntlet_contents");
}

}  // namespace sg::release_0_1
