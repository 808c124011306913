#include "session/gauntlet/words.hpp"

#include <cctype>

namespace sg::gauntlet {
namespace {

std::string hundredths_text(int hundredths) {
    std::string text = std::to_string(hundredths / 100);
    if (hundredths % 100 != 0) text.append(".").append(std::to_string(hundredths / 10 % 10));
    if (hundredths % 10 != 0) text.append(std::to_string(hundredths % 10));
    return text;
}

std::string change_text(const Modifier& modifier) {
    const auto sign = [](int number) { return std::string(number < 0 ? "-" : "+"); };
    const int flat = std::abs(modifier.flat);
    std::string text;
    if (modifier.flat != 0 || modifier.rate == 0)
        text = sign(modifier.flat) +
               (modifier.stat == Stat::Crit ? hundredths_text(flat) : std::to_string(flat));
    if (modifier.rate != 0)
        text +=
            (text.empty() ? "" : ", ") + sign(modifier.rate) + std::to_string(std::abs(modifier.rate)) + "%";
    return text;
}

}  // namespace

std::string Words::describe(const Attached& attached) const {
    // After a rule or two effects, put a comma before the duration: "A win heals 3, for 4 rounds".
    const std::vector<Effect>& list = content_.affixes[attached.affix].effects;
    const char* timed = list.size() == 1 && !list.front().rule ? "effect.timed" : "effect.timed_apart";
    return say_({attached.timed() ? timed : "effect.permanent",
                 {{"effects", effects(attached.affix)}, {"count", std::to_string(attached.rounds)}}});
}

std::string Words::about_skill(int skill) const {
    const Skill& entry = content_.skills[skill];
    if (entry.grants)
        return say_(
            {"effect.grants",
             {{"effects", effects(entry.grants->affix)}, {"count", std::to_string(entry.grants->rounds)}}});
    if (!entry.effects.empty()) return effects(entry.effects);
    if (skill >= Content::first_special) return say_({"effect.special"});
    return say_({"effect.throw", {{"amount", std::to_string(content_.balance.recharging_damage)}}});
}

std::string Words::habit(int enemy) const {
    return find_("habit." + content_.enemies[enemy].id).value_or(say_({"gauntlet.habit_unwritten"}));
}

std::string Words::figure(Stat stat, int value) {
    return stat == Stat::Crit ? "×" + hundredths_text(value) : std::to_string(value);
}

std::string Words::name(std::string_view group, const std::string& id) const {
    if (const auto translated = find_(std::string(group).append(".").append(id))) return *translated;
    std::string words = id;
    std::ranges::replace(words, '_', ' ');
    words.front() = static_cast<char>(std::toupper(words.front()));
    return words;
}

// Describes the effects. If they all have the same condition, it is written only once.
std::string Words::effects(std::span<const Effect> list) const {
    const When first = list.front().when;
    const bool shared = std::ranges::count(list, first, &Effect::when) == std::ssize(list);
    const auto under = [this](When when, const std::string& words) {
        return say_({"when." + std::string(id_of(when)), {{"effects", words}}});
    };
    std::string all;
    for (const Effect& each : list) {
        const std::string words = under(shared ? When::Always : each.when, effect(each));
        all = all.empty() ? words : say_({"effect.both", {{"first", all}, {"second", words}}});
    }
    return under(shared ? first : When::Always, all);
}

std::string Words::effect(const Effect& effect) const {
    if (effect.rule)
        return say_({"rule." + std::string(id_of(*effect.rule)), {{"count", std::to_string(effect.amount)}}});
    return say_({"effect.stat",
                 {{"stat", stat_name(effect.modifier.stat)}, {"change", change_text(effect.modifier)}}});
}

}  // namespace sg::gauntlet
