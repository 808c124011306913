// Couch versus, the race and tournaments, played through their screens.
#include <gmock/gmock.h>

#include "scenes/cabinet.hpp"

namespace sg {
namespace {

using testing::HasSubstr;

void tap_pad(Cabinet& cabinet, int pad, Button button) {
    cabinet.send(ButtonChanged{pad, button, true});
    cabinet.send(ButtonChanged{pad, button, false});
    cabinet.wait(0.1F);
}

// Starts the plain game.
void seat_two_pads(Cabinet& cabinet) {
    cabinet.tap(Key::Right);
    for (const int pad : {0, 1, 0}) tap_pad(cabinet, pad, Button::South);
    cabinet.wait(1);
}

// As many as are allowed, with long names and no art.
SharedRules widest_rules(const Session& session) {
    std::string source = "name = 'A very long name for a set of rules'\n";
    const auto name = [](int index) {
        return "Wonderful widget " + std::string(1, static_cast<char>('A' + index % 15));
    };
    for (int index = 0; index < 15; ++index) {
        source += "[[gesture]]\nname = '" + name(index) + "'\n";
        for (int step = 1; step <= 7; ++step) source += "beats.'" + name(index + step) + "' = 'flattens'\n";
    }
    return session.rules_from(source);
}

TEST(Couch, TwoPadsPlayAMatchAndHearTheOraclesVerdict) {
    Cabinet cabinet({.place = route::Join{}});
    seat_two_pads(cabinet);
    for (const Button right : {Button::North, Button::West, Button::North}) {
        tap_pad(cabinet, 0, Button::West);
        tap_pad(cabinet, 1, right);
        cabinet.wait(2);
    }
    cabinet.wait(1);
    EXPECT_THAT(cabinet.look().words(),
                testing::AllOf(HasSubstr("Player 2 wins 2 : 0"), HasSubstr("I would have won as often")));
    cabinet.tap(Key::Enter);
    cabinet.wait(1);
    EXPECT_EQ(cabinet.scene(), "couch");
    EXPECT_TRUE(cabinet.session.couch().bout().rounds.empty());
}

TEST(Couch, GuestsNeverAlterTheOwnersRecords) {
    Cabinet cabinet({.place = route::Join{}});
    cabinet.tap({Key::A, Key::J, Key::Right, Key::Enter, Key::S, Key::J});
    cabinet.wait(2);
    EXPECT_EQ(cabinet.session.couch().bout().score(), (Score{1, 0}));
    EXPECT_TRUE(cabinet.session.records().remembered().empty());
    EXPECT_TRUE(cabinet.session.records().recent().empty());
}

TEST(Couch, NothingSeenHeardOrFeltDependsOnAPick) {
    for (const bool in_turns : {false, true}) {
        const auto after = [&](Button pick) {
            Cabinet cabinet({.place = route::Join{}});
            in_turns ? cabinet.tap(Key::Enter) : seat_two_pads(cabinet);
            cabinet.tap(pick);
            EXPECT_TRUE(cabinet.session.couch().bout().picked[0]);
            std::vector<std::string> frames(20);
            for (std::string& frame : frames) {
                cabinet.wait(0.05F);
                frame = cabinet.look().transcript();
            }
            return std::tuple{frames, cabinet.audio.effects, cabinet.haptics.rumbles};
        };
        const auto rock = after(Button::West);
        EXPECT_EQ(after(Button::North), rock);
        EXPECT_EQ(after(Button::East), rock);
    }
}

TEST(Couch, ABouncedPressIsNotTheSecondPlayersPick) {
    Cabinet cabinet({.place = route::Join{}});
    cabinet.tap({Key::Right, Key::Enter, Key::Digit1, Key::Digit1});
    cabinet.wait(1);
    EXPECT_THAT(cabinet.look().words(), HasSubstr("Pass the controls to Player 2"));
    cabinet.play("p");
    EXPECT_EQ(cabinet.session.couch().bout().score(), (Score{0, 1}));
}

TEST(Couch, APadShownTwiceTakesOneSeat) {
    Cabinet cabinet({.place = route::Join{}});
    for (const int pad : {0, 1}) cabinet.send(ButtonChanged{pad, Button::West});
    cabinet.wait(1);
    EXPECT_THAT(cabinet.look().words(), HasSubstr("Press to join"));
}

TEST(Couch, ALostPadPausesAndItsReplacementTakesTheSameSeat) {
    Cabinet cabinet({.place = route::Join{}});
    seat_two_pads(cabinet);
    cabinet.send(PadUnplugged{0});
    EXPECT_EQ(cabinet.scene(), "pause");
    tap_pad(cabinet, 1, Button::South);
    tap_pad(cabinet, 1, Button::West);
    tap_pad(cabinet, 5, Button::North);
    EXPECT_EQ(cabinet.session.couch().bout().score(), (Score{1, 0}));
}

TEST(Couch, ShoulderButtonsAndFurtherKeysReachEveryGesture) {
    Cabinet cabinet({.place = route::Join{}, .format = Format::Endless});
    cabinet.session.people_rules().choose(widest_rules(cabinet.session));
    cabinet.tap(Button::South);
    cabinet.tap({Key::J, Key::Enter});
    cabinet.send(ButtonChanged{0, Button::RightTrigger});
    cabinet.tap(Button::East);
    cabinet.tap(Key::I);
    cabinet.wait(0.1F);
    const Exchange round = cabinet.session.couch().bout().rounds.at(0);
    EXPECT_EQ(round.player, throw_at(14));
    EXPECT_EQ(round.machine, throw_at(4));
}

TEST(Couch, NamesAreTypedAndRemembered) {
    Cabinet cabinet({.place = route::Join{}});
    cabinet.tap({Key::Down, Key::Enter, Key::Down, Key::Enter});
    cabinet.send(TextTyped{" 小明%s "});
    cabinet.tap(Key::Enter);
    cabinet.wait(1);
    EXPECT_THAT(cabinet.look().words(), HasSubstr("小明%S"));
    EXPECT_THAT(Session({.folders = {cabinet.folder.path(), cabinet.folder.path()}}).party().guests(),
                testing::Contains(testing::Field(&Guest::name, "小明%S")));
}

TEST(Wheel, TheStickAimsAndConfirmThrows) {
    Cabinet cabinet({.place = route::Title{}});
    cabinet.session.rule_choice().choose(cabinet.session.rule_choice().all().at(1));
    cabinet.director.go(route::Duel{});
    cabinet.send(AxisMoved{0, Axis::StickX, -1});
    cabinet.wait(0.3F);
    cabinet.tap(Button::South);
    cabinet.wait(0.1F);
    EXPECT_EQ(cabinet.session.duel().match_rounds().at(0).throws.player, throw_at(4));
}

TEST(Race, TurnsAlternateUntilSomeoneHitsTheSecret) {
    Cabinet cabinet({.place = route::People{}});
    cabinet.tap({Key::Right, Key::Enter, Key::Enter});
    const Race& race = cabinet.session.couch().race();
    int guesses = 0;
    for (; !race.vault.over() && guesses < 7; ++guesses) {
        EXPECT_EQ(race.turn(), guesses % 2);
        cabinet.send(TextTyped{std::to_string(race.vault.open.midpoint())});
        cabinet.tap(Key::Enter);
    }
    cabinet.wait(3);
    EXPECT_EQ(race.winner(), (guesses - 1) % 2);
    EXPECT_THAT(cabinet.look().words(), HasSubstr("Player " + std::to_string(1 + *race.winner()) + " wins"));
    EXPECT_TRUE(cabinet.session.vault().finished().empty());
}

class PeopleLayout : public testing::TestWithParam<std::string> {
protected:
    void check() {
        cabinet.wait(1.6F);
        EXPECT_THAT(cabinet.faults(), testing::IsEmpty()) << "in " << cabinet.scene();
    }
    Cabinet cabinet{{.place = route::People{}, .language = GetParam()}};
};

TEST_P(PeopleLayout, EverySetFitsEveryScreen) {
    cabinet.session.rule_choice().choose(widest_rules(cabinet.session));
    for (int guest = 0; guest < 2; ++guest) cabinet.session.party().add("WWWWWWWWWW");
    for (const SharedRules& rules : std::vector(cabinet.session.rule_choice().all())) {
        cabinet.session.rule_choice().choose(rules);
        cabinet.session.people_rules().choose(rules);
        cabinet.session.couch().choice().plain = Format::BestOf3;
        for (const Route& place : std::vector<Route>{route::People{}, route::Online{}, route::Rules{},
                                                     route::DuelSetup{}, route::Duel{}, route::Join{}}) {
            cabinet.director.go(place);
            check();
        }
        tap_pad(cabinet, 0, Button::South);
        cabinet.tap({Key::J, Key::Enter});
        for (int round = 0; round < 2; ++round) {
            tap_pad(cabinet, 0, Button::North);
            check();
            cabinet.tap(Key::J);
            check();
        }
        EXPECT_EQ(cabinet.scene(), "couch_result");
        cabinet.session.couch().sit_down(rules, std::nullopt, cabinet.session.couch().bout().seats);
        cabinet.director.go(route::Couch{});
        tap_pad(cabinet, 0, Button::North);
        cabinet.tap(Key::J);
        for (int second = 0; second < 2; ++second) check();
    }
    cabinet.director.go(route::Race{});
    check();
    for (const Route& entry : std::vector<Route>{route::NameEntry{}, route::RoomCode{}}) {
        cabinet.director.go(entry);
        check();
    }
}

TEST_P(PeopleLayout, AFullTournamentIsPlayedByPadToItsPodium) {
    cabinet.director.go(route::Tournament{});
    for (int person = 0; person < 2; ++person) cabinet.tap({Button::South, Button::Start});
    cabinet.tap(Button::Down);
    for (int computer = 0; computer < 13; ++computer) cabinet.tap(Button::South);
    check();
    cabinet.tap({Button::Down, Button::Down, Button::South});
    ASSERT_EQ(cabinet.session.tournament().bracket()->setup.entrants.size(), 15U);
    Rng rng(1, Stream::Opponent);
    for (int turn = 0; turn < 200 && cabinet.scene() != "podium"; ++turn) {
        check();
        if (cabinet.scene() == "tournament_bout")
            cabinet.tap(std::array{Button::West, Button::North, Button::East}[rng.below(3)]);
        else if (cabinet.scene() != "podium")
            cabinet.tap({Button::RightShoulder, Button::South});
    }
    check();
    EXPECT_EQ(cabinet.scene(), "podium");
}

INSTANTIATE_TEST_SUITE_P(Languages, PeopleLayout, testing::Values("en", "zh-Hans", "zh-Hant"));

TEST(Tournament, ThreeEntrantsCalledSamAreToldApartInEveryList) {
    Cabinet cabinet({.place = route::Tournament{}});
    for (const char* name : {"Sam", "sam", "SAM "}) {
        cabinet.tap(Key::Enter);
        cabinet.send(TextTyped{name});
        cabinet.tap(Key::Enter);
    }
    const auto expect_three = [&] {
        cabinet.wait(1);
        for (const char* name : {"SAM", "SAM 2", "SAM 3"})
            EXPECT_NE(cabinet.look().find_text(name), nullptr) << name << " in " << cabinet.scene();
    };
    expect_three();
    cabinet.click_on("cup.start");
    expect_three();
    cabinet.director.go(route::Party{});
    expect_three();
}

TEST(Tournament, TwoComputersCanBeWatchedToTheEnd) {
    Cabinet cabinet({.place = route::Tournament{}});
    cabinet.tap({Key::Down, Key::Enter, Key::Enter, Key::Enter, Key::Down, Key::Down, Key::Enter});
    cabinet.wait(1);
    const int pairing = *cabinet.session.tournament().bracket()->next();
    cabinet.tap(Key::Enter);
    for (int second = 0; second < 60 && cabinet.scene() == "tournament_bout"; ++second) cabinet.wait(1);
    EXPECT_EQ(cabinet.scene(), "bracket");
    EXPECT_EQ(cabinet.audio.pitches_of(Sound::Reveal).size(),
              cabinet.session.tournament().bracket()->pairings[pairing].rounds.size());
}

}  // namespace
}  // namespace sg
