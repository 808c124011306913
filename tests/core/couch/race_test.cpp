// A Vault race under each law.
#include "core/couch/race.hpp"

#include <gtest/gtest.h>

namespace sg {
namespace {

RaceSafe race_after(std::string_view law, int secret, const std::vector<int>& guesses, int lie_on = 0) {
    Rng rng(1, Stream::Secret);
    VaultGame game = RaceSafe::plan(law_named(law).value(), rng);
    game.secret = secret;
    game.lie_on = lie_on;
    RaceSafe safe(game, 0);
    for (const int guess : guesses) safe.guess(guess);
    return safe;
}

TEST(RaceRules, WhoeverHitsTheSecretWins) {
    const Race race = race_after("classic", 60, {50, 75, 55, 60}).race();
    EXPECT_EQ(race.winner(), 1);
    EXPECT_EQ(race.hit_among, 19);
}

TEST(RaceRules, WhoeverRingsTheLastBellLoses) {
    EXPECT_EQ(race_after("alarm", 5, {90, 80}).race().winner(), std::nullopt);
    EXPECT_EQ(race_after("alarm", 5, {90, 80, 70}).race().winner(), 1);
}

TEST(RaceRules, EachPaysTollsFromTheirOwnPurseAndLosesIfItIsShort) {
    EXPECT_EQ(race_after("toll", 5, {100, 99, 98, 10}).race().coins, (std::array{2, 91}));
    EXPECT_EQ(race_after("toll", 5, {100, 99, 98, 10, 2}).race().winner(), std::nullopt);
    EXPECT_EQ(race_after("toll", 5, {100, 99, 98, 10, 3}).race().winner(), 1);
    EXPECT_EQ(race_after("toll", 5, {100, 99, 98, 10, 5}).race().winner(), 0);
}

TEST(RaceRules, TheLieAndTheSecretShowOnlyAtTheEnd) {
    RaceSafe safe = race_after("liar", 60, {50}, 1);
    const VaultView& view = safe.race().vault;
    EXPECT_EQ(view.attempts[0].answer, Answer::Lower);
    EXPECT_FALSE(view.attempts[0].lie);
    EXPECT_EQ(view.secret, std::nullopt);
    safe.guess(60);
    EXPECT_TRUE(view.attempts[0].lie);
    EXPECT_EQ(view.secret, 60);
}

TEST(RaceRules, EverySafeEndsWithAWinnerAndTurnsAlternate) {
    Rng rng(2, Stream::SimulatedPlayer);
    for (const NamedSafe& named : named_safes)
        for (const int opener : {0, 1}) {
            RaceSafe safe(RaceSafe::plan(named.law, rng), opener);
            const Race& race = safe.race();
            for (int tries = 0; tries < 2000 && !race.winner(); ++tries) {
                ASSERT_EQ(race.turn(), (opener + std::ssize(race.vault.attempts)) % 2);
                const int guess = race.vault.open.low + rng.below(race.vault.open.size());
                if (std::holds_alternative<int>(check_guess(race.vault, std::to_string(guess))))
                    safe.guess(guess);
            }
            EXPECT_TRUE(race.winner()) << named.id;
        }
}

}  // namespace
}  // namespace sg
