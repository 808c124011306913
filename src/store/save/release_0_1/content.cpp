#include "store/save/release_0_1/content.hpp"

#include <algorithm>

#include "store/files/toml_fields.hpp"

namespace sg::release_0_1 {
namespace {

constexpr auto old_stat_ids = std::to_array<std::string_view>({"damage", "cooldown", "crit", "true_damage"});

std::string text_or(const TomlField& table, std::string_view key, const char* absent) {
    const std::optional<TomlField> field = table.find(key);
    return field ? field->text() : absent;
}

int whole_or(const TomlField& table, std::string_view key, int absent) {
    const std::optional<TomlField> field = table.find(key);
    return field ? field->whole(-100, 1000) : absent;
}

int stat_or_zero(const TomlField& table, std::string_view key, Stat stat) {
    const std::optional<TomlField> field = table.find(key);
    if (!field) return 0;
    return stat == Stat::Crit ? field->hundredths(-99, 99) : field->whole(-9999, 9999);
}

Stats stats_in(const TomlField& table) {
    Stats stats;
    for (const Stat stat : gauntlet::all_stats) stats[stat] = stat_or_zero(table, id_of(stat), stat);
    return stats;
}

template <class Entry>
int reference_in(const TomlField& field, const std::vector<Entry>& entries) {
    const auto found = std::ranges::find(entries, field.id(), &Entry::id);
    if (found == entries.end()) throw std::runtime_error("unknown id");
    return static_cast<int>(found - entries.begin());
}

std::optional<Grant> grant_in(const std::optional<TomlField>& field, const Content& content) {
    if (!field) return std::nullopt;
    return Grant{reference_in((*field)["affix"], content.affixes), (*field)["rounds"].whole(1, 99)};
}

std::vector<Effect> effects_in(const TomlField& list) {
    std::vector<Effect> effects;
    for (const TomlField& field : list.list(1, 2)) {
        Effect& effect = effects.emplace_back(Effect{
            text_or(field, "when", "always"), text_or(field, "rule", ""), whole_or(field, "amount", 1)});
        if (!effect.rule.empty()) continue;
        const auto stat = field["stat"].choice<Stat>(old_stat_ids);
        effect.modifier = {stat, stat_or_zero(field, "flat", stat), whole_or(field, "rate", 0)};
    }
    return effects;
}

Habit::Cast cast_in(const TomlField& field) {
    constexpr auto steps = std::to_array<std::string_view>({"stay", "up", "down"});
    const std::vector<std::string> words = field.words();
    return {words.at(0), words.size() > 1 ? field.choice<int>(steps, words[1]) : 0};
}

Habit habit_in(const TomlField& field) {
    if (field.is_text()) return {};
    if (field.is_table())
        return {{cast_in(field["lost"]), cast_in(field["won"]), cast_in(field["tied"])}, true};
    Habit habit;
    for (const TomlField& cast : field.list(1, 8)) habit.casts.push_back(cast_in(cast));
    return habit;
}

Enemy enemy_in(const TomlField& entry, const Content& content) {
    Enemy enemy{.id = entry["id"].id(),
                .health = entry["health"].whole(1, 99'999),
                .armour = whole_or(entry, "armour", 0),
                .cunning = whole_or(entry, "cunning", 0),
                .habit = habit_in(entry["habit"]),
                .inflicts = grant_in(entry.find("inflicts"), content)};
    std::ranges::transform(entry["damage"].list(3, 3), enemy.damage.begin(),
                           [](const TomlField& damage) { return damage.whole(1, 999); });
    if (const auto wounded = entry.find("wounded_habit")) enemy.wounded_habit = habit_in(*wounded);
    return enemy;
}

Act act_in(const TomlField& entry, const Content& content) {
    const std::vector<TomlField> ends = entry["vault"].list(2, 2);
    Act act{.boss = reference_in(entry["boss"], content.enemies), .vault_low = ends[0].whole(1, 999)};
    act.vault_high = ends[1].whole(act.vault_low + 1, 1000);
    for (const TomlField& floor : entry["floors"].list(1, 8))
        if (act.floors.emplace_back(floor.words()).empty()) throw std::runtime_error("empty floor");
    for (const TomlField& enemy : entry["enemies"].list(1, 100))
        act.enemies.push_back(reference_in(enemy, content.enemies));
    return act;
}

Bonus bonus_in(const TomlField& field) {
    return {whole_or(field, "health", 0), whole_or(field, "damage", 0), whole_or(field, "cunning", 0)};
}

void read_old_run(const TomlField& file, Content& content) {
    for (const char* key :
         {"health", "rerolls", "crit_streak", "recharging_damage", "boon_rounds", "honest_rounds",
          "rest_heal", "boss_heal", "level_health", "fight_experience", "elite_experience", "boss_experience",
          "level_experience_step", "rare_chance", "epic_chance", "special_chance", "timed_chance",
          "timed_rounds", "spare_attempts"})
        content.numbers[key] = file[key].whole(0, 9999);
    content.numbers["level_experience"] = file["level_experience"].whole(1, 999);
    content.tutor = reference_in(file["tutor"], content.enemies);
    content.floor = bonus_in(file["floor"]);
    content.elite = bonus_in(file["elite"]);
    for (const TomlField& tier : file["tiers"].list(1, 10)) content.tiers.push_back(bonus_in(tier));
    for (const TomlField& act : file["act"].list(1, 9)) content.acts.push_back(act_in(act, content));
}

}  // namespace

Content parse_content(const std::string& affixes, const std::string& skills, const std::string& enemies,
                      const std::string& run) {
    Content content;
    for (const TomlField& entry : TomlField::parse(affixes, {})["affix"].list(1, 200)) {
        const std::optional<TomlField> boon = entry.find("boon");
        content.affixes.push_back({entry["id"].id(), entry["rarity"].choice<int>(rarity_ids),
                                   text_or(entry, "nature", "gift") == "curse", text_or(entry, "fits", "any"),
                                   boon && boon->flag(), effects_in(entry["effects"])});
    }
    for (const TomlField& entry : TomlField::parse(skills, {})["skill"].list(first_special + 1, 50)) {
        Skill& skill = content.skills.emplace_back(Skill{.id = entry["id"].id(),
                                                         .base = stats_in(entry),
                                                         .grants = grant_in(entry.find("grants"), content)});
        if (const auto per_level = entry.find("per_level")) skill.per_level = stats_in(*per_level);
        if (const auto effects = entry.find("effects")) skill.effects = effects_in(*effects);
    }
    for (const TomlField& entry : TomlField::parse(enemies, {})["enemy"].list(1, 100))
        content.enemies.push_back(enemy_in(entry, content));
    read_old_run(TomlField::parse(run, {}), content);
    return content;
}

}  // namespace sg::release_0_1
