// A tournament's saving and resuming.
#include <gmock/gmock.h>

#include "session/session.hpp"
#include "support/scratch_folder.hpp"

namespace sg {
namespace {

struct Cup : testing::Test {
    LiveTournament& relaunch() {
        session.reset();
        session.emplace(SessionSetup{.folders = {folder.path(), folder.path()}, .seed = 7});
        return session->tournament();
    }
    LiveTournament& start(std::vector<Entrant> entrants) {
        LiveTournament& cup = relaunch();
        cup.draft().entrants = std::move(entrants);
        cup.draft().formats.fill(Format::FirstTo10);
        EXPECT_TRUE(cup.start(session->rule_choice().all().at(1)));
        for (cup.open_bout(); !cup.bout().seats[0].is_person(); cup.open_bout()) cup.play_out();
        session->settle();
        return cup;
    }

    ScratchFolder folder;
    std::optional<Session> session;
    const std::vector<Entrant> one_person{
        {"O'HARA; --"}, {.opponent = "oracle"}, {.opponent = "random"}, {.opponent = "learning"}};
};

TEST_F(Cup, ARoundShowsOnlyOnceItIsSaved) {
    LiveTournament& cup = start(one_person);
    ASSERT_TRUE(cup.pick(0, throw_at(4)));
    EXPECT_TRUE(cup.bout().rounds.empty());
    session->settle();
    EXPECT_EQ(cup.bout().rounds.size(), 1U);
    EXPECT_FALSE(cup.pick(1, Throw::Rock));
}

TEST_F(Cup, QuittingBetweenEveryRoundChangesNothing) {
    const auto six_rounds = [&](bool quitting) {
        LiveTournament* cup = &start(one_person);
        for (int round = 0; round < 6; ++round) {
            cup->pick(0, throw_at(round % 5));
            if (quitting) (cup = &relaunch())->open_bout();
        }
        session->settle();
        const Bout bout = cup->bout();
        cup->close();
        return bout;
    };
    const Bout straight = six_rounds(false);
    const Bout resumed = six_rounds(true);
    EXPECT_EQ(resumed.rounds.size(), 6U);
    EXPECT_EQ(resumed.rounds, straight.rounds);
    EXPECT_EQ(resumed.seats[0].name, "O'HARA; --");
    EXPECT_EQ(resumed.rules->id, straight.rules->id);
    EXPECT_FALSE(relaunch().bracket());
}

TEST_F(Cup, AFinishedAndAnAbandonedOneAreBothKeptAndExported) {
    start(one_person).close();
    LiveTournament& cup = relaunch();
    cup.draft().entrants = {{.opponent = "cycle"}, {.opponent = "learning"}, {.opponent = "random"}};
    ASSERT_TRUE(cup.start(session->rule_choice().all().at(0)));
    for (; cup.bracket()->next(); session->settle()) {
        cup.open_bout();
        cup.play_out();
    }
    const std::string champion = cup.bracket()->setup.entrants[cup.bracket()->podium().at(0)].opponent;
    cup.close();

    EXPECT_FALSE(relaunch().bracket());
    session->exporter().start();
    session->settle();
    const std::string csv =
        folder.read((session->exporter().status().folder / "tournament_entrants.csv").string());
    EXPECT_THAT(csv, testing::HasSubstr(",oracle,abandoned,\r\n"));
    EXPECT_THAT(csv, testing::HasSubstr("," + champion + ",finished,1\r\n"));
}

TEST_F(Cup, AnAbandonedOneStaysSoWhenAnotherCopyPlaysOn) {
    LiveTournament& cup = start(one_person);
    Session(SessionSetup{.folders = {folder.path(), folder.path()}}).tournament().close();
    ASSERT_TRUE(cup.pick(0, Throw::Rock));
    EXPECT_FALSE(relaunch().bracket());
}

TEST_F(Cup, LeavesTheOwnersRecordsAlone) {
    ASSERT_TRUE(start(one_person).pick(0, Throw::Rock));
    relaunch();
    EXPECT_TRUE(session->records().recent().empty());
    EXPECT_TRUE(session->records().remembered().empty());
}

}  // namespace
}  // namespace sg
