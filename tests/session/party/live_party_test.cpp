// An evening's saving, reopening, ending, exporting and erasing.
#include <SQLiteCpp/Database.h>
#include <gmock/gmock.h>

#include "session/session.hpp"
#include "support/evenings.hpp"
#include "support/notices.hpp"
#include "support/scratch_folder.hpp"

namespace sg {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;

struct SavedEvening : testing::Test {
    LiveParty& relaunch(bool erase = false) {
        session.reset();
        session
            .emplace(SessionSetup{.folders = player_folders(folder.path()),
                                  .seed = 1,
                                  .clock = [this] { return now; },
                                  .erase_history = erase})
            .settle();
        return session->party();
    }
    void seat(const std::string& left, const std::string& right, std::optional<Format> plain) {
        session->couch().sit_down(
            session->rules(), plain,
            {session->party().add(left)->entrant(), session->party().add(right)->entrant()});
    }
    // The left guest wins by two rounds to none.
    void play_plain(const std::string& left = "ADA", const std::string& right = "BO") {
        seat(left, right, Format::BestOf3);
        for (int round = 0; round < 2; ++round) {
            session->couch().pick(0, Throw::Paper);
            session->couch().pick(1, Throw::Rock);
        }
        session->settle();
    }
    void edit_save(const std::string& sql) {
        session.reset();
        std::filesystem::remove(folder / "save.db.backup");
        Database((folder / "save.db").string(), SQLite::OPEN_READWRITE).exec(sql);
    }
    void edit_first_release(const std::string& sql) {
        std::filesystem::copy(SG_SOURCE_DIR "/tests/fixtures/save-0.1.0.db", folder / "save.db");
        edit_save(sql);
    }
    std::string exported(const std::string& file) {
        session->exporter().start();
        session->settle();
        return folder.read((session->exporter().status().folder / file).string());
    }

    ScratchFolder folder;
    Timestamp now{std::chrono::seconds(1'800'000'000)};
    std::optional<Session> session;
};

TEST_F(SavedEvening, GuestsKeepTheirNamesLooksAndOrder) {
    LiveParty& party = relaunch();
    for (const char* name : {"O'HARA; --", "小明", "小明"}) party.add(name);
    Guest changed = party.guests()[0];
    changed.look = {11, 7};
    changed.here = false;
    party.change(changed);
    const std::vector<Guest> before = party.guests();
    EXPECT_EQ(before[2].name, "小明 2");
    EXPECT_EQ(relaunch().guests(), before);
}

TEST_F(SavedEvening, TheListHoldsSixteen) {
    LiveParty& party = relaunch();
    for (int guest = 0; guest < 16; ++guest) EXPECT_TRUE(party.add("SAM"));
    EXPECT_FALSE(party.add("SAM"));
}

TEST_F(SavedEvening, AMatchForStakesAndARaceReopenAsTheyWerePlayed) {
    relaunch();
    seat("ADA", "BO", std::nullopt);
    LiveCouch& couch = session->couch();
    for (Rng rng(1, Stream::SimulatedPlayer); !couch.bout().winner(); session->settle()) {
        couch.end_half_time();
        for (const int seat : both_seats)
            ASSERT_TRUE(couch.pick(seat, guest_throw(couch.bout(), seat, 0, rng)));
    }
    couch.choice().law = law_named("alarm");
    couch.rematch();
    while (!couch.race().winner()) couch.guess(std::to_string(couch.race().vault.open.low));
    const Evening before = session->party().evening();

    const Evening& after = relaunch().evening();
    ASSERT_EQ(after.size(), 2U);
    EXPECT_EQ(after[0].bout.rounds, before[0].bout.rounds);
    EXPECT_EQ(after[0].bout.score(), before[0].bout.score());
    for (std::size_t round = 0; round < before[0].bout.rounds.size(); ++round)
        EXPECT_EQ(after[0].bout.stake_of(round), before[0].bout.stake_of(round));
    for (const std::size_t game : {0U, 1U}) EXPECT_EQ(after[game].winner, before[game].winner.value());
    EXPECT_EQ(id_of(after[1].law), "alarm");
    EXPECT_EQ(after[1].hit_among, before[1].hit_among);
}

TEST_F(SavedEvening, ARoundShowsOnlyOnceItIsSavedAndNoneIsTakenAtHalfTime) {
    relaunch();
    seat("ADA", "BO", std::nullopt);
    LiveCouch& couch = session->couch();
    for (int round = 0; round < 10; ++round)
        for (const int seat : both_seats) ASSERT_TRUE(couch.pick(seat, Throw::Rock));
    EXPECT_THAT(couch.bout().rounds, IsEmpty());
    EXPECT_FALSE(couch.pick(0, Throw::Rock));
    couch.end_half_time();
    EXPECT_TRUE(couch.pick(0, Throw::Rock));
    EXPECT_EQ(relaunch().evening().at(0).bout.rounds.size(), 10U);
}

TEST_F(SavedEvening, EndingItClearsTheTallyAndKeepsTheGuestsAndTheLastAwards) {
    relaunch();
    play_plain();
    session->party().end_evening();
    session->party().end_evening();
    const LiveParty& party = relaunch();
    EXPECT_THAT(party.tally(), ElementsAre(Field(&Standing::crowns, 0), Field(&Standing::crowns, 0)));
    EXPECT_EQ(party.last_evening().size(), 1U);
}

TEST_F(SavedEvening, ItEndsByItselfAfterTwelveHoursWithoutAMove) {
    relaunch();
    play_plain();
    now += std::chrono::hours(12);
    relaunch().end_if_stale();
    EXPECT_EQ(session->party().tally().at(0).crowns, 1);
    now += std::chrono::seconds(1);
    session->party().end_if_stale();
    EXPECT_THAT(relaunch().evening(), IsEmpty());
}

TEST_F(SavedEvening, ATournamentEntersWhoeverIsHereAndEachMatchCountsOnce) {
    LiveParty& party = relaunch();
    for (const char* name : {"A", "B", "C", "D", "E"}) party.add(name);
    Guest away = party.guests()[4];
    away.here = false;
    party.change(away);
    session->tournament().follow_guests();
    session->tournament().draft().formats.fill(Format::BestOf3);
    ASSERT_TRUE(session->tournament().start(session->rules()));
    for (int round = 0; round < 6; ++round) {
        relaunch();
        session->tournament().open_bout();
        session->tournament().pick(0, Throw::Paper);
        session->tournament().pick(1, Throw::Rock);
    }
    std::vector<int> crowns;
    for (const Standing& standing : relaunch().tally()) crowns.push_back(standing.crowns);
    EXPECT_THAT(crowns, ElementsAre(4, 1, 0, 0, 0));
    EXPECT_EQ(session->party().evening().size(), 3U);
}

TEST_F(SavedEvening, DamagedRoundsAreReportedOnceAndTheCrownStands) {
    relaunch();
    play_plain();
    edit_save("UPDATE party_games SET throws = 'az'");
    EXPECT_EQ(relaunch().tally().at(0).crowns, 1);
    EXPECT_EQ(told(session->take_notices()), "party_rounds_unreadable");
    relaunch();
    EXPECT_EQ(told(session->take_notices()), "");
}

TEST_F(SavedEvening, ItIsExportedWithNamesAsTextAndErasedWithTheHistory) {
    relaunch();
    play_plain("=1+1", "BO");
    EXPECT_THAT(exported("party_guests.csv"),
                HasSubstr("guest,name,face,color,here,removed\r\n1,'=1+1,1,1,1,0\r\n2,BO,2,2,1,0\r\n"));
    EXPECT_THAT(exported("party_games.csv"),
                HasSubstr("2027-01-15T08:00:00Z,1,couch,1,'=1+1,2,BO,,left,classic,bo3,2,0,baba,,,0\r\n"));
    relaunch(true);
    EXPECT_THAT(relaunch().guests(), IsEmpty());
    EXPECT_THAT(session->party().evening(), IsEmpty());
}

TEST_F(SavedEvening, TheTwoNamesThatTheFirstReleaseRememberedBecomeGuests) {
    edit_first_release("INSERT INTO memos VALUES ('right_name', 'SAM'), ('left_name', 'SAM')");
    relaunch();
    const std::vector<Guest>& guests = relaunch().guests();
    ASSERT_THAT(guests, ElementsAre(Field(&Guest::name, "SAM"), Field(&Guest::name, "SAM 2")));
    EXPECT_NE(guests[0].look, guests[1].look);
    EXPECT_EQ(session->memos()[Memo::OnlineName], "ANN");
}

TEST_F(SavedEvening, ANameThatTheFirstReleaseLeftEmptyIsNoGuest) {
    edit_first_release("INSERT INTO memos VALUES ('left_name', ''), ('right_name', 'BO')");
    EXPECT_THAT(relaunch().guests(), ElementsAre(Field(&Guest::name, "BO")));
}

TEST_F(SavedEvening, ThreeSamsInATournamentOfTheFirstReleaseAreToldApart) {
    edit_first_release(
        "UPDATE tournament_entrants SET name = 'SAM', opponent = '' WHERE place < 3;"
        "UPDATE tournaments SET throws = ''");
    relaunch();
    const std::vector<Entrant>& entrants = session->tournament().bracket().value().setup.entrants;
    EXPECT_EQ(entrants[0].name + "," + entrants[1].name + "," + entrants[2].name, "SAM,SAM 2,SAM 3");
    EXPECT_NE(entrants[1].look, entrants[2].look);
}

}  // namespace
}  // namespace sg
