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
    return skill >= Content::first_special ? say_({"effect.special"}) : "";
}

std::string Words::trick_name(int trick) const {
    const Trick& entry = content_.tricks[trick];
    if (!find_("trick." + entry.id)) return name("trick", entry.id);
    const auto amount = [](const Effect& effect) {
        return effect.rule ? std::to_string(std::abs(effect.amount))
                           : hundredths_text(100 + effect.modifier.rate);
    };
    return say_({"trick." + entry.id,
                 {{"count", amount(entry.effects.front())}, {"last", amount(entry.effects.back())}}});
}

std::string Words::origin_name(Origin origin, Stake stake) const {
    switch (origin.kind) {
        case Origin::Kind::Skill: return skill_name(origin.index);
        case Origin::Kind::Affix: return affix_name(origin.index);
        case Origin::Kind::Relic: return relic_name(origin.index);
        case Origin::Kind::Glove: return glove_name(origin.index);
        case Origin::Kind::Tier: return tier_name(origin.index);
        case Origin::Kind::Enemy: return enemy_name(origin.index);
        case Origin::Kind::Trick: return trick_name(origin.index);
        case Origin::Kind::Crit: return say_({"origin.crit"});
        case Origin::Kind::Armour: return say_({"origin.armour"});
        case Origin::Kind::Call: return say_({"origin.call"});
        case Origin::Kind::Form: return say_({"origin.form"});
        case Origin::Kind::Stake: break;
    }
    return stake_name(stake);
}

std::string Words::about_stake(Stake stake, int enemy) const {
    const Balance& balance = content_.balance;
    const StakeTerms& terms = balance.terms_of(stake);
    const Grant curse = content_.enemies[enemy].inflicts.value_or(Grant{});
    return say_({"stake_about." + std::string(id_of(stake)),
                 {{"dealt", hundredths_text(terms.dealt)},
                  {"taken", hundredths_text(terms.taken)},
                  {"coins", std::to_string(balance.purse_coins)},
                  {"percent", std::to_string(balance.mend_health)},
                  {"suspicion", std::to_string(terms.suspicion)},
                  {"curse", describe({curse.affix, curse.rounds})}}});
}

std::string Words::about_feat(int feat) const {
    constexpr std::array careers{"", "runs", "runs_won", "runs_lost", "tier_won"};
    const Feat& entry = content_.feats[feat];
    const std::string_view measure =
        entry.scope == Feat::Scope::Run ? id_of(entry.measure) : careers[static_cast<int>(entry.scope)];
    return say_({"feat_about." + std::string(measure), {{"count", std::to_string(entry.at_least)}}});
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
    if (list.empty()) return "";
    const When first = list.front().when;
    const bool shared = std::ranges::count(list, first, &Effect::when) == std::ssize(list);
    const auto under = [this](When when, const std::string& words) {
        return say_({"when." + std::string(id_of(when)), {{"effects", words}}});
    };
    // After a full stop, the second effect would seem to be free of the condition.
    const char* joint = shared && first != When::Always ? "effect.together" : "effect.both";
    std::string all;
    for (const Effect& each : list) {
        const std::string words = under(shared ? When::Always : each.when, effect(each));
        all = all.empty() ? words : say_({joint, {{"first", all}, {"second", words}}});
    }
    return under(shared ? first : When::Always, all);
}

std::string Words::effect(const Effect& effect) const {
    std::string words;
    if (effect.rule) {
        // A rule that can take a negative amount has a second sentence for that.
        Notice phrase{"rule." + std::string(id_of(*effect.rule)) + (effect.amount < 0 ? "_less" : ""),
                      {{"count", std::to_string(std::abs(effect.amount))},
                       {"wins", std::to_string(std::max(1, content_.balance.crit_streak - effect.amount))}}};
        if (effect.rule == Rule::Grant) {
            phrase.values.emplace_back("affix", affix_name(effect.affix));
            phrase.values.emplace_back("effects", effects(effect.affix));
        }
        words = say_(phrase);
    } else {
        words = say_({"effect.stat",
                      {{"stat", stat_name(effect.modifier.stat)}, {"change", change_text(effect.modifier)}}});
    }
    words = say_({"per." + std::string(id_of(effect.per)), {{"effect", words}}});
    return say_({"trigger." + std::string(id_of(effect.trigger)), {{"effect", words}}});
}

}  // namespace sg::gauntlet
