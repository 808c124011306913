// The Duel page's chart of each gesture's results, for a rule set of any size.
#pragma once

#include "core/duel/duel_stats.hpp"
#include "scenes/screen.hpp"
#include "scenes/widgets/charts.hpp"
#include "session/duel/live_duel.hpp"
#include "session/duel/records.hpp"

namespace sg {

// Returns the wins, losses and draws as coloured chart slices.
std::array<Slice, 3> slices_of(const Tally& tally, float grown);

// With three gestures, each gets a row. With more, each gets a column, and the focused one also gets a row
// below.
class ThrowsCard {
public:
    ThrowsCard(const Context& ctx, const LiveDuel& duel, const Records& records, Rect card)
        : context_(ctx), duel_(duel), records_(records), card_(card) {}

    bool has_focus() const;
    void handle(const Input& input);
    void draw(Canvas& canvas, float grown) const;

private:
    const RuleSet& rules() const { return *duel_.rules(); }
    const DuelStats& stats() const { return records_.duel(); }
    Throw most_used() const;
    Throw focus() const;
    Rect column(Throw thrown) const;
    Color color_for(Throw thrown) const;
    void draw_best(Canvas& canvas, Vec2 right) const;
    void draw_row(Canvas& canvas, Throw thrown, Rect row, float grown) const;
    void draw_column(Canvas& canvas, Throw thrown, float grown) const;

    const Context& context_;
    const LiveDuel& duel_;
    const Records& records_;
    Rect card_;
    std::optional<Throw> chosen_;
};

}  // namespace sg
