// Set the safe through a session: the seal, saving, resuming, the award, export and erasing.
#include <SQLiteCpp/Database.h>
#include <gmock/gmock.h>
#include <sodium.h>

#include <fstream>
#include <nlohmann/json.hpp>

#include "net/commitment.hpp"
#include "session/session.hpp"
#include "store/vault/hunt_table.hpp"
#include "support/scratch_folder.hpp"

namespace sg {
namespace {

struct SetTheSafe : testing::Test {
    SetTheSafe() { relaunch(); }
    void relaunch(bool erase = false) {
        session.emplace(SessionSetup{
            .folders = player_folders(folder.path()), .seed = launches++, .erase_history = erase});
        hunt().open();
    }
    LiveHunt& hunt() { return session->hunt(); }
    const HuntView& view() { return hunt().view(); }
    void set(int secret) {
        EXPECT_TRUE(hunt().set_secret(secret));
        session->settle();
    }
    // Reads the sealed plan from the save, as no screen can, and picks a number outside it.
    void escape() {
        session->settle();
        Database db(save_of(player_folders(folder.path()), {}).string());
        const HuntPlan plan = load_hunts(db).next.value().plan;
        int secret = 1;
        while (plan.covers(secret)) secret += 1;
        set(secret);
    }

    ScratchFolder folder;
    std::uint64_t launches = 1;
    std::optional<Session> session;
};

TEST_F(SetTheSafe, TheSealShownBeforeThePickIsTheHashOfThePlanShownAfterIt) {
    const std::string shown = view().sealed_hash;
    set(42);
    const HuntRound& round = view().match.at(0);
    const std::string message = round.seal.salt + ":" + round.plan.text();
    std::array<unsigned char, crypto_hash_sha256_BYTES> hash{};
    crypto_hash_sha256(hash.data(), reinterpret_cast<const unsigned char*>(message.data()), message.size());
    EXPECT_EQ(net::hex_of(hash), shown);
    EXPECT_NE(view().sealed_hash, shown);
}

TEST_F(SetTheSafe, NothingIsShownAndNoOtherPickIsTakenUntilThePickIsSaved) {
    EXPECT_FALSE(hunt().set_secret(0));
    EXPECT_FALSE(hunt().set_secret(101));
    EXPECT_TRUE(hunt().set_secret(42));
    EXPECT_FALSE(hunt().set_secret(43));
    EXPECT_FALSE(hunt().take_reveal());
    EXPECT_TRUE(view().match.empty());
    session->settle();
    EXPECT_TRUE(hunt().take_reveal());
    EXPECT_EQ(view().totals.rounds, 1);
}

TEST_F(SetTheSafe, QuittingKeepsTheSealTheScoreAndWhatTheHunterLearnt) {
    const std::string first_seal = view().sealed_hash;
    relaunch();
    EXPECT_EQ(view().sealed_hash, first_seal);
    set(37);
    set(37);
    const HuntView before = view();
    relaunch();
    EXPECT_EQ(view().sealed_hash, before.sealed_hash);
    EXPECT_EQ(view().match, before.match);
    EXPECT_EQ(view().totals, before.totals);
    set(37);
    EXPECT_EQ(view().remark, (HuntRemark{PickHabit::Number, 37, 3, 3}));
}

TEST_F(SetTheSafe, ThreeCracksEndTheMatchWithNoAward) {
    for (int round = 0; round < 4 && !view().score().over(); ++round) set(37);
    EXPECT_EQ(view().score().cracked, 3);
    EXPECT_FALSE(hunt().set_secret(37));
    EXPECT_FALSE(session->achievements().earned_at("safe_keeper"));
    relaunch();
    EXPECT_EQ(view().score(), HuntScore{});
    EXPECT_EQ(view().totals.caught, 3);
}

TEST_F(SetTheSafe, SixHoldsWinTheMatchAndItsAward) {
    for (int round = 0; round < 6; ++round) escape();
    EXPECT_EQ(view().score(), (HuntScore{6, 0}));
    relaunch();
    EXPECT_TRUE(session->achievements().earned_at("safe_keeper"));
}

TEST_F(SetTheSafe, TheExportHasEachRoundButNotTheSealedPlan) {
    set(42);
    session->exporter().start();
    session->settle();
    const auto history =
        nlohmann::json::parse(std::ifstream(session->exporter().status().folder / "history.json"));
    ASSERT_EQ(history.at("hunt_rounds").size(), 1U);
    EXPECT_EQ(history.at("hunt_rounds").at(0).at("secret"), 42);
    EXPECT_EQ(history.at("hunt_rounds").at(0).at("plan"), view().match.at(0).plan.text());
    EXPECT_THAT(history.dump(), testing::Not(testing::HasSubstr(view().sealed_hash)));
}

TEST_F(SetTheSafe, ErasingTheHistoryMakesTheHunterForget) {
    set(37);
    set(37);
    relaunch(true);
    EXPECT_EQ(view().totals, HuntTotals{});
    set(37);
    EXPECT_EQ(view().remark, std::nullopt);
}

}  // namespace
}  // namespace sg
