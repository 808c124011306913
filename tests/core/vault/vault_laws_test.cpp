// What a player sees under the Alarm, the Echo, the Toll and the Runner, and how the coach rates it.
#include <gmock/gmock.h>

#include "core/vault/coach/coach.hpp"
#include "core/vault/planning.hpp"
#include "core/vault/solver.hpp"
#include "core/vault/vault_games.hpp"

namespace sg {
namespace {

VaultView view_under(const Law& law, int attempts, int secret, const std::vector<int>& guesses) {
    return view_of(game_under(law, attempts, secret, guesses));
}

std::string answers_in(const VaultView& view) {
    std::string answers;
    for (const Attempt& attempt : view.attempts) answers.append(id_of(attempt.answer)).append(" ");
    return answers;
}

TEST(VaultLaw, SavedIdsKeepTheirMeaning) {
    for (const auto& [id, law] : {std::pair{"classic", Law{}},
                                  {"liar", {.lies = 1}},
                                  {"alarm", {.trips = 3}},
                                  {"echo", {.echo = true}},
                                  {"toll", {.toll = true}},
                                  {"runner", {.flight = 10}},
                                  {"trips=2 flight=5", {.trips = 2, .flight = 5}}}) {
        EXPECT_EQ(id_of(law), id);
        EXPECT_EQ(parse_law(id), law);
    }
    for (const char* id : {"", "daily", "trips=", "trips=2 ", "trips=2 mirror=1", "flight=99999999999"})
        EXPECT_EQ(parse_law(id), std::nullopt) << id;
}

TEST(VaultLaw, TheDailyIsOneChoiceWhateverItsLaw) {
    const VaultTerms terms{.purpose = VaultPurpose::Daily};
    EXPECT_EQ(terms.choice(), daily_vault);
    EXPECT_FALSE(terms.follows_options());
    EXPECT_EQ(view_of({.terms = terms}).par, 7);
}

TEST(VaultLaw, ANewSafeIsPlannedAtPar) {
    Rng rng(1, Stream::Secret);
    EXPECT_EQ(plan_safe(alarm_law, rng).terms.attempts, 9);
    EXPECT_EQ(view_of(plan_safe(toll_law, rng)).coins_left, 400);
}

TEST(VaultAlarm, OnlyAGuessTooHighTripsItAndTheThirdTripLoses) {
    EXPECT_EQ(view_under(alarm_law, 9, 20, {10, timed_out}).trips_left, 3);
    EXPECT_EQ(view_under(alarm_law, 9, 20, {50, 40}).trips_left, 1);
    EXPECT_EQ(view_under(alarm_law, 9, 20, {50, 40, 20}).status, VaultStatus::Won);
    EXPECT_EQ(view_under(alarm_law, 9, 20, {50, 40, 21}).status, VaultStatus::Lost);
    EXPECT_EQ(view_of(classic_game(20, {50})).trips_left, std::nullopt);
}

TEST(VaultEcho, AnAnswerArrivesWithTheNextGuessAndAHitAtOnce) {
    const VaultView first = view_under(echo_law, 10, 20, {50});
    EXPECT_EQ(answers_in(first), "pending ");
    EXPECT_EQ(first.pending_guess, 50);
    EXPECT_EQ(first.possible, (std::vector<Stretch>{{{1, 49}, 0}, {{51, 100}, 0}}));
    EXPECT_EQ(std::get<Refusal>(check_guess(first, "50")), Refusal::AlreadyTried);

    const VaultView second = view_under(echo_law, 10, 20, {50, timed_out, 70});
    EXPECT_EQ(answers_in(second), "lower timed_out pending ");
    EXPECT_EQ(second.open, (Range{1, 49}));

    const VaultView won = view_under(echo_law, 10, 20, {50, 10, 20});
    EXPECT_EQ(answers_in(won), "lower higher hit ");
    EXPECT_EQ(won.pending_guess, std::nullopt);
}

TEST(VaultEcho, NothingShownDependsOnThePendingAnswer) {
    const VaultView below = view_under(echo_law, 10, 10, {50, 25});
    const VaultView above = view_under(echo_law, 10, 40, {50, 25});
    EXPECT_EQ(below.attempts, above.attempts);
    EXPECT_EQ(below.possible, above.possible);
    EXPECT_EQ(below.secret, std::nullopt);
    EXPECT_EQ(review_of(below).luck_bits, review_of(above).luck_bits);
    EXPECT_EQ(review_of(below).guesses[1].still_needed, review_of(above).guesses[1].still_needed);
}

TEST(VaultEcho, AGuessOnTheWrongSideGainsNothing) {
    const Review review = review_of(view_under(echo_law, 10, 20, {50, 70, 20}));
    EXPECT_GT(review.guesses[1].expected_bits, 0.5);
    EXPECT_EQ(review.guesses[1].gained_bits, 0);
    EXPECT_NEAR(review.guesses[0].gained_bits + review.guesses[2].gained_bits, std::log2(100), 1e-9);
}

TEST(VaultToll, AMissCostsItsNumberAndAHitIsFree) {
    EXPECT_EQ(view_under(toll_law, 100, 90, {60}).coins_left, 40);
    EXPECT_EQ(view_under(toll_law, 100, 90, {40, 60}).status, VaultStatus::Playing);
    EXPECT_EQ(view_under(toll_law, 100, 90, {40, 60, 90}).status, VaultStatus::Won);
    const VaultView broke = view_under(toll_law, 100, 90, {40, 61});
    EXPECT_EQ(broke.status, VaultStatus::Lost);
    EXPECT_EQ(broke.coins_left, 0);
}

TEST(VaultToll, StarsCountSlipsAndNotTheCoinsThatLuckSaved) {
    EXPECT_EQ(view_under(toll_law, 900, 93, {85, 93}).stars, 3);
    EXPECT_EQ(view_under(toll_law, 900, 50, {50}).stars, 2);
    EXPECT_EQ(view_under(toll_law, 900, 3, {1, 2, 3}).stars, 1);
}

TEST(VaultToll, RaisingTheDifficultyNeverEmptiesThePurse) {
    VaultGame game = game_under(toll_law, 100, 90, {70, 80});
    game.terms.difficulty = 0;
    set_difficulty(game, 100);
    EXPECT_EQ(game.terms.difficulty, 50);
    EXPECT_EQ(view_of(game).status, VaultStatus::Playing);
}

TEST(VaultRunner, TheSecretFleesEachMissAndStopsAtTheEnds) {
    EXPECT_EQ(view_under(runner_law, 5, 55, {50}).open, (Range{61, 100}));
    EXPECT_EQ(view_under(runner_law, 5, 55, {50, 80}).open, (Range{51, 69}));
    EXPECT_EQ(view_under(runner_law, 5, 55, {50, 80}).secret, std::nullopt);
    EXPECT_EQ(view_under(runner_law, 5, 55, {50, timed_out, 65}).secret, 65);
    EXPECT_EQ(view_under(runner_law, 5, 3, {8}).open, (Range{1, 1}));
    EXPECT_EQ(view_under(runner_law, 5, 95, {50, 100}).status, VaultStatus::Won);
}

TEST(VaultRunner, ALostSecretIsRevealedWhereTheLastGuessCouldHaveHitIt) {
    const VaultView view = view_under(runner_law, 2, 55, {50, 80});
    EXPECT_EQ(view.secret, 65);
    EXPECT_EQ(view.open, (Range{61, 79}));
}

TEST(VaultRunner, ANumberMayBeGuessedAgainOnceTheSecretCanBeThere) {
    EXPECT_EQ(std::get<Refusal>(check_guess(view_under(runner_law, 9, 52, {50}), "50")), Refusal::OutOfRange);
    EXPECT_EQ(std::get<int>(check_guess(view_under(runner_law, 9, 52, {50, 80, 65}), "50")), 50);
}

TEST(VaultRunner, TheOddsCountTheSecretsHerdedAgainstAnEnd) {
    // The secrets from 90 to 100 are all at 100 after one miss below them.
    const Review review = review_of(view_under(runner_law, 5, 95, {50, 100}));
    EXPECT_NEAR(review.guesses[1].gained_bits, std::log2(50.0 / 11), 1e-9);
}

TEST(VaultReview, TheWorstCaseDecidesTheGrade) {
    const auto opening = [](int guess) {
        return review_of(view_under(alarm_law, 9, 99, {guess})).guesses[0];
    };
    EXPECT_EQ(opening(50).best_guess, 37);
    EXPECT_EQ(opening(8).grade, Grade::Best);
    EXPECT_EQ(opening(38).grade, Grade::Fair);
    EXPECT_EQ(opening(50).grade, Grade::Loose);
    // A lucky answer leaves an attempt to spare.
    EXPECT_EQ(review_of(view_under(alarm_law, 9, 99, {90, 91})).guesses[1].grade, Grade::Good);
    EXPECT_EQ(review_of(view_under(alarm_law, 9, 1, {30, 8, 4})).guesses[2].worst_case, unwinnable);
}

TEST(VaultReview, LuckIsNotSoundPlay) {
    EXPECT_TRUE(was_sound(view_under(alarm_law, 9, 37, {37})));
    EXPECT_FALSE(was_sound(view_under(alarm_law, 9, 38, {38})));
    EXPECT_FALSE(was_sound(view_under(alarm_law, 9, 37, {timed_out, 37})));
    EXPECT_FALSE(was_sound(view_of(given_up(game_under(alarm_law, 9, 99, {37})))));
    EXPECT_TRUE(was_sound(view_of(classic_game(64, {64}))));
    EXPECT_FALSE(was_sound(view_of(classic_game(65, {65}))));
}

}  // namespace
}  // namespace sg
