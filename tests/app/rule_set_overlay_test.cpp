// The overlay's Duel tabs under the largest rule set.
#include <gmock/gmock.h>

#include "app/overlay_probe.hpp"
#include "support/sample_rules.hpp"

namespace sg {
namespace {

TEST(RuleSetOverlay, EveryTabHoldsFifteenLongNamesWithoutScrolling) {
    for (const char* language : {"en", "zh-Hans"}) {
        Rig rig({.place = route::Title{}, .opponent = "oracle", .language = language});
        OverlayProbe probe(rig);
        Session& session = rig.game().session();
        session.rule_choice().choose(rules_reading(circle_text(15, "Woolly mammoth cow")));
        session.settle();
        for (int round = 0; round < 5; ++round) session.duel().play(throw_at(14));
        rig.open_overlay();
        for (int tab = 1; tab <= 2; ++tab) {
            rig.press(SDL_SCANCODE_TAB);
            EXPECT_THAT(probe.faults(), testing::IsEmpty()) << language << " tab " << tab;
        }
    }
}

}  // namespace
}  // namespace sg
