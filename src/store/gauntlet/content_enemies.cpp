// Reads enemies and their habits.
#include "core/gauntlet/fight/fight.hpp"
#include "store/gauntlet/content_parts.hpp"

namespace sg::gauntlet {
namespace {

HabitThrow read_cast(const TomlField& field) {
    constexpr std::array step_ids{id_of(Step::Stay), id_of(Step::Up), id_of(Step::Down)};
    const std::vector<std::string> words = field.words();
    if (words.empty() || words.size() > 2) field.fail("habit_throw");
    return {field.choice<Source>(source_ids, words[0]),
            words.size() == 2 ? field.choice<Step>(step_ids, words[1]) : Step::Stay};
}

Habit read_habit(const TomlField& field, std::string id) {
    if (!field.is_table()) return {std::move(id), Habit::By::Nothing, {read_cast(field)}};
    if (field.find("repeated")) {
        field.allow_keys({"switched", "repeated"});
        return {
            std::move(id), Habit::By::Repeat, {read_cast(field["switched"]), read_cast(field["repeated"])}};
    }
    field.allow_keys({"won", "lost", "tied"});
    // In the file, "won" and "lost" are from the enemy's side. A Habit uses the player's side, so swap them.
    return {std::move(id),
            Habit::By::Outcome,
            {read_cast(field["lost"]), read_cast(field["won"]), read_cast(field["tied"])}};
}

Form read_form(const TomlField& entry, const Content& content, int from_health) {
    Form form{from_health, {}, read_effects(entry.find("effects"), content)};
    for (const TomlField& field : entry["family"].list(1, Enemy::largest_family)) {
        const int habit = read_reference(field, content.habits, "habit");
        if (std::ranges::count(form.family, habit) > 0) field.fail("id_taken", {{"name", field.id()}});
        form.family.push_back(habit);
    }
    const auto uses = [&](Source source) {
        return std::ranges::any_of(form.family,
                                   [&](int habit) { return content.habits[habit].uses(source); });
    };
    if (uses(Source::Sign) && uses(Source::Prophecy)) entry["family"].fail("sign_and_prophecy");
    return form;
}

// A form that gives only its health keeps the family and the effects of the one before.
Form read_later_form(const TomlField& entry, const Content& content, const Form& before) {
    entry.allow_keys({"from_health", "family", "effects"});
    const int from_health = entry["from_health"].whole(1, before.from_health - 1);
    if (entry.find("family") || entry.find("effects")) return read_form(entry, content, from_health);
    return {from_health, before.family, before.effects, false};
}

std::vector<Stake> read_bar(const TomlField& field) {
    std::vector<Stake> bar;
    for (const std::string& word : field.words()) bar.push_back(field.choice<Stake>(stake_ids, word));
    if (bar.empty()) field.fail("empty_bar");
    return bar;
}

Enemy read_enemy(const TomlField& entry, const Content& content) {
    entry.allow_keys(
        {"id", "health", "armour", "damage", "meter", "family", "effects", "forms", "rhythm", "inflicts"});
    Enemy enemy{.id = read_new_id(entry, content.enemies),
                .health = entry["health"].whole(1, Foe::most_health),
                .armour = whole_or_zero(entry, "armour", {0, 999}),
                .damage = entry["damage"].whole(1, Foe::most_damage),
                .forms = {read_form(entry, content, 100)}};
    if (const auto meter = entry.find("meter")) enemy.meter = meter->whole(2, Foe::longest_meter);
    if (const auto forms = entry.find("forms"))
        for (const TomlField& form : forms->list(1, 5))
            enemy.forms.push_back(read_later_form(form, content, enemy.forms.back()));
    std::ranges::transform(entry["rhythm"].list(1, 9), std::back_inserter(enemy.rhythm), read_bar);
    const auto curses = [](const std::vector<Stake>& bar) {
        return std::ranges::count(bar, Stake::Curse) > 0;
    };
    if (entry.find("inflicts") || std::ranges::any_of(enemy.rhythm, curses))
        enemy.inflicts = read_grant(entry["inflicts"], content);
    return enemy;
}

}  // namespace

void read_habits(const TomlField& file, Content& content) {
    file.allow_keys({"habit"});
    for (const TomlField& entry : file["habit"].list(1, 200)) {
        entry.allow_keys({"id", "throws"});
        content.habits.push_back(read_habit(entry["throws"], read_new_id(entry, content.habits)));
    }
}

void read_enemies(const TomlField& file, Content& content) {
    file.allow_keys({"enemy"});
    for (const TomlField& entry : file["enemy"].list(1, 100))
        content.enemies.push_back(read_enemy(entry, content));
}

}  // namespace sg::gauntlet
