// What the screens do differently in a browser, and the questions that links lead to.
#include <gmock/gmock.h>

#include "scenes/cabinet.hpp"
#include "support/fake_page.hpp"
#include "support/notices.hpp"

namespace sg {
namespace {

void answer_link(Cabinet& cabinet, const Route& link, bool agree) {
    cabinet.director.go(route::Title{});
    cabinet.director.open(link);
    cabinet.wait(1);
    if (agree) cabinet.tap(Key::Down);
    cabinet.tap(Key::Enter);
    cabinet.wait(1);
}

TEST(Links, ChangeNothingWhenDeclined) {
    Cabinet cabinet({.place = route::Title{}});
    for (const Route& link :
         std::vector<Route>{route::LinkedDaily{Mode::Vault}, route::LinkedDaily{Mode::Gauntlet},
                            route::LinkedRun{7}, route::LinkedRoom{"second-guess://127.0.0.1/ABCD"}}) {
        answer_link(cabinet, link, false);
        EXPECT_EQ(cabinet.scene(), "title");
    }
    EXPECT_FALSE(cabinet.session.vault().half_played(daily_vault));
    EXPECT_FALSE(cabinet.session.gauntlet().has_run());
    EXPECT_EQ(cabinet.session.online().view().stage, OnlineStage::Off);
}

TEST(Links, StartARunOnlyIfItIsUnlockedAndNoneIsUnderWay) {
    Cabinet cabinet({.place = route::Title{}});
    for (const route::LinkedRun& link : std::vector<route::LinkedRun>{{5, 1}, {6, 0, "mitten"}, {7}, {8}})
        answer_link(cabinet, link, true);
    EXPECT_EQ(told(cabinet.session.take_notices()), "tier_locked 2; no_glove; under_way");
    EXPECT_EQ(cabinet.session.gauntlet().view().setup.seed, 7U);
}

TEST(InABrowser, ARunIsCopiedAsALink) {
    FakePage page;
    Cabinet cabinet({.place = route::Title{}});
    cabinet.director.set_page(&page);
    answer_link(cabinet, route::LinkedRun{7}, true);
    ASSERT_TRUE(cabinet.session.gauntlet().play({gauntlet::Move::Kind::GiveUp}));
    cabinet.wait(1);
    for (const Route& place : std::vector<Route>{route::Gauntlet{}, route::PastRuns{}}) {
        cabinet.director.go(place);
        EXPECT_EQ(cabinet.director.top().text_to_copy(), "https://games.example/?run=7&tier=1&glove=rookie");
    }
}

class BrowserLayout : public testing::TestWithParam<std::string> {};

TEST_P(BrowserLayout, TheScreensThatDifferFit) {
    FakePage page;
    Cabinet cabinet({.place = route::Title{}, .language = GetParam()});
    cabinet.director.set_page(&page);
    cabinet.camera.parts_installed = false;
    for (const Route& place : std::vector<Route>{route::Camera{}, route::Online{}, route::History{}}) {
        cabinet.director.go(place);
        for (int row = 0; row < 4; ++row, cabinet.tap(Key::Down)) {
            cabinet.wait(1);
            EXPECT_THAT(cabinet.faults(), testing::IsEmpty()) << cabinet.scene();
            EXPECT_THAT(cabinet.look().words(), testing::Not(testing::HasSubstr("…")));
        }
    }
    cabinet.click_on("browser.download");
    EXPECT_EQ(page.downloaded, cabinet.folder / "save.db");
}

INSTANTIATE_TEST_SUITE_P(Languages, BrowserLayout, testing::Values("en", "zh-Hans", "zh-Hant"));

}  // namespace
}  // namespace sg
