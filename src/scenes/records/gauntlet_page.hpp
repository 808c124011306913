// Gauntlet's records page: runs won, tiers unlocked, habits discovered and high scores.
#pragma once

#include <array>

#include "scenes/gauntlet/art.hpp"
#include "scenes/gauntlet/score_table.hpp"
#include "scenes/records/page.hpp"
#include "session/gauntlet/live_gauntlet.hpp"

namespace sg {

class GauntletPage final : public Page {
public:
    GauntletPage(const Context& ctx, const gauntlet::LiveGauntlet& live) : Page(ctx), live_(live) {}

    std::string_view title_id() const override { return "menu.gauntlet"; }
    bool is_by_rule_set() const override { return false; }

    std::vector<Hint> hints() const override {
        if (!has_bestiary()) return {};
        return {{Action::Confirm, "menu.bestiary"}};
    }

    void handle(const Input& input) override {
        if (input.action == Action::Confirm && has_bestiary()) context.open(route::Bestiary{});
    }

    void draw(Canvas& canvas, float grown) const override {
        if (live_.progress().runs == 0 && !has_bestiary()) {
            draw_empty(canvas, "gauntlet", "records.no_runs");
            return;
        }
        draw_runs(canvas, {area.x, area.y, 544, 340}, grown);
        draw_habits(canvas, {area.x, area.y + 356, 544, 184});

        gauntlet::draw_score_table(canvas, context.text, live_.progress(),
                                   {area.x + 560, area.y, 624, area.h});
    }

private:
    // True if the bestiary has something to show. Faulty content files may leave it with no enemies.
    bool has_bestiary() const { return !live_.progress().bestiary.empty() && !live_.fault(); }

    void draw_runs(Canvas& canvas, Rect card, float grown) const {
        const gauntlet::Progress& progress = live_.progress();
        const Rect inside = draw_card(canvas, card, context.text("count.run", {{"count", progress.runs}}));
        const std::array slices{Slice{real(progress.wins), theme::win},
                                Slice{real(progress.runs - progress.wins), theme::loss}};
        draw_win_ring(canvas, {inside.x + 140, inside.centre().y}, slices,
                      rounded(100 * real(progress.wins) / real(std::max(1, progress.runs))), grown);

        constexpr int most_tiers_listed = 5;
        const int tiers = static_cast<int>(live_.content().balance.tiers.size());
        const int first = std::max(0, live_.top_tier() + 1 - most_tiers_listed);
        for (int tier = first; tier < std::min(tiers, first + most_tiers_listed); ++tier) {
            const Rect row{inside.x + 316, inside.bottom() - 46 - 54 * real(tier - first), 180, 46};
            const int state = (tier <= progress.top_tier ? 1 : 0) + (tier < progress.top_tier ? 1 : 0);
            const Color color = std::array{theme::unchosen, theme::player, theme::gold}[state];
            canvas.panel(row, solid_panel(theme::ground, 10));
            draw_with_icon(canvas, std::array{"lock", "unlock", "crown"}[state],
                           context.text("records.tier", {{"number", tier + 1}}), row.centre(),
                           heavy(theme::body, color, Align::Centre));
        }
    }

    void draw_habits(Canvas& canvas, Rect card) const {
        constexpr int across = 9;
        const std::vector<gauntlet::Enemy>& enemies = live_.content().enemies;
        const gauntlet::Progress& progress = live_.progress();
        const Rect inside =
            draw_card(canvas, card, gauntlet::habits_known(context.text, live_.content(), progress));
        for (int index = 0; index < std::min(2 * across, static_cast<int>(enemies.size())); ++index) {
            const gauntlet::BestiaryEntry seen = progress.entry_for(enemies[index].id);
            const int row = index / across;
            const Rect tile{inside.x + 55 * real(index % across), inside.y + 58 * real(row), 54, 54};
            gauntlet::draw_enemy(canvas, enemies[index], Mood::Locked, tile,
                                 seen.met > 0 ? theme::white : gauntlet::silhouette);
            if (!seen.habit_known) continue;
            const Vec2 corner{tile.right() - 8, tile.bottom() - 8};
            canvas.panel(Rect::around(corner, 20), solid_panel(theme::gold, 10));
            draw_icon(canvas, "book", corner, 14, theme::ground);
        }
    }

    const gauntlet::LiveGauntlet& live_;
};

}  // namespace sg
