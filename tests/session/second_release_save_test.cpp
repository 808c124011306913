// The save that release 0.2.0 wrote, which every later release must open whole. Never edit the fixture.
#include <gmock/gmock.h>

#include "session/session.hpp"
#include "support/notices.hpp"
#include "support/scratch_folder.hpp"

namespace sg {
namespace {

struct SecondReleaseSave : testing::Test {
    SecondReleaseSave() {
        std::filesystem::copy(SG_SOURCE_DIR "/tests/fixtures/save-0.2.0.db", folder / "save.db");
        const auto day_played = [] { return Timestamp(std::chrono::seconds(1'800'000'000)); };
        session.emplace(SessionSetup{.folders = player_folders(folder.path()), .clock = day_played}).settle();
    }

    ScratchFolder folder;
    std::optional<Session> session;
};

TEST_F(SecondReleaseSave, SpeaksAtMostOfItsRunAndKeepsItsDuels) {
    // A later change of content or rules restarts the stop under way, and says so.
    EXPECT_THAT(told(session->take_notices()), testing::AnyOf("", "run_rewound", "run_new_rules"));
    EXPECT_EQ(session->records().duel().total(), (Tally{11, 0, 3}));
    EXPECT_TRUE(session->records().has_beaten("cycle"));
}

TEST_F(SecondReleaseSave, KeepsItsHeistAndItsHunts) {
    LiveVault& vault = session->vault();
    EXPECT_EQ(vault.heist_stars(), (HeistStars{{"tripwire", 3}}));
    vault.open(heist_vault, "ticket_office");
    ASSERT_EQ(vault.view().attempts.size(), 1U);
    EXPECT_EQ(vault.view().attempts[0].guess, 7);
    session->hunt().open();
    EXPECT_EQ(session->hunt().view().totals, (HuntTotals{2, 0}));
}

TEST_F(SecondReleaseSave, KeepsItsWonRunAndResumesTheOneUnderWay) {
    const gauntlet::LiveGauntlet& live = session->gauntlet();
    EXPECT_EQ(live.progress().wins, 1);
    ASSERT_TRUE(live.in_progress());
    const gauntlet::Hero& hero = live.view().hero;
    EXPECT_EQ(std::tuple(live.view().act, live.view().path.size()), std::tuple(1, 2U));
    EXPECT_EQ(std::tuple(hero.health, hero.coins, hero.level), std::tuple(177, 93, 8));
    std::vector<std::string> relics;
    relics.reserve(hero.relics.size());
    for (const int relic : hero.relics) relics.push_back(live.content().relics[relic].id);
    EXPECT_THAT(relics, testing::UnorderedElementsAre("broken_record", "gilded_plate"));
}

TEST_F(SecondReleaseSave, KeepsItsGuestsTheirEveningAndTheirTournament) {
    const LiveParty& party = session->party();
    const auto named = [](const char* name) { return testing::Field(&Guest::name, name); };
    EXPECT_THAT(party.guests(), testing::ElementsAre(named("ADA"), named("小明"), named("SAM")));
    ASSERT_EQ(party.evening().size(), 2U);
    EXPECT_EQ(party.evening()[0].bout.score(), (Score{1, 12}));
    EXPECT_EQ(party.evening()[1].winner, 1);
    EXPECT_EQ(session->tournament().bracket().value().setup.entrants.size(), 3U);
}

}  // namespace
}  // namespace sg
