// The raise, the ceremony, the seal and resuming, through the real screens.
#include <gmock/gmock.h>

#include "scenes/cabinet.hpp"

namespace sg {
namespace {

using testing::HasSubstr;
using testing::Not;

// Loop throws rock, scissors, paper. These are the throws that lose to it, and that beat it.
constexpr std::array keys_that_lose_to_loop{Key::Digit3, Key::Digit2, Key::Digit1};
constexpr std::array keys_that_beat_loop{Key::Digit2, Key::Digit1, Key::Digit3};

struct ShowdownScreen : testing::Test {
    const Match& match() { return cabinet.session.duel().match(); }
    std::string words() { return cabinet.look().words(); }
    void play_round(bool win, float seconds = 1.5F) {
        cabinet.tap((win ? keys_that_beat_loop : keys_that_lose_to_loop)[match().rounds % 3]);
        cabinet.wait(seconds);
    }
    void lose_until_raised(float seconds = 1.5F) {
        for (int round = 0; round < 5 && match().stake == 1; ++round) play_round(false, seconds);
        ASSERT_EQ(match().stake, raised_stake);
    }

    Cabinet cabinet{{.format = Format::Showdown}};
};

TEST_F(ShowdownScreen, TheRaiseShowsUntilItsRoundIsSettled) {
    lose_until_raised();
    cabinet.wait(10);
    EXPECT_THAT(words(), HasSubstr("STAKE RAISED"));
    EXPECT_THAT(cabinet.faults(), testing::IsEmpty());
    play_round(true);
    EXPECT_THAT(words(), testing::AllOf(HasSubstr("YOU TAKE 4!"), Not(HasSubstr("STAKE RAISED"))));
    EXPECT_EQ(match().score.player, 4);
}

TEST_F(ShowdownScreen, APlayerWhoThrowsTwiceASecondSeesTheRaiseBeforeThrowing) {
    lose_until_raised(0.5F);
    EXPECT_THAT(words(), HasSubstr("STAKE RAISED"));
}

TEST_F(ShowdownScreen, NoCeremonyCostsAThrowAtTwoThrowsASecond) {
    cabinet.wait(0.1F);
    EXPECT_THAT(words(), HasSubstr("A raised round is worth 4"));
    lose_until_raised(0.5F);
    const int lost = match().rounds;
    for (int round = 1; round <= 7; ++round) {
        play_round(true, 0.5F);
        EXPECT_EQ(match().rounds, lost + round);
    }
    EXPECT_EQ(match().winner(), Side::Player);
    play_round(true, 0.1F);
    EXPECT_EQ(cabinet.scene(), "match_result");
}

TEST_F(ShowdownScreen, MatchPointShowsWhenOneRoundCanWin) {
    for (int round = 0; round < 8; ++round) play_round(true);
    EXPECT_THAT(words(), Not(HasSubstr("Match point")));
    play_round(true);
    EXPECT_THAT(words(), HasSubstr("Match point: you"));
}

TEST(ShowdownFinish, EachGestureHasItsOwnMoveAndThenTheRivalSulks) {
    const std::array headlines{"WRAPPED UP!", "FLATTENED!", "CUT DOWN!"};
    for (int draws = 0; draws < 3; ++draws) {
        Cabinet cabinet({.format = Format::Showdown});
        cabinet.play(std::string_view("rs").substr(0, draws));
        for (int round = draws; round < draws + 10; ++round) {
            cabinet.tap(keys_that_beat_loop[round % 3]);
            cabinet.wait(0.5F);
        }
        cabinet.wait(2.8F);
        EXPECT_THAT(cabinet.look().words(), testing::AllOf(HasSubstr(headlines[draws]), HasSubstr("Loop ")));
        EXPECT_NE(cabinet.look().find_art("duel/fury"), nullptr);
        EXPECT_THAT(cabinet.faults(), testing::IsEmpty());
        cabinet.wait(2);
        EXPECT_EQ(cabinet.scene(), "match_result");
    }
}

TEST_F(ShowdownScreen, OnlyTheSealedThrowGivesTheDigitsThatWereShownBeforeTheRound) {
    std::string digits;
    for (const char digit : cabinet.session.duel().locked_hash()) digits += {digit, ' '};
    cabinet.tap(Button::RightShoulder);
    cabinet.wait(1);
    EXPECT_THAT(words(), HasSubstr(digits));
    cabinet.tap(Button::East);
    play_round(true);
    cabinet.click_on("seal.sealed");
    cabinet.wait(1);
    EXPECT_THAT(words(), testing::AllOf(HasSubstr(digits), HasSubstr("it had sealed Rock")));
    cabinet.tap(Key::Enter);
    EXPECT_EQ(cabinet.clipboard.text,
              "printf " + cabinet.session.duel().match_rounds()[0].seal.salt + ":rock | sha256sum");
    cabinet.tap(Key::Right);
    EXPECT_THAT(words(), HasSubstr("it had not sealed Paper"));
}

TEST_F(ShowdownScreen, AMatchThatWasQuitResumesAtItsRaise) {
    lose_until_raised();
    const Match left = match();
    cabinet.director.go(route::Title{});
    cabinet.session.duel().switch_opponent("oracle");
    cabinet.director.go(route::Duel{.resume = true});
    cabinet.wait(1);
    EXPECT_EQ(match().opponent, "cycle");
    EXPECT_EQ(match().score, left.score);
    EXPECT_FALSE(match().custom);
    EXPECT_THAT(words(), testing::AllOf(HasSubstr("STAKE RAISED"),
                                        HasSubstr("Round " + std::to_string(left.rounds + 1))));
}

TEST_F(ShowdownScreen, AMatchThatWasEndedDoesNotWait) {
    play_round(true);
    EXPECT_NE(cabinet.session.duel().waiting_match(), nullptr);
    cabinet.tap({Key::Escape, Key::Down, Key::Enter});
    EXPECT_EQ(cabinet.session.duel().waiting_match(), nullptr);
}

TEST(CouchRules, ASetPickedForTheCouchLeavesTheDuelAlone) {
    Cabinet cabinet({.place = route::Join{}});
    cabinet.wait(1);
    cabinet.click_on("rules.heading");
    ASSERT_EQ(cabinet.scene(), "rules");
    cabinet.tap({Key::Down, Key::Enter});
    cabinet.wait(1);
    EXPECT_EQ(cabinet.session.people_rules().current()->id, "lizard-spock");
    EXPECT_EQ(cabinet.session.duel().rules()->id, "classic");
    EXPECT_EQ(Session({.folders = {cabinet.folder.path(), cabinet.folder.path()}}).rules()->id, "classic");
}

}  // namespace
}  // namespace sg
