// The screen that explains all that the hero has: skills with their affixes, the tier, the glove and relics.
#pragma once

#include "scenes/gauntlet/run_screen.hpp"

namespace sg::gauntlet {

class BuildScene final : public Screen {
public:
    BuildScene(const Context& ctx, const LiveGauntlet& live) : Screen(ctx), run_(ctx, live, live.view()) {}

    std::string_view name() const override { return "build"; }
    TouchNeeds touch_needs() const override;
    std::vector<Hint> hints() const override {
        return {{Action::Down, "build.next"}, {Action::Back, "hint.back"}};
    }
    void handle(const Input& input) override;
    void draw(Canvas& canvas) const override;

private:
    // The focus runs through the skills, the tier, the glove and the relics.
    int tier_focus() const { return static_cast<int>(run_.view.hero.skills.size()); }
    std::vector<Rect> areas() const;
    // Item 0 is the glove, and the rest are relics.
    void draw_item(Canvas& canvas, int item, Vec2 centre, float size) const;
    void draw_index(Canvas& canvas, std::span<const Rect> places, int focus) const;
    void draw_skill_sheet(Canvas& canvas, const HeldSkill& held) const;
    void draw_tier_sheet(Canvas& canvas) const;
    void draw_item_sheet(Canvas& canvas, int focused) const;

    RunContext run_;
    int focus_ = 0;
};

}  // namespace sg::gauntlet
