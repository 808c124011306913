// What the screens say about the difficulty.
#include <gmock/gmock.h>

#include "scenes/cabinet.hpp"
#include "support/sample_rules.hpp"

namespace sg {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

TEST(DifficultyScenes, AGiveAwayIsShownOnlyWhileItsRoundAwaitsAThrow) {
    Cabinet cabinet({.format = Format::Endless});
    LiveDuel& duel = cabinet.session.duel();
    duel.set_difficulty(0);
    for (int round = 0; round < 6; ++round) {
        cabinet.wait(2);
        EXPECT_THAT(cabinet.look().words(),
                    HasSubstr("Not " + std::string(id_of(duel.give_away().value())) + "!"));
        cabinet.tap(Key::Digit1);
        for (int glance = 0; glance < 8; ++glance, cabinet.wait(0.1F))
            EXPECT_THAT(cabinet.look().words(), Not(HasSubstr("Not ")));
    }
    cabinet.wait(2);
    duel.set_difficulty(100);
    EXPECT_THAT(cabinet.look().words(), Not(HasSubstr("Not ")));
}

TEST(DifficultyScenes, MatchMeSaysWhatItDidButNotBeforeTheHandsOpen) {
    Cabinet cabinet({.format = Format::Endless});
    cabinet.session.duel().set_match_me(true);
    cabinet.play("sp");
    cabinet.tap(Key::Digit1);
    cabinet.wait(0.2F);
    EXPECT_THAT(cabinet.look().words(), Not(HasSubstr("80%")));
    cabinet.wait(2);
    EXPECT_THAT(cabinet.look().words(), HasSubstr("You trail by 3, so difficulty drops to 80%"));
    cabinet.wait(6);
    EXPECT_THAT(cabinet.look().words(), Not(HasSubstr("You trail")));
    EXPECT_THAT(cabinet.look().words(), HasSubstr("Custom 80%"));
}

TEST(DifficultyScenes, SetUpShowsTheDifficultyThatTheChosenFormatWouldStartAt) {
    Cabinet cabinet({.place = route::DuelSetup{}});
    cabinet.session.duel().set_difficulty(35);
    cabinet.click_on("format.bo3");
    EXPECT_THAT(cabinet.look().words(), HasSubstr("Difficulty 35%"));
    cabinet.click_on("format.ft10");
    EXPECT_THAT(cabinet.look().words(), HasSubstr("At full strength"));
}

TEST(DifficultyScenes, TheWordsFitInEveryLanguageAndRuleSet) {
    for (const char* language : {"en", "zh-Hans", "zh-Hant"})
        for (const char* rules : {"classic", "seven"}) {
            Cabinet cabinet({.place = route::DuelSetup{}, .format = Format::Endless, .language = language});
            LiveDuel& duel = cabinet.session.duel();
            duel.switch_rules(shipped_rules(rules));
            duel.set_match_me(true);
            EXPECT_THAT(cabinet.faults(), IsEmpty());
            duel.switch_opponent("learning");
            duel.set_difficulty(60);
            cabinet.director.go(route::Duel{});
            for (int round = 0; round < 40 && !(duel.last_adjustment() && duel.give_away()); ++round) {
                cabinet.play("r");
                EXPECT_THAT(cabinet.faults(), IsEmpty());
            }
            cabinet.wait(1);
            EXPECT_TRUE(duel.last_adjustment() && duel.give_away());
            EXPECT_THAT(cabinet.faults(), IsEmpty());
        }
}

TEST(DifficultyScenes, VaultCountsItsSpareAttemptsAndTheMostOfThemFit) {
    for (const char* language : {"en", "zh-Hans", "zh-Hant"}) {
        Cabinet cabinet({.place = route::Vault{}, .language = language});
        LiveVault& vault = cabinet.session.vault();
        vault.set_options(vault.options().with_preset(Preset::Extreme).with_attempts(20));
        vault.set_difficulty(0);
        for (int used = 0; !vault.view().over(); ++used) {
            cabinet.wait(0.5F);
            EXPECT_THAT(cabinet.look().words(),
                        HasSubstr(cabinet.text("vault.used", {{"used", used}, {"count", 40}})));
            EXPECT_THAT(cabinet.faults(), IsEmpty());
            vault.guess(std::to_string(vault.view().open.high));
            cabinet.wait(step_seconds);
        }
        EXPECT_EQ(vault.view().attempts.size(), 40U);
        cabinet.wait(5);
        EXPECT_EQ(cabinet.scene(), "vault_result");
        EXPECT_THAT(cabinet.faults(), IsEmpty());
    }
}

TEST(DifficultyScenes, EveryParameterHasItsWords) {
    const Cabinet cabinet;
    for (const std::string& opponent : opponent_ids())
        for (const Parameter& parameter : parameters_of(opponent))
            for (const char* ending : {"", "_about"})
                EXPECT_TRUE(cabinet.text.find("parameter." + std::string(parameter.id) + ending))
                    << parameter.id;
}

}  // namespace
}  // namespace sg
