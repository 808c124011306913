// Reads the acts of a run, and its balance numbers.
#include "store/gauntlet/content_parts.hpp"

namespace sg::gauntlet {
namespace {

struct BalanceNumber {
    std::string_view key;
    int Balance::* member;
    Range limits;
};

// These limits keep every sum and product in the rules within an int.
constexpr auto balance_numbers = std::to_array<BalanceNumber>({
    {"health", &Balance::health, {1, 9999}},
    {"rerolls", &Balance::rerolls, {0, 99}},
    {"crit_streak", &Balance::crit_streak, {1, 9}},
    {"recharging_damage", &Balance::recharging_damage, {0, 100}},
    {"boon_rounds", &Balance::boon_rounds, {1, 99}},
    {"honest_rounds", &Balance::honest_rounds, {0, 99}},
    {"wins_to_learn", &Balance::wins_to_learn, {1, 99}},
    {"oracle_sure", &Balance::oracle_sure, {0, 100}},
    {"rest_heal", &Balance::rest_heal, {0, 100}},
    {"boss_heal", &Balance::boss_heal, {0, 100}},
    {"level_health", &Balance::level_health, {0, 99}},
    {"fight_experience", &Balance::fight_experience, {0, 99}},
    {"elite_experience", &Balance::elite_experience, {0, 99}},
    {"boss_experience", &Balance::boss_experience, {0, 99}},
    {"level_experience", &Balance::level_experience, {1, 999}},
    {"level_experience_step", &Balance::level_experience_step, {0, 99}},
    {"rare_chance", &Balance::rare_chance, {0, 100}},
    {"epic_chance", &Balance::epic_chance, {0, 100}},
    {"special_chance", &Balance::special_chance, {0, 100}},
    {"timed_chance", &Balance::timed_chance, {0, 100}},
    {"timed_rounds", &Balance::timed_rounds, {1, 99}},
    {"spare_attempts", &Balance::spare_attempts, {0, 9}},
});

EnemyBonus read_enemy_bonus(const TomlField& field) {
    field.allow_keys({"health", "damage", "cunning"});
    const auto part = [&](std::string_view key, int most) {
        const std::optional<TomlField> number = field.find(key);
        return number ? number->whole(0, most) : 0;
    };
    return {part("health", 500), part("damage", 500), part("cunning", 100)};
}

std::vector<Stop> read_floor(const TomlField& field, bool last) {
    std::vector<Stop> stops;
    std::ranges::transform(field.words(), std::back_inserter(stops),
                           [&](const std::string& word) { return field.choice<Stop>(stop_ids, word); });
    if (stops.empty() || std::ssize(stops) > Act::most_lanes)
        field.fail("floor_size", {{"most", std::to_string(Act::most_lanes)}});
    if (last && stops != std::vector{Stop::Boss}) field.fail("last_floor");
    if (!last && std::ranges::count(stops, Stop::Boss) > 0) field.fail("early_boss");
    return stops;
}

Act read_act(const TomlField& entry, const Content& content) {
    entry.allow_keys({"floors", "enemies", "boss", "vault"});
    Act act;
    const std::vector<TomlField> floors = entry["floors"].list(1, Act::most_floors);
    for (const TomlField& floor : floors) act.floors.push_back(read_floor(floor, &floor == &floors.back()));
    for (const TomlField& enemy : entry["enemies"].list(1, 100))
        act.enemies.push_back(read_reference(enemy, content.enemies, "unknown_enemy"));
    act.boss = read_reference(entry["boss"], content.enemies, "unknown_enemy");
    const std::vector<TomlField> ends = entry["vault"].list(2, 2);
    act.vault = {ends[0].whole(1, 1000), ends[1].whole(1, 1000)};
    if (act.vault.low >= act.vault.high) entry["vault"].fail("vault_range");
    return act;
}

}  // namespace

void read_run(const TomlField& file, Content& content) {
    std::vector<std::string_view> keys{"tutor", "floor", "elite", "tiers", "act"};
    std::ranges::transform(balance_numbers, std::back_inserter(keys), &BalanceNumber::key);
    file.allow_keys(keys);

    Balance& balance = content.balance;
    for (const auto& [key, member, limits] : balance_numbers)
        balance.*member = file[key].whole(limits.low, limits.high);
    if (balance.rare_chance + balance.epic_chance > 100) file["epic_chance"].fail("chance_sum");
    balance.tutor = read_reference(file["tutor"], content.enemies, "unknown_enemy");
    balance.floor = read_enemy_bonus(file["floor"]);
    balance.elite = read_enemy_bonus(file["elite"]);
    std::ranges::transform(file["tiers"].list(1, 10), std::back_inserter(balance.tiers), read_enemy_bonus);
    for (const TomlField& entry : file["act"].list(1, 9)) content.acts.push_back(read_act(entry, content));
}

}  // namespace sg::gauntlet
