// The Duel page's chart of how each gesture has fared, for a set of any size.
#pragma once

#include "core/duel/duel_stats.hpp"
#include "scenes/screen.hpp"
#include "scenes/widgets/charts.hpp"

namespace sg {

// Wins, losses and draws in their colours.
std::array<Slice, 3> slices_of(const Tally& tally, float grown);

// Three gestures get a row each. More get a column each, over the row of the one in focus.
class ThrowsCard {
public:
    ThrowsCard(const Context& cabinet, Rect card) : context_(cabinet), card_(card) {}

    bool has_focus() const;
    void handle(const Input& input);
    void draw(Canvas& canvas, float grown) const;

private:
    const RuleSet& rules() const { return *context_.session.rules(); }
    const DuelStats& stats() const { return context_.session.records().duel(); }
    Throw most_used() const;
    Throw focus() const;
    Rect column(Throw thrown) const;
    Color color_for(Throw thrown) const;
    void draw_best(Canvas& canvas, Vec2 right) const;
    void draw_row(Canvas& canvas, Throw thrown, Rect row, float grown) const;
    void draw_column(Canvas& canvas, Throw thrown, float grown) const;

    const Context& context_;
    Rect card_;
    std::optional<Throw> chosen_;
};

}  // namespace sg
