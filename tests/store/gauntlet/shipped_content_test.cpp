// The design rules that the game's own Gauntlet content keeps.
#include <gtest/gtest.h>

#include <map>

#include "store/gauntlet/content.hpp"

namespace sg::gauntlet {
namespace {

Content shipped_content() {
    return load_content(SG_SOURCE_DIR "/assets/gauntlet");
}

// True if the player has a way to make the two habits disagree within this many rounds.
bool can_tell_apart(const Habit& one, const Habit& other, const std::vector<FightRound>& history,
                    int rounds) {
    if (rounds == 0) return false;
    const auto disagree = [&](Throw sign) {
        return habitual_throw(one, history, sign) != habitual_throw(other, history, sign);
    };
    return std::ranges::any_of(all_throws, disagree) || std::ranges::any_of(all_throws, [&](Throw mine) {
               const Exchange throws{mine, habitual_throw(one, history, Throw::Rock)};
               return can_tell_apart(one, other, {history.back(), {throws, throws.outcome()}}, rounds - 1);
           });
}

bool can_always_tell_apart(const Habit& one, const Habit& other) {
    for (int digits = 0; digits < 81; ++digits) {
        const Exchange first{all_throws[digits % 3], all_throws[digits / 3 % 3]};
        const Exchange second{all_throws[digits / 9 % 3], all_throws[digits / 27]};
        if (!can_tell_apart(one, other, {{first, first.outcome()}, {second, second.outcome()}}, 4))
            return false;
    }
    return true;
}

TEST(ShippedGauntlet, AnyTwoHabitsOfAFamilyCanBeToldApartInFourRounds) {
    const Content content = shipped_content();
    for (const Enemy& enemy : content.enemies) {
        EXPECT_GE(enemy.forms.front().family.size(), 4U) << enemy.id;
        for (const Form& form : enemy.forms)
            for (const int one : form.family)
                for (const int other : form.family)
                    EXPECT_TRUE(one >= other ||
                                can_always_tell_apart(content.habits[one], content.habits[other]))
                        << enemy.id << ": " << content.habits[one].id << ", " << content.habits[other].id;
    }
}

// A card that says "beats" would have two meanings.
TEST(ShippedGauntlet, NoHabitUnderReversedRulesSpeaksOfBeating) {
    const Content content = shipped_content();
    for (const Enemy& enemy : content.enemies)
        for (const Form& form : enemy.forms) {
            if (std::ranges::count(form.effects, std::optional(Rule::Reversed), &Effect::rule) == 0) continue;
            for (const int habit : form.family)
                for (const HabitThrow cast : content.habits[habit].casts)
                    EXPECT_EQ(cast.step, Step::Stay) << content.habits[habit].id;
        }
}

TEST(ShippedGauntlet, EveryBossGloveAndTierBendsARule) {
    const Content content = shipped_content();
    for (const Act& act : content.acts)
        for (const int boss : act.bosses) {
            const std::vector<Form>& forms = content.enemies[boss].forms;
            EXPECT_TRUE(std::ranges::count(forms, true, &Form::transforms) > 2 ||
                        !forms.front().effects.empty())
                << content.enemies[boss].id;
        }
    for (const Glove& glove : content.gloves) EXPECT_FALSE(glove.effects.empty()) << glove.id;
    for (const Tier& tier : std::span(content.tiers).subspan(1))
        EXPECT_FALSE(tier.effects.empty()) << tier.id;
}

TEST(ShippedGauntlet, EveryBuildCanBeBegunInAFirstRunAndEveryFeatUnlocksSomething) {
    const Content content = shipped_content();
    std::map<std::string, int> open_starters;
    for (const Relic& relic : content.relics)
        open_starters[relic.build] += relic.feat || relic.follows ? 0 : 1;
    for (const auto& [build, count] : open_starters) EXPECT_GE(count, 2) << build;
    for (int feat = 0; feat < std::ssize(content.feats); ++feat)
        EXPECT_GT(std::ranges::count(content.relics, std::optional(feat), &Relic::feat) +
                      std::ranges::count(content.gloves, std::optional(feat), &Glove::feat),
                  0)
            << content.feats[feat].id;
}

}  // namespace
}  // namespace sg::gauntlet
