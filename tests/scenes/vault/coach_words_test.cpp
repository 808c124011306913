// The coach's words agree with his figures, over random games under every law.
#include "scenes/vault/coach/coach_words.hpp"

#include <gmock/gmock.h>

#include "core/vault/narrowing.hpp"
#include "core/vault/planning.hpp"
#include "core/vault/solver.hpp"
#include "core/vault/vault_games.hpp"
#include "scenes/cabinet.hpp"
#include "scenes/vault/law_look.hpp"

namespace sg {
namespace {

using testing::HasSubstr;

// Half of the guesses are the best, so that games get past their openings.
VaultView careless_game(const HeistSafe& safe, Rng& rng) {
    VaultGame game = plan_heist(safe, rng);
    const Solver solver(safe.law, safe.range);
    for (Safe door(game); door.status() == VaultStatus::Playing;) {
        const int guess =
            rng.percent(50) ? solver.best_guess(door.position()) : rng.within(door.position().open);
        if (!door.position().allows(guess)) continue;
        game.moves.push_back({.value = guess});
        door.answer(guess);
    }
    return view_of(game);
}

// Restates what each reason claims on screen.
bool reason_holds(const VaultTerms& terms, const Position& position, const Advice& advice) {
    const auto [guess, better] = std::pair{advice.guess, advice.better};
    const auto side = [&](int number) {
        return position.pending == 0
                   ? position.open
                   : narrowed(position.open, position.pending, true_answer(position.pending, number));
    };
    const auto smaller = [&](int number) {
        return std::min(number - side(number).low, side(number).high - number);
    };
    switch (advice.reason) {
        case Reason::Middle: return better == position.open.midpoint();
        case Reason::Doubt: return terms.law.lies > 0;
        case Reason::CannotTrip: return terms.law.trips > 0 && better == position.open.low;
        case Reason::SaferTrip: return terms.law.trips > 0 && better < guess;
        case Reason::Cheaper: return terms.law.toll && better < guess;
        case Reason::FewerDear: return terms.law.toll && better > guess;
        case Reason::LargerSide: return terms.law.echo && side(better).size() > side(guess).size();
        case Reason::Lopsided: return terms.law.echo && smaller(better) < smaller(guess);
        case Reason::Herd: return terms.law.flight > 0 && smaller(better) <= smaller(guess);
        case Reason::Evener: return smaller(better) > smaller(guess);
        case Reason::FewerBelow: return better < guess;
        case Reason::BolderStep:
        case Reason::FewerAbove: break;
    }
    return better > guess;
}

void expect_criticism_is_true(const Catalogue& text, const VaultView& view, const Solver& solver,
                              const GuessReview& guess) {
    const Advice advice = advice_on(view.terms, guess);
    const std::string words = advice_words(text, view.terms, guess);
    const int with_guess = solver.needs_with(guess.position, advice.guess);
    const int with_better = solver.needs_with(guess.position, advice.better);
    ASSERT_NE(advice.better, advice.guess) << words;
    EXPECT_THAT(words, HasSubstr(std::to_string(advice.better)));
    EXPECT_NE(guess.grade, Grade::Best) << words;
    EXPECT_TRUE(reason_holds(view.terms, guess.position, advice)) << words;
    EXPECT_EQ(with_better < with_guess, advice.remark != Remark::Blunt) << words;
    if (advice.remark == Remark::Blunt) {
        EXPECT_GT(solver.expected_bits(guess.position, advice.better), guess.expected_bits) << words;
        return;
    }
    EXPECT_EQ(advice.risked > view.par, advice.remark == Remark::Slip) << words;
    if (advice.feared != Answer::Pending) {
        EXPECT_EQ(solver.needs_after(guess.position, advice.guess, advice.feared), with_guess) << words;
    }
    if (advice.remark != Remark::Slip || with_guess == unwinnable) return;
    EXPECT_GE(guess.grade, Grade::Fair) << words;
    for (const int cost : {with_guess, with_better}) {
        const std::string total = cost_text(text, view.terms.law, guess.spent_before + cost);
        EXPECT_THAT(words, HasSubstr(total));
        EXPECT_THAT(figure_words(text, view.terms, guess), HasSubstr(total));
    }
}

void expect_review_is_true(const Catalogue& text, const VaultView& view) {
    const Solver solver(view.terms.law, view.terms.range);
    const Review review = review_of(view);
    EXPECT_EQ(view.stars == 3, was_sound(view));
    EXPECT_EQ(closing_words(text, view, review).starts_with("Sound"), was_sound(view));
    for (const GuessReview& guess : review.guesses) {
        const Advice advice = advice_on(view.terms, guess);
        EXPECT_THAT(advice_words(text, view.terms, guess),
                    testing::Not(testing::ContainsRegex("[[{]|bits|000")));
        if (advice.has_better()) expect_criticism_is_true(text, view, solver, guess);
        if (advice.remark != Remark::Best) continue;
        EXPECT_EQ(solver.needs_with(guess.position, advice.guess), solver.needs(guess.position));
        EXPECT_EQ(guess.grade, Grade::Best);
    }
}

TEST(CoachWords, EverySentenceAgreesWithTheSolver) {
    Cabinet cabinet({.place = route::Title{}});
    Rng rng(1, Stream::SimulatedPlayer);
    for (const Building& building : cabinet.session.vault().heist().buildings)
        for (const HeistSafe& safe : building.safes) {
            SCOPED_TRACE(safe.id);
            for (int game = 0; game < 12; ++game)
                expect_review_is_true(cabinet.text, careless_game(safe, rng));
        }
}

TEST(CoachWords, ThePlayerWhoTakesTheSuggestionIsPraised) {
    const Cabinet cabinet({.place = route::Title{}});
    const VaultView view = view_of(classic_game(41, {3, 97, 50, 26, 38, 44, 41}, 9));
    for (const GuessReview& guess : review_of(view).guesses) {
        const bool halved = guess.attempt.guess == guess.attempt.open.midpoint();
        EXPECT_EQ(advice_words(cabinet.text, view.terms, guess).starts_with("Well chosen"), halved);
    }
}

TEST(CoachWords, HeSaysWhatAGuessRiskedWhatWasBetterAndWhy) {
    const Cabinet cabinet({.place = route::Title{}});
    const auto said = [&](const VaultGame& game) {
        return advice_words(cabinet.text, game.terms, review_of(view_of(game)).guesses.back());
    };
    EXPECT_EQ(said(game_under(alarm_law, 9, 70, {50})),
              "A guess of 50 can cost 11 tries in all, if the safe says lower. A guess of 37 keeps it to 9 "
              "tries: a trip there leaves fewer numbers to search.");
    EXPECT_THAT(said(game_under(toll_law, 400, 70, {50})), HasSubstr("85 keeps it to 400 coins"));
    EXPECT_THAT(said(liar_game(70, 0, {5})), HasSubstr("50 keeps it to 10 tries"));
}

TEST(CoachWords, AfterTheFirstGuessHeSpeaksOfWhatIsLeftAndNotOfTheOpening) {
    const Cabinet cabinet({.place = route::Title{}});
    const auto outlook = [&](const VaultGame& game) {
        const VaultView view = view_of(game);
        return outlook_words(cabinet.text, view, review_of(view).guesses.back());
    };
    EXPECT_EQ(outlook(game_under(alarm_law, 9, 5, {37})),
              "You are within par: the rest takes 8 tries at most.");
    EXPECT_THAT(outlook(game_under(alarm_law, 9, 5, {37, 8})), HasSubstr("creep up from the lowest"));
}

TEST(CoachWords, TheFiguresDoNotCompareTheBestGuessWithItself) {
    const Cabinet cabinet({.place = route::Title{}});
    const VaultView view = view_of(game_under(alarm_law, 9, 5, {37}));
    EXPECT_THAT(figure_words(cabinet.text, view.terms, review_of(view).guesses.back()),
                testing::StartsWith("Worst case: 9 tries with 37, and no guess is surer."));
}

TEST(CoachWords, AWinUnderParIsNeverUnluckyAndALossNeverLucky) {
    EXPECT_EQ(luck_of_game({.status = VaultStatus::Won, .par = 7, .spent = 6}, {.luck_bits = -2}), 0);
    EXPECT_EQ(luck_of_game({.status = VaultStatus::Won, .par = 7, .spent = 7}, {.luck_bits = -2}), -2);
    EXPECT_EQ(luck_of_game({.status = VaultStatus::Lost}, {.luck_bits = 2}), 0);
}

TEST(CoachWords, NightMailsTipEarnsThreeStarsWhereverTheSecretIs) {
    const Cabinet cabinet({.place = route::Title{}});
    const VaultTerms terms{.law = echo_law, .range = {1, 31}, .attempts = 8, .heist_safe = "night_mail"};
    EXPECT_THAT(tip_words(cabinet.text, terms), testing::ContainsRegex("12.*7.*larger side.*4.*2"));
    for (int secret = 1; secret <= 31; ++secret) {
        VaultGame game{.terms = terms, .secret = secret};
        for (const int cut : {12, 7, 4, 2, 1, 0, 0}) {
            const VaultView view = view_of(game);
            if (view.over()) break;
            Range side = view.open;
            if (const int waiting = view.pending_guess.value_or(0); side.contains(waiting))
                side = waiting - side.low > side.high - waiting ? Range{side.low, waiting - 1}
                                                                : Range{waiting + 1, side.high};
            game.moves.push_back({.value = side.low + std::min(cut, (side.size() - 1) / 2)});
        }
        EXPECT_EQ(view_of(game).stars, 3) << secret;
    }
}

}  // namespace
}  // namespace sg
