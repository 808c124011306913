// The secret, dynamic difficulty, and changes to a game under way.
#include <gtest/gtest.h>

#include <set>

#include "core/vault/adaptation.hpp"
#include "core/vault/planning.hpp"
#include "core/vault/vault_games.hpp"

namespace sg {
namespace {

struct VaultPlanning : testing::Test {
    VaultGame next() { return plan_classic(options, earlier, rng); }
    // w wins, l loses, a abandons. Each game opens on its lowest number, which is never the secret.
    VaultTerms after(std::string_view results) {
        for (const char result : results) {
            VaultGame game = next();
            game.secret = game.terms.range.high;
            game = with_guesses(game, {game.terms.range.low});
            if (result == 'w') game = with_guesses(game, {game.secret});
            if (result == 'l') game = with_guesses(game, std::vector(game.terms.attempts - 1, timed_out));
            earlier.push_back(result == 'a' ? given_up(game) : game);
        }
        return next().terms;
    }

    VaultOptions options;
    std::vector<VaultGame> earlier;
    Rng rng{1, Stream::Secret};
};

TEST_F(VaultPlanning, TheSecretReachesBothEnds) {
    options.range = {8, 10};
    std::set<int> secrets;
    for (int game = 0; game < 100; ++game) secrets.insert(next().secret);
    EXPECT_EQ(secrets, (std::set{8, 9, 10}));
}

TEST_F(VaultPlanning, EachLossAfterTheFirstShrinksTheRangeAndWinsRestoreIt) {
    EXPECT_EQ(after("l").range.high, 100);
    EXPECT_EQ(after("a").range.high, 80);
    EXPECT_EQ(after("l").range.high, 64);
    EXPECT_EQ(after("l").range.high, 51);
    EXPECT_EQ(next().terms.adaptation.shrink_change, 1);
    EXPECT_EQ(after("w").range.high, 64);
    EXPECT_EQ(next().terms.adaptation.shrink_change, -1);
    EXPECT_EQ(after("l").range.high, 64);
    EXPECT_EQ(after("www").range.high, 100);
}

TEST_F(VaultPlanning, TheRangeKeepsItsLowEndAndTenNumbers) {
    options = options.with_low(81).with_attempts(VaultOptions::automatic);
    EXPECT_EQ(after("llllllll").range, (Range{81, 90}));
    EXPECT_EQ(next().terms.attempts, 4);
    EXPECT_EQ(after("w").range, (Range{81, 92}));
    EXPECT_EQ(shrunk({5, 10}, 3), (Range{5, 10}));
}

TEST_F(VaultPlanning, FixedAndLiarGamesNeitherAdaptNorBreakARun) {
    after("ll");
    options.dynamic = false;
    EXPECT_EQ(after("w"), VaultTerms());
    earlier.push_back(liar_game(5, 0, {5}));
    options.dynamic = true;
    EXPECT_EQ(next().terms.range.high, 80);
}

TEST_F(VaultPlanning, TheCountdownIsThirtyLessTheMeanButAtLeastTen) {
    EXPECT_EQ(next().terms.countdown_seconds, 30);
    earlier.push_back({.secret = 5, .moves = {{.value = 5, .at_ms = 25'000}}});
    EXPECT_EQ(next().terms.countdown_seconds, 10);
    EXPECT_EQ(after("wwwwwwwwww").countdown_seconds, 28);
    options.countdown = false;
    EXPECT_EQ(next().terms.countdown_seconds, 0);
}

TEST_F(VaultPlanning, TheBellNeedsTenGamesAndARateOutsideFortyToEighty) {
    EXPECT_EQ(after("wwwwwwwww").adaptation.drift, Drift::None);
    EXPECT_EQ(after("l").adaptation.drift, Drift::Away);
    EXPECT_DOUBLE_EQ(next().terms.adaptation.bell_centre, 0.5 + 1.0 / 12);
    EXPECT_EQ(after("l").adaptation.drift, Drift::None);
    EXPECT_EQ(after("llll").adaptation.drift, Drift::None);
    EXPECT_EQ(after("l").adaptation.drift, Drift::Toward);
    EXPECT_DOUBLE_EQ(next().terms.adaptation.bell_centre, 0.5);
}

TEST_F(VaultPlanning, HalfOfTheSecretsComeFromTheBellAndEveryNumberStaysPossible) {
    options.range = {1, 12};
    EXPECT_EQ(after(std::string(20, 'w')).adaptation.bell_centre, 1);
    std::set<int> secrets;
    int high = 0;
    for (int game = 0; game < 1000; ++game) {
        const int secret = next().secret;
        secrets.insert(secret);
        high += secret > 6 ? 1 : 0;
    }
    EXPECT_EQ(secrets.size(), 12);
    EXPECT_NEAR(high, 750, 45);
}

TEST_F(VaultPlanning, ARangeWaitsForTheNextGameAndSoDoAttemptsAlreadySpent) {
    VaultGame game = classic_game(90, {1, 2, 3});
    const VaultOptions fixed{.dynamic = false};
    const auto waits = [&](const VaultOptions& changed) {
        retune(game, fixed, changed, {});
        return options_wait(game.terms, changed);
    };
    EXPECT_FALSE(waits(fixed));
    EXPECT_TRUE(waits(fixed.with_high(500)));
    EXPECT_TRUE(waits(fixed.with_preset(Preset::Extreme)));
    EXPECT_TRUE(waits(fixed.with_attempts(3)));
    EXPECT_EQ(game.terms, VaultTerms());
    EXPECT_FALSE(waits(fixed.with_attempts(4)));
    EXPECT_EQ(game.terms, (VaultTerms{.attempts = 4, .custom = true}));
}

TEST_F(VaultPlanning, HintsOnceShownKeepAGameAmongThoseWithHints) {
    VaultGame game = next();
    const VaultOptions changed{.hints = false, .countdown = false};
    retune(game, options, changed, {});
    EXPECT_FALSE(options_wait(game.terms, changed));
    EXPECT_TRUE(game.terms.hints);
    EXPECT_FALSE(game.terms.hints_shown);
    EXPECT_EQ(game.terms.countdown_seconds, 0);
}

}  // namespace
}  // namespace sg
