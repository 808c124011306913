// The two Vault pages of Records: one for results, and one for heat maps of when and how the player plays.
#pragma once

#include "scenes/records/stats_group_page.hpp"

namespace sg {

class VaultPage final : public StatsGroupPage {
public:
    using StatsGroupPage::StatsGroupPage;
    std::string_view title_id() const override { return "records.vault"; }

private:
    void draw_charts(Canvas& canvas, float grown) const override;
    void draw_totals(Canvas& canvas, Rect card, float grown) const;
    void draw_attempts(Canvas& canvas, Rect card, float grown) const;
    void draw_costs(Canvas& canvas, Rect card, float grown) const;
    void draw_star_shares(Canvas& canvas, Rect card, float grown) const;
    void draw_styles(Canvas& canvas, Rect card, float grown) const;
    void draw_abandoned(Canvas& canvas, Rect card, float grown) const;
    std::optional<StatsGroup> group_charted_at(Vec2 pointer) const override;
    void draw_overview(Canvas& canvas, float grown) const;
    void draw_laws(Canvas& canvas, Rect card, float grown) const;
    void draw_heist(Canvas& canvas, Rect card, float grown) const;
};

class VaultMapsPage final : public StatsGroupPage {
public:
    using StatsGroupPage::StatsGroupPage;
    std::string_view title_id() const override { return "records.vault_maps"; }

private:
    void draw_charts(Canvas& canvas, float grown) const override;
    void draw_week(Canvas& canvas, Rect card, float grown) const;
    void draw_clusters(Canvas& canvas, Rect card) const;
    void draw_guesses(Canvas& canvas, Rect card, float grown) const;
};

}  // namespace sg
