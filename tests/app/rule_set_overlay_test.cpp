// The overlay's Duel tabs under the largest rule set.
#include <gtest/gtest.h>
#include <imgui.h>
#include <imgui_internal.h>

#include "app/rig.hpp"
#include "support/sample_rules.hpp"

namespace sg {
namespace {

TEST(RuleSetOverlay, EveryTabHoldsFifteenLongNamesWithoutScrolling) {
    for (const char* language : {"en", "zh-Hans"}) {
        Rig rig({.place = Place::Title, .opponent = "oracle", .language = language});
        Session& session = rig.game().session();
        session.choose_rules(rules_reading(circle_text(15, "Woolly mammoth cow")));
        session.settle();
        for (int round = 0; round < 5; ++round) session.duel().play(throw_at(14));
        rig.open_overlay();
        for (int tab = 1; tab <= 2; ++tab) {
            rig.press(SDL_SCANCODE_TAB);
            const ImGuiWindow& window = *ImGui::FindWindowByName("overlay");
            EXPECT_EQ(std::max(window.ScrollMax.x, window.ScrollMax.y), 0) << language << " tab " << tab;
        }
    }
}

}  // namespace
}  // namespace sg
