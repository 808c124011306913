// Gauntlet's records page: runs won, tiers unlocked, the collection and high scores.
#pragma once

#include <array>

#include "scenes/gauntlet/lobby/collection_entries.hpp"
#include "scenes/gauntlet/score_table.hpp"
#include "scenes/records/page.hpp"
#include "session/gauntlet/live_gauntlet.hpp"

namespace sg {

class GauntletPage final : public Page {
public:
    GauntletPage(const Context& ctx, const gauntlet::LiveGauntlet& live) : Page(ctx), live_(live) {
        for (int tab = 0; tab < std::ssize(gauntlet::collection_tab_ids); ++tab) {
            const std::vector<gauntlet::CollectionEntry> entries = gauntlet::collection_entries(
                ctx.text, live.content(), live.progress(), static_cast<gauntlet::CollectionTab>(tab));
            shares_.emplace_back(std::ranges::count(entries, true, &gauntlet::CollectionEntry::found),
                                 entries.size());
        }
    }

    std::string_view title_id() const override { return "menu.gauntlet"; }
    bool is_by_rule_set() const override { return false; }

    std::vector<Hint> hints() const override {
        if (!has_collection()) return {};
        return {{Action::Confirm, "menu.bestiary"}};
    }

    void handle(const Input& input) override {
        if (input.action == Action::Confirm && has_collection()) context.open(route::Bestiary{});
    }

    void draw(Canvas& canvas, float grown) const override {
        if (live_.progress().runs == 0 && !has_collection()) {
            draw_empty(canvas, "gauntlet", "records.no_runs");
            return;
        }
        draw_runs(canvas, {area.x, area.y, 544, 340}, grown);
        draw_collection(canvas, {area.x, area.y + 356, 544, 184});

        gauntlet::draw_score_table(canvas, context.text, live_.progress(),
                                   {area.x + 560, area.y, 624, area.h});
    }

private:
    // True if the collection has something to show. Faulty content files may leave it with no enemies.
    bool has_collection() const { return !live_.progress().bestiary.empty() && !live_.fault(); }

    void draw_runs(Canvas& canvas, Rect card, float grown) const {
        const gauntlet::Progress& progress = live_.progress();
        const Rect inside = draw_card(canvas, card, context.text("count.run", {{"count", progress.runs}}));
        const std::array slices{Slice{real(progress.wins), theme::win},
                                Slice{real(progress.runs - progress.wins), theme::loss}};
        draw_win_ring(canvas, {inside.x + 140, inside.centre().y}, slices,
                      rounded(100 * real(progress.wins) / real(std::max(1, progress.runs))), grown);

        constexpr int most_tiers_listed = 5;
        const int tiers = static_cast<int>(live_.content().tiers.size());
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

    void draw_collection(Canvas& canvas, Rect card) const {
        const Rect inside = draw_card(canvas, card, context.text("menu.bestiary"));
        for (int tab = 0; tab < std::ssize(shares_); ++tab) {
            const auto [found, total] = shares_[tab];
            const int row = tab / 2;
            const Rect cell{inside.x + 260 * real(tab % 2), inside.y + 38 * real(row), 236, 32};
            canvas.text(context.text.in("collection.tab", gauntlet::collection_tab_ids[tab]),
                        {cell.x, cell.y + 10}, cramped(caption()));
            canvas.text(std::to_string(found) + " / " + std::to_string(total), {cell.right(), cell.y + 10},
                        cramped(caption(theme::ink, Align::Right)));
            draw_meter(canvas, {cell.x, cell.y + 24, cell.w, 6}, real(found) / real(std::max(1, total)),
                       theme::gold);
        }
    }

    const gauntlet::LiveGauntlet& live_;
    std::vector<std::pair<int, int>> shares_;  // found and total, for each tab of the collection
};

}  // namespace sg
