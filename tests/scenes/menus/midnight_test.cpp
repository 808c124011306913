// Screens that are left open while the UTC date changes.
#include <gmock/gmock.h>

#include "scenes/cabinet.hpp"
#include "support/vault_player.hpp"

namespace sg {
namespace {

struct Midnight : testing::Test {
    Midnight() {
        play_vault(cabinet.session, VaultPlayer::Best, daily_vault);
        cabinet.session.gauntlet().start_daily();
        cabinet.session.gauntlet().play({gauntlet::Move::Kind::GiveUp});
        cabinet.session.settle();
    }
    bool shows(const std::string& words) {
        cabinet.wait(1);
        return cabinet.look().find_text(words) != nullptr;
    }
    void pass_a_day() { now += std::chrono::days(1); }

    Timestamp now{std::chrono::days(22'000) + std::chrono::hours(23)};
    Cabinet cabinet{{.place = route::Title{}, .clock = [this] { return now; }}};
};

TEST_F(Midnight, TheTitleOffersTheNewDailies) {
    cabinet.director.go(route::Title{});
    EXPECT_FALSE(shows(cabinet.text("shortcut.dailies")));
    pass_a_day();
    EXPECT_TRUE(shows(cabinet.text("shortcut.dailies")));
}

TEST_F(Midnight, GauntletsLobbyOpensItsDailyEvenFromUnderAnotherScreen) {
    cabinet.director.go(route::GauntletLobby{});
    EXPECT_TRUE(shows(cabinet.text("lobby.daily_done")));
    cabinet.director.open(route::PastRuns{});
    pass_a_day();
    cabinet.tap(Key::Escape);
    EXPECT_TRUE(shows(cabinet.text("lobby.daily")));
}

TEST_F(Midnight, VaultsCardOpensItsDailyAndLaterEndsTheStreak) {
    cabinet.director.go(route::VaultSetup{});
    EXPECT_TRUE(shows(cabinet.text("vault.daily_done", {{"count", 1}})));
    pass_a_day();
    EXPECT_TRUE(shows(cabinet.text("vault.daily_streak", {{"count", 1}})));
    pass_a_day();
    EXPECT_TRUE(shows(cabinet.text("vault.daily_streak", {{"count", 0}})));
}

}  // namespace
}  // namespace sg
