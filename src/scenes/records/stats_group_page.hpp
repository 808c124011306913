// Base of the pages that show one group of Vault games, or all of them, chosen from a row of names.
#pragma once

#include "core/vault/vault_stats.hpp"
#include "scenes/records/page.hpp"
#include "session/vault/live_vault.hpp"

namespace sg {

class StatsGroupPage : public Page {
public:
    StatsGroupPage(const Context& ctx, const LiveVault& vault);

    bool is_by_rule_set() const final { return false; }
    std::vector<Hint> hints() const final { return {{Action::Down, "hint.next_shelf"}}; }
    void handle(const Input& input) final;
    void draw(Canvas& canvas, float grown) const final;

protected:
    // The area for charts, below the row of group names.
    static constexpr Rect charts{area.x, area.y + 52, area.w, area.h - 52};

    const LiveVault& vault() const { return vault_; }
    // Empty while all games are shown.
    std::optional<StatsGroup> group() const { return group_; }
    const VaultStats& stats() const { return stats_; }
    // Counts of games started, by local weekday and hour.
    using Week = std::array<std::array<int, 24>, 7>;
    const Week& week() const { return week_; }
    virtual void draw_charts(Canvas& canvas, float grown) const = 0;
    // Returns the group that a click on the charts chooses, if any.
    virtual std::optional<StatsGroup> group_charted_at(Vec2 /*pointer*/) const { return std::nullopt; }

private:
    void show_group(std::optional<StatsGroup> group);

    const LiveVault& vault_;
    std::optional<StatsGroup> group_;
    VaultStats stats_;
    Week week_{};
};

}  // namespace sg
