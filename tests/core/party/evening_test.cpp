// Guests, the tally, whose turn is next, and the awards.
#include <gmock/gmock.h>
#include <set>

#include "core/party/honours.hpp"
#include "support/evenings.hpp"

namespace sg {
namespace {

using testing::ElementsAre;

struct PartyRules : testing::Test {
    // Each as "RANK NAME CROWNS".
    std::vector<std::string> tally(const Evening& evening) const {
        std::vector<std::string> lines;
        for (const Standing& each : standings(evening, guests))
            lines.push_back(std::to_string(each.rank) + " " + each.guest.name + " " +
                            std::to_string(each.crowns));
        return lines;
    }
    std::string queue(const Evening& evening) const {
        std::string names;
        for (const Guest& guest : queue_of(evening, guests)) names += guest.name;
        return names;
    }
    // Each as "ID NAMES FIGURE".
    std::vector<std::string> awards(const Evening& evening) const {
        std::vector<std::string> lines;
        for (const Honour& honour : honours_of(evening, guests)) {
            std::string line = std::string(id_of(honour.kind)) + " ";
            for (const Guest& guest : honour.guests) line += guest.name;
            lines.push_back(line + " " + std::to_string(honour.figure));
        }
        return lines;
    }

    std::vector<Guest> guests = guests_called({"A", "B", "C", "D"});
    Guest &a = guests[0], &b = guests[1], &c = guests[2], &d = guests[3];
};

TEST(Guests, NamesakesAreNumberedAndAFullListHasNoTwoLooksAlike) {
    std::vector<std::string> names(Guest::most, "Sam");
    names[1] = "SAM";
    const std::vector<Guest> guests = guests_called(names);
    EXPECT_EQ(guests[0].name + "," + guests[1].name + "," + guests[2].name, "Sam,SAM 2,Sam 3");
    std::set<std::pair<int, int>> looks;
    std::set<int> first_colors;
    for (const Guest& guest : guests) {
        looks.emplace(guest.look.face, guest.look.color);
        if (guest.id <= GuestLook::colors) first_colors.insert(guest.look.color);
    }
    EXPECT_EQ(looks.size(), 16U);
    EXPECT_EQ(first_colors.size(), 8U);
}

TEST_F(PartyRules, ARemovedGuestFreesTheirNameAndAGuestKeepsTheirOwn) {
    EXPECT_EQ(named_apart(a, guests).name, "A");
    EXPECT_EQ(newcomer("A", guests).name, "A 2");
    a.removed = true;
    EXPECT_EQ(newcomer("A", guests).name, "A");
}

TEST_F(PartyRules, AWinIsOneCrownAFinalThreeAndAnUnfinishedGameNone) {
    const Evening evening{couch_game(a, "rr", b, "pp"), game_won(c, b),
                          game_won(d, a, PartyGameKind::Tournament), game_won(d, c, PartyGameKind::Final),
                          couch_game(a, "r", b, "s")};
    EXPECT_THAT(tally(evening), ElementsAre("1 D 4", "2 B 1", "2 C 1", "4 A 0"));
    EXPECT_EQ(standing_of(evening, d).wins, (std::array{0, 0, 2}));
    EXPECT_EQ(standing_of(evening, d).streak, 2);
    EXPECT_EQ(standing_of(evening, b).streak, 0);
    EXPECT_EQ(standing_of(evening, b).played, 2);
}

TEST_F(PartyRules, WhoeverIsHereAndHasWaitedLongestIsNext) {
    EXPECT_EQ(queue({}), "ABCD");
    const Evening evening{game_won(a, b), game_won(a, c), couch_game(d, "r", b, "r")};
    EXPECT_EQ(queue(evening), "DBAC");
    d.here = false;
    b.removed = true;
    EXPECT_EQ(queue(evening), "AC");
}

TEST_F(PartyRules, AnEventfulEveningEarnsEveryAward) {
    EXPECT_THAT(awards(eventful_evening(guests)),
                ElementsAre("open_book A 8", "poker_face C 12", "mind_meld AB 3", "hot_hand A 3",
                            "long_shot A 17", "near_miss B 2", "comeback A 2", "reign A 2", "champion A 2"));
}

TEST_F(PartyRules, NothingIsAwardedForTooLittleAndTheChampionshipIsShared) {
    EXPECT_THAT(awards({}), ElementsAre());
    EXPECT_THAT(awards({couch_game(a, "rps", b, "psp"), game_won(c, d, PartyGameKind::Race, 2)}),
                ElementsAre("champion BC 1"));
}

}  // namespace
}  // namespace sg
