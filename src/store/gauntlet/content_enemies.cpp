// Reads enemies and their habits.
#include "core/gauntlet/fight.hpp"
#include "store/gauntlet/content_parts.hpp"

namespace sg::gauntlet {
namespace {

constexpr int longest_habit = 8;

HabitThrow read_cast(const TomlField& field) {
    constexpr std::array step_ids{id_of(Step::Stay), id_of(Step::Up), id_of(Step::Down)};
    const std::vector<std::string> words = field.words();
    if (words.empty() || words.size() > 2) field.fail("habit_throw");
    return {field.choice<Source>(source_ids, words[0]),
            words.size() == 2 ? field.choice<Step>(step_ids, words[1]) : Step::Stay};
}

Habit read_habit(const TomlField& field) {
    if (field.is_table()) {
        field.allow_keys({"won", "lost", "tied"});
        // In the file, "won" and "lost" are from the enemy's side. A Habit uses the player's side, so swap
        // them.
        return {{read_cast(field["lost"]), read_cast(field["won"]), read_cast(field["tied"])}, true};
    }
    Habit habit;
    std::ranges::transform(field.list(1, longest_habit), std::back_inserter(habit.casts), read_cast);
    return habit;
}

Enemy read_enemy(const TomlField& entry, const Content& content) {
    entry.allow_keys({"id", "health", "armour", "damage", "cunning", "habit", "wounded_habit", "inflicts"});
    Enemy enemy{.id = read_new_id(entry, content.enemies),
                .health = entry["health"].whole(1, Foe::most_health)};
    if (const auto armour = entry.find("armour")) enemy.armour = armour->whole(0, 999);
    if (const auto cunning = entry.find("cunning")) enemy.cunning = cunning->whole(0, 100);
    std::ranges::transform(entry["damage"].list(3, 3), enemy.damage.begin(),
                           [](const TomlField& damage) { return damage.whole(1, Foe::most_damage); });
    const TomlField habit = entry["habit"];
    if (!habit.is_text())
        enemy.habit = read_habit(habit);
    else if (habit.words() != std::vector<std::string>{"oracle"})
        habit.fail("habit_form");
    if (const auto wounded = entry.find("wounded_habit")) {
        if (enemy.is_oracle()) wounded->fail("oracle_wounded");
        enemy.wounded_habit = read_habit(*wounded);
    }
    if (const auto inflicts = entry.find("inflicts")) enemy.inflicts = read_grant(*inflicts, content);
    return enemy;
}

}  // namespace

void read_enemies(const TomlField& file, Content& content) {
    file.allow_keys({"enemy"});
    for (const TomlField& entry : file["enemy"].list(1, 100))
        content.enemies.push_back(read_enemy(entry, content));
}

}  // namespace sg::gauntlet
