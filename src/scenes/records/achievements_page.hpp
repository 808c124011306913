// Shows every achievement as a medal, and explains how to earn the focused one.
#pragma once

#include "scenes/records/page.hpp"
#include "session/profile/achievements.hpp"

namespace sg {

class AchievementsPage final : public Page {
public:
    AchievementsPage(const Context& ctx, const Achievements& achievements)
        : Page(ctx), achievements_(achievements) {}

    std::string_view title_id() const override { return "records.awards"; }
    bool is_by_rule_set() const override { return false; }
    std::vector<Hint> hints() const override { return {{Action::Down, "hint.next_award"}}; }
    void handle(const Input& input) override;
    bool can_move(int across) const override;
    void draw(Canvas& canvas, float grown) const override;

private:
    void draw_medal(Canvas& canvas, int index, Vec2 centre, float size) const;

    const Achievements& achievements_;
    int focus_ = 0;
};

}  // namespace sg
