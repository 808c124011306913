// Builds the names and descriptions of Gauntlet's content, for scenes and the overlay.
#pragma once

#include <functional>

#include "core/gauntlet/fight/profile.hpp"
#include "core/notice.hpp"

namespace sg::gauntlet {

class Words {
public:
    // Both arguments must outlive this object. It is a template because src/session may not include src/text.
    template <class Catalogue>
    Words(const Catalogue& catalogue, const Content& content)
        : say_([&catalogue](const Notice& phrase) { return catalogue.say(phrase); }),
          find_([&catalogue](std::string_view id) { return catalogue.find(id); }),
          content_(content) {}

    // Returns the translated name. If the catalogue has none, makes one from the id.
    std::string skill_name(int skill) const { return name("skill", content_.skills[skill].id); }
    std::string affix_name(int affix) const { return name("affix", content_.affixes[affix].id); }
    std::string enemy_name(int enemy) const { return name("enemy", content_.enemies[enemy].id); }
    std::string relic_name(int relic) const { return name("relic", content_.relics[relic].id); }
    std::string glove_name(int glove) const { return name("glove", content_.gloves[glove].id); }
    std::string tier_name(int tier) const { return name("tier", content_.tiers[tier].id); }
    std::string feat_name(int feat) const { return name("feat", content_.feats[feat].id); }
    // Returns the few words on a throw's card, such as "Heal 6".
    std::string trick_name(int trick) const;
    std::string stake_name(Stake stake) const { return name("stake", std::string(id_of(stake))); }
    std::string origin_name(Origin origin, Stake stake) const;
    std::string stat_name(Stat stat) const { return say_({"stat." + std::string(id_of(stat))}); }

    // Returns text such as "Cooldown -25%".
    std::string effects(int affix) const { return effects(content_.affixes[affix].effects); }
    // Returns text such as "Cooldown -25% for 2 rounds" or "True damage +25, permanent".
    std::string describe(const Attached& attached) const;
    // Describes what a skill does besides its damage.
    std::string about_skill(int skill) const;
    // Returns the sentence on a habit's card.
    std::string habit(int habit) const { return name("habit", content_.habits[habit].id); }
    // `enemy` supplies the curse.
    std::string about_stake(Stake stake, int enemy) const;
    std::string about_feat(int feat) const;
    // Describes the effects of a relic, a glove, a tier or an enemy's form. Empty if there are none.
    std::string effects(std::span<const Effect> list) const;

    // Formats a stat's value, such as "160", or "×2.5" for a crit multiplier.
    static std::string figure(Stat stat, int value);

private:
    std::string name(std::string_view group, const std::string& id) const;
    std::string effect(const Effect& effect) const;

    std::function<std::string(const Notice&)> say_;
    std::function<std::optional<std::string>(std::string_view)> find_;
    const Content& content_;
};

}  // namespace sg::gauntlet
