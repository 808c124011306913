// A party night, played through its screens.
#include <gmock/gmock.h>

#include "scenes/cabinet.hpp"
#include "support/evenings.hpp"

namespace sg {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

struct PartyNight : testing::Test {
    explicit PartyNight(const std::string& language = "en")
        : cabinet({.place = route::People{}, .language = language}) {}

    void invite(const std::vector<std::string>& names) {
        for (const std::string& name : names) party.add(name);
    }
    void record(const Evening& evening) {
        for (const PartyGame& game : under(cabinet.session.rules(), evening))
            std::ignore = party.record(game);
    }
    void go(const Route& place) {
        cabinet.director.go(place);
        cabinet.wait(0.6F);
    }
    void press(int pad, Button button) {
        cabinet.send(ButtonChanged{pad, button, true});
        cabinet.send(ButtonChanged{pad, button, false});
        cabinet.wait(0.1F);
    }
    std::string words(float after = 0.6F) {
        cabinet.wait(after);
        return cabinet.look().words();
    }

    Cabinet cabinet;
    LiveParty& party = cabinet.session.party();
    LiveCouch& couch = cabinet.session.couch();
};

TEST_F(PartyNight, ThreeSamsAreToldApartInEveryList) {
    cabinet.tap({Key::Down, Key::Enter});
    for (int guest = 0; guest < 3; ++guest) {
        cabinet.tap(Key::Enter);
        cabinet.send(TextTyped{"sam"});
        cabinet.tap({Key::Enter, Key::Enter});
    }
    const auto all_three =
        AllOf(testing::ContainsRegex("SAM( [^23]|$)"), HasSubstr("SAM 2"), HasSubstr("SAM 3"));
    for (const Route& place :
         std::vector<Route>{route::Party{}, route::People{}, route::Join{}, route::Tournament{}}) {
        go(place);
        EXPECT_THAT(words(), all_three) << cabinet.scene();
    }
    cabinet.click_on("cup.start");
    EXPECT_THAT(words(), all_three);
    EXPECT_EQ(cabinet.scene(), "bracket");
    LiveTournament& cup = cabinet.session.tournament();
    for (; cup.bracket()->next(); cabinet.session.settle())
        for (cup.open_bout(); cup.pick(0, Throw::Paper);) cup.pick(1, Throw::Rock);
    go(route::Tournament{});
    EXPECT_THAT(words(1.5F), all_three);
    EXPECT_EQ(cabinet.scene(), "podium");
}

TEST_F(PartyNight, DefaultNamesAgreeBetweenScreensAndLookingAddsNobody) {
    go(route::Join{LocalGame::Race});
    EXPECT_THAT(words(), AllOf(HasSubstr("Player 1"), HasSubstr("Player 2")));
    EXPECT_TRUE(party.guests().empty());
    cabinet.tap(Key::Enter);
    go(route::Tournament{});
    cabinet.tap({Button::South, Button::Start});
    EXPECT_THAT(words(), AllOf(HasSubstr("Player 1"), HasSubstr("Player 2"), HasSubstr("Player 3")));
}

TEST_F(PartyNight, AGuestIsRestyledSentAwayAndRemovedByPad) {
    invite({"ADA", "BO"});
    go(route::Party{});
    cabinet.tap(
        {Button::Up, Button::South, Button::Down, Button::Down, Button::Right, Button::Down, Button::Right});
    EXPECT_EQ(party.guests()[0].look, (GuestLook{1, 2}));  // BO has face 1 in colour 1
    cabinet.tap({Button::East, Button::West});
    EXPECT_FALSE(party.guests()[0].here);
    cabinet.tap({Button::South, Button::Up, Button::South});
    EXPECT_EQ(party.tally().size(), 2U);
    cabinet.wait(1);
    cabinet.tap(Button::South);
    EXPECT_THAT(words(), AllOf(HasSubstr("BO"), Not(HasSubstr("ADA"))));
}

TEST_F(PartyNight, TheWinnerStaysOnAndTheChallengerMayBringTheirOwnControls) {
    invite({"ADA", "BO", "CY", "DEE"});
    go(route::Join{});
    for (const int pad : {0, 1}) press(pad, Button::South);
    press(0, Button::Right);
    press(0, Button::South);
    ASSERT_TRUE(couch.bout().stakes.empty());
    for (int round = 0; round < 2; ++round) {
        press(0, Button::West);
        press(1, Button::North);
    }
    EXPECT_THAT(words(4), AllOf(HasSubstr("BO wins"), HasSubstr("CY is next")));
    press(0, Button::South);
    EXPECT_THAT(words(), HasSubstr("CY, take the controls from ADA"));
    cabinet.tap({Key::A, Key::Enter});
    for (int round = 0; round < 2; ++round) {
        press(0, Button::North);  // no longer has a seat
        cabinet.tap(Key::D);
        press(1, Button::West);
    }
    EXPECT_THAT(words(4), AllOf(HasSubstr("2 : 0 against CY · 2 wins in a row"), HasSubstr("DEE is next")));
}

TEST_F(PartyNight, AMatchForStakesLocksTheWinningThrowAndStopsForHalfTime) {
    go(route::Join{});
    cabinet.tap({Key::A, Key::J, Key::Enter});
    EXPECT_THAT(words(), HasSubstr("you cannot use it in the next round"));
    while (couch.bout().stake_of(couch.bout().rounds.size()).kind == gauntlet::Stake::Shadow) {
        cabinet.tap({Key::A, Key::J});
        cabinet.wait(1);
    }
    cabinet.tap({Key::S, Key::J});
    EXPECT_THAT(words(3), HasSubstr("Player 1 just won with Paper"));
    cabinet.tap(Key::S);
    EXPECT_FALSE(couch.bout().picked[0]);
    for (int round = 0; round < 12; ++round) cabinet.tap({Key::A, Key::J});
    EXPECT_THAT(words(8), HasSubstr("Player 2 threw Rock 10 times in 10."));
    cabinet.click_on("half_time.play_on");
    cabinet.tap(Key::A);
    EXPECT_TRUE(couch.bout().picked[0]);
}

TEST_F(PartyNight, RacesTakeEachSafeInTurnAndADoublePressTakesNoSecondTurn) {
    go(route::Join{LocalGame::Race});
    cabinet.tap(Key::Enter);
    const VaultView& view = couch.race().vault;
    for (const NamedSafe& safe : named_safes) {
        ASSERT_EQ(id_of(view.terms.law), safe.id);
        for (int turn = 0; turn < 200 && !view.over(); ++turn) {
            const std::size_t before = view.attempts.size();
            cabinet.send(TextTyped{std::to_string(view.open.low + turn * 37 % view.open.size())});
            cabinet.tap({Key::Enter, Key::Enter});
            ASSERT_LE(view.attempts.size(), before + 1);
        }
        cabinet.wait(3);
        ASSERT_EQ(cabinet.scene(), "couch_result");
        EXPECT_THAT(cabinet.faults(), testing::IsEmpty()) << safe.id;
        cabinet.tap(Key::Enter);
    }
    EXPECT_EQ(party.tally()[0].crowns + party.tally()[1].crowns, 6);
}

TEST_F(PartyNight, TheAwardsKeepEachWinnerBackAndEndTheEveningByMouse) {
    invite({"ADA", "BO", "CY", "DEE"});
    record(eventful_evening(party.guests()));
    cabinet.click_on("party.heading");
    cabinet.click_on("party.awards");
    EXPECT_THAT(words(), AllOf(HasSubstr("Who was the easiest to read?"), Not(HasSubstr("ADA"))));
    EXPECT_THAT(words(2), HasSubstr("ADA threw Rock 8 times in 8."));
    for (int click = 0; click < 17; ++click) cabinet.click_on("party.awards");
    cabinet.click_on("honours.new_evening");
    EXPECT_TRUE(party.evening().empty());
    cabinet.click_on("party.last_awards");
    EXPECT_THAT(words(2.5F), HasSubstr("ADA threw Rock 8 times in 8."));
}

TEST_F(PartyNight, AResultFollowsTheGuestListThatIsOpenedOverIt) {
    invite({"ADA", "BO", "CY"});
    go(route::Join{});
    cabinet.tap({Key::A, Key::J, Key::Right, Key::Enter, Key::S, Key::J, Key::S, Key::J});
    EXPECT_THAT(words(4), AllOf(HasSubstr("CY is next"), HasSubstr("Rematch")));
    party.end_evening();
    EXPECT_THAT(words(), Not(HasSubstr("is next")));
    Guest gone = party.guests()[1];
    gone.removed = true;
    party.change(gone);
    EXPECT_THAT(words(), Not(HasSubstr("Rematch")));
}

TEST_F(PartyNight, SetsOfFiveOrMoreShowWhoBeatsWhomDuringPlay) {
    for (const SharedRules& rules : std::vector(cabinet.session.rule_choice().all())) {
        cabinet.session.rule_choice().choose(rules);
        cabinet.session.people_rules().choose(rules);
        for (const Route& place : std::vector<Route>{route::Duel{}, route::Join{}}) {
            go(place);
            if (cabinet.scene() == "join") cabinet.tap(Key::Enter);
            EXPECT_EQ(words(3).find(cabinet.text("rules.chart")) != std::string::npos, rules->size() >= 5)
                << rules->id;
        }
    }
}

struct PartyLayout : PartyNight, testing::WithParamInterface<std::string> {
    PartyLayout() : PartyNight(GetParam()) {}

    void check() {
        cabinet.wait(0.6F);
        EXPECT_THAT(cabinet.faults(), testing::IsEmpty())
            << cabinet.scene() << " of " << party.guests().size();
    }
    void check_awards() {
        go(route::Honours{});
        while (!cabinet.look().find_text(cabinet.text("honours.play_on"))) {
            cabinet.tap(Key::Enter);
            check();
        }
    }
};

TEST_P(PartyLayout, AnyNumberOfGuestsWithTheWidestNamesFits) {
    for (const std::size_t count : {0U, 1U, 4U, 5U, 6U, 8U, 16U}) {
        while (party.guests().size() < count) party.add("WWWWWWWWWW");
        if (count == 4) record(eventful_evening(party.guests()));
        for (const Route& place : std::vector<Route>{route::People{}, route::Party{}, route::Join{}}) {
            cabinet.director.go(place);
            check();
        }
    }
    check_awards();
    party.end_evening();
    for (std::size_t at = 0; at < Guest::most; ++at) {
        PartyGame game = game_won(party.guests()[at], party.guests()[(at + 1) % Guest::most]);
        game.id = static_cast<std::int64_t>(100 + at);
        record({game});
    }
    check_awards();
}

TEST_P(PartyLayout, AMatchForStakesFitsWithTheWidestNames) {
    invite({"WWWWWWWWWW", "WWWWWWWWWW", "WWWWWWWWWW"});
    go(route::Join{});
    cabinet.tap({Key::A, Key::J, Key::Enter});
    for (Rng rng(1, Stream::SimulatedPlayer); cabinet.scene() != "couch_result";) {
        if (cabinet.scene() == "half_time") cabinet.tap(Key::Enter);
        for (const int seat : both_seats)
            couch.pick(seat, guest_throw(couch.bout(), seat, seat == 0 ? 7 : 11, rng));
        check();
        cabinet.wait(couch.in_half_time() ? 3.5F : 1.5F);
        check();
    }
    cabinet.wait(1);
    cabinet.tap(Key::Enter);
    check();
    EXPECT_EQ(cabinet.scene(), "join");
}

INSTANTIATE_TEST_SUITE_P(Languages, PartyLayout, testing::Values("en", "zh-Hans", "zh-Hant"));

}  // namespace
}  // namespace sg
