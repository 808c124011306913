// Reads the acts and tiers of a run, and its balance numbers.
#include "store/gauntlet/content_parts.hpp"
#include "store/vault/heist_file.hpp"

namespace sg::gauntlet {
namespace {

struct BalanceNumber {
    std::string_view key;
    int Balance::* member;
    Range limits;
};

// These limits keep every sum and product in the rules within an int.
constexpr auto balance_numbers = std::to_array<BalanceNumber>({
    {"rerolls", &Balance::rerolls, {0, 99}},
    {"track", &Balance::track, {1, 3}},
    {"tie_blow", &Balance::tie_blow, {1, 100}},
    {"tie_cools", &Balance::tie_cools, {0, 9}},
    {"loss_cools", &Balance::loss_cools, {0, 9}},
    {"calm_rounds", &Balance::calm_rounds, {0, 99}},
    {"last_round", &Balance::last_round, {1, 99}},
    {"fury_damage", &Balance::fury_damage, {0, 100}},
    {"change_fury", &Balance::change_fury, {0, 9}},
    {"change_blow", &Balance::change_blow, {0, 500}},
    {"wrong_call_blow", &Balance::wrong_call_blow, {0, 500}},
    {"crit_streak", &Balance::crit_streak, {1, 9}},
    {"purse_coins", &Balance::purse_coins, {0, 999}},
    {"overkill_coins", &Balance::overkill_coins, {0, 999}},
    {"mend_health", &Balance::mend_health, {0, 50}},
    {"oracle_sure", &Balance::oracle_sure, {0, 100}},
    {"rest_heal", &Balance::rest_heal, {0, 100}},
    {"boss_heal", &Balance::boss_heal, {0, 100}},
    {"level_health", &Balance::level_health, {0, 99}},
    {"fight_coins", &Balance::fight_coins, {0, 999}},
    {"elite_coins", &Balance::elite_coins, {0, 999}},
    {"boss_coins", &Balance::boss_coins, {0, 999}},
    {"vault_coins", &Balance::vault_coins, {0, 999}},
    {"skip_coins", &Balance::skip_coins, {0, 999}},
    {"rare_chance", &Balance::rare_chance, {0, 100}},
    {"epic_chance", &Balance::epic_chance, {0, 100}},
    {"special_chance", &Balance::special_chance, {0, 100}},
    {"relic_chance", &Balance::relic_chance, {0, 100}},
    {"timed_chance", &Balance::timed_chance, {0, 100}},
    {"timed_rounds", &Balance::timed_rounds, {1, 99}},
    {"build_weight", &Balance::build_weight, {1, 20}},
    {"service_price", &Balance::service_price, {1, 999}},
});

EnemyBonus read_enemy_bonus(const TomlField& table) {
    return {whole_or_zero(table, "health", {0, 200}), whole_or_zero(table, "damage", {0, 200})};
}

template <std::size_t Size>
void read_numbers(const TomlField& field, std::array<int, Size>& numbers) {
    std::ranges::transform(field.list(Size, Size), numbers.begin(),
                           [](const TomlField& each) { return each.whole(1, 999); });
}

void read_stakes(const TomlField& table, Balance& balance) {
    table.allow_keys({stake_ids.begin(), stake_ids.end()});
    for (std::size_t stake = 0; stake < stake_ids.size(); ++stake) {
        const TomlField terms = table[stake_ids[stake]];
        terms.allow_keys({"dealt", "taken", "suspicion"});
        balance.stakes[stake] = {terms["dealt"].whole(0, 900), terms["taken"].whole(1, 900),
                                 terms["suspicion"].whole(0, 9)};
    }
}

void read_tricks(const TomlField& table, Content& content) {
    table.allow_keys({"deals", "deck"});
    content.balance.trick_deals = table["deals"].whole(1, 20);
    for (const TomlField& entry : table["deck"].list(all_throws.size(), 50)) {
        entry.allow_keys({"id", "catch", "effects"});
        const std::optional<TomlField> has_catch = entry.find("catch");
        content.tricks.push_back({read_new_id(entry, content.tricks), has_catch && has_catch->flag(),
                                  read_effects(entry["effects"], content)});
    }
}

Tier read_tier(const TomlField& entry, const Content& content) {
    entry.allow_keys({"id", "health", "damage", "effects"});
    return {read_new_id(entry, content.tiers), read_enemy_bonus(entry),
            read_effects(entry.find("effects"), content)};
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
    entry.allow_keys({"floors", "enemies", "bosses", "doors"});
    Act act;
    const std::vector<TomlField> floors = entry["floors"].list(1, Act::most_floors);
    for (const TomlField& floor : floors) act.floors.push_back(read_floor(floor, &floor == &floors.back()));
    for (const TomlField& enemy : entry["enemies"].list(1, 100))
        act.enemies.push_back(read_reference(enemy, content.enemies, "enemy"));
    for (const TomlField& boss : entry["bosses"].list(1, 9))
        act.bosses.push_back(read_reference(boss, content.enemies, "enemy"));
    std::ranges::transform(entry["doors"].list(Act::chambers, Act::chambers), act.doors.begin(),
                           [](const TomlField& chamber) {
                               std::vector<HeistSafe> doors;
                               for (const TomlField& door : chamber.list(1, 9)) {
                                   door.allow_keys({"law", "range", "spare"});
                                   doors.push_back(read_safe(door));
                               }
                               return doors;
                           });
    return act;
}

}  // namespace

void read_run(const TomlField& file, Content& content) {
    std::vector<std::string_view> keys{"tutor",        "floor",        "elite",         "call_damage",
                                       "relic_prices", "affix_prices", "lesson_health", "stakes",
                                       "tier",         "act",          "tricks"};
    std::ranges::transform(balance_numbers, std::back_inserter(keys), &BalanceNumber::key);
    file.allow_keys(keys);

    Balance& balance = content.balance;
    for (const auto& [key, member, limits] : balance_numbers)
        balance.*member = file[key].whole(limits.low, limits.high);
    if (balance.rare_chance + balance.epic_chance > 100) file["epic_chance"].fail("chance_sum");
    balance.tutor = read_reference(file["tutor"], content.enemies, "enemy");
    for (const auto& [key, bonus] : {std::pair{"floor", &balance.floor}, {"elite", &balance.elite}}) {
        file[key].allow_keys({"health", "damage"});
        *bonus = read_enemy_bonus(file[key]);
    }
    read_numbers(file["call_damage"], balance.call_damage);
    read_numbers(file["relic_prices"], balance.relic_prices);
    read_numbers(file["affix_prices"], balance.affix_prices);
    read_numbers(file["lesson_health"], balance.lesson_health);
    read_stakes(file["stakes"], balance);
    if (const auto tricks = file.find("tricks")) read_tricks(*tricks, content);
    for (const TomlField& entry : file["tier"].list(1, 20))
        content.tiers.push_back(read_tier(entry, content));
    for (const TomlField& entry : file["act"].list(1, 9)) content.acts.push_back(read_act(entry, content));
}

}  // namespace sg::gauntlet
