#include "scenes/hands/beats_chart.hpp"

#include "scenes/hands/rule_art.hpp"

namespace sg {
namespace {

constexpr int fewest_charted = 5;
constexpr float beats_top = 168;
constexpr float beats_heading = 38;
constexpr float beats_rows = 276;
constexpr float beats_inset = 8;
constexpr float beats_arrow = 18;
constexpr float beats_turn_seconds = 5;

bool is_crowded(const RuleSet& rules) {
    return rules.size() > 7;
}

float beats_width(const RuleSet& rules) {
    return is_crowded(rules) ? 250 : 172;
}

float beats_icon_size(const RuleSet& rules) {
    if (is_crowded(rules)) return 27;
    return rules.size() > fewest_charted ? 33 : 44;
}

}  // namespace

float BeatsChart::room_for_hands(const RuleSet& rules) {
    if (rules.size() < fewest_charted) return 1;
    return is_crowded(rules) ? 0.68F : 0.82F;
}

// A lettered badge can be wider than it is high.
float BeatsChart::cell_width(Canvas& canvas) const {
    float widest = 0;
    for (const Throw thrown : rules_->throws())
        widest =
            std::max(widest, RuleArt(text_, *rules_).gesture_width(canvas, thrown, beats_icon_size(*rules_)));
    return widest;
}

std::vector<BeatsChart::Column> BeatsChart::lay_out(float cell) const {
    const float line = beats_icon_size(*rules_) + 6;
    const float left = beats_inset + cell + beats_arrow;
    const int across = std::max(1, static_cast<int>((beats_width(*rules_) - beats_inset - left) / cell));
    std::vector<Column> columns(1);
    float used = 0;
    for (const Throw winner : rules_->throws()) {
        Row row{winner, {}, line};
        for (const Throw loser : rules_->throws()) {
            if (!rules_->beats(winner, loser)) continue;
            const auto [down, along] = std::div(static_cast<int>(row.losers.size()), across);
            row.losers.emplace_back(loser,
                                    Vec2{left + cell * (real(along) + 0.5F), line * (real(down) + 0.5F)});
            row.height = line * real(down + 1);
        }
        if (used > 0 && used + row.height > beats_rows) {
            columns.emplace_back();
            used = 0;
        }
        used += row.height;
        columns.back().push_back(row);
    }
    return columns;
}

void BeatsChart::draw(Canvas& canvas, Side first, bool both_sides, std::optional<Exchange> last) const {
    if (rules_->size() < fewest_charted) return;
    const float cell = cell_width(canvas);
    const std::vector<Column> columns = lay_out(cell);
    const Victory* lit = last ? rules_->victory_in(last->player, last->machine) : nullptr;
    const auto turn = columns.size() > 2 ? 2 * static_cast<std::size_t>(seconds_ / beats_turn_seconds) : 0;
    draw_column(canvas, columns[turn % columns.size()], first, cell, lit);
    if (both_sides || columns.size() > 1)
        draw_column(canvas, columns[(turn + 1) % columns.size()],
                    first == Side::Player ? Side::Machine : Side::Player, cell, lit);
}

void BeatsChart::draw_column(Canvas& canvas, const Column& column, Side side, float cell,
                             const Victory* lit) const {
    const RuleArt art(text_, *rules_);
    const float size = beats_icon_size(*rules_);
    const float width = beats_width(*rules_);
    Rect area{side == Side::Player ? 12 : stage.w - 12 - width, beats_top, width, beats_heading + 6};
    for (const Row& row : column) area.h += row.height;
    canvas.panel(area, {});
    draw_fitted(canvas, text_("rules.chart"), {area.centre().x, area.y + 20}, width - 12,
                caption(theme::muted, Align::Centre));
    Vec2 corner{area.x, area.y + beats_heading};
    for (const Row& row : column) {
        const bool won = lit != nullptr && lit->winner == row.winner;
        const float middle = corner.y + size / 2 + 3;
        canvas.fill({area.x + 6, corner.y, width - 12, won ? row.height : 1},
                    won ? theme::edge.faded(0.6F) : theme::raised);
        art.draw_gesture(canvas, row.winner, {corner.x + beats_inset + cell / 2, middle}, size,
                         won ? theme::gold : theme::ink);
        draw_icon(canvas, "right", {corner.x + beats_inset + cell + beats_arrow / 2, middle}, 14,
                  theme::gold);
        for (const auto& [loser, at] : row.losers)
            art.draw_gesture(canvas, loser, corner + at, size * 0.88F,
                             won && lit->loser == loser ? theme::harm : theme::muted);
        corner.y += row.height;
    }
}

}  // namespace sg
