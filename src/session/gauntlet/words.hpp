// Gauntlet's names, and descriptions made from its data, for scenes and the overlay alike.
#pragma once

#include <functional>

#include "core/gauntlet/hero.hpp"
#include "core/notice.hpp"

namespace sg::gauntlet {

class Words {
public:
    // Both arguments must outlive this object. A template, because this layer may not include text.
    template <class Catalogue>
    Words(const Catalogue& catalogue, const Content& content)
        : say_([&catalogue](const Notice& phrase) { return catalogue.say(phrase); }),
          find_([&catalogue](std::string_view id) { return catalogue.find(id); }),
          content_(content) {}

    // If the catalogue has no name, one is made from the id.
    std::string skill_name(int skill) const { return name("skill", content_.skills[skill].id); }
    std::string affix_name(int affix) const { return name("affix", content_.affixes[affix].id); }
    std::string enemy_name(int enemy) const { return name("enemy", content_.enemies[enemy].id); }
    std::string stat_name(Stat stat) const { return say_({"stat." + std::string(id_of(stat))}); }

    // "Cooldown -25%".
    std::string effects(int affix) const { return effects(content_.affixes[affix].effects); }
    // "Cooldown -25% for 2 rounds", "True damage +25, permanent".
    std::string describe(const Attached& attached) const;
    // What a skill does besides its damage.
    std::string about_skill(int skill) const;
    std::string habit(int enemy) const;

    // "160", or for a crit "×2.5".
    static std::string figure(Stat stat, int value);

private:
    std::string name(std::string_view group, const std::string& id) const;
    std::string effects(std::span<const Effect> list) const;
    std::string effect(const Effect& effect) const;

    std::function<std::string(const Notice&)> say_;
    std::function<std::optional<std::string>(std::string_view)> find_;
    const Content& content_;
};

}  // namespace sg::gauntlet
