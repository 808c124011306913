#include "scenes/vault/coach_corner.hpp"

#include "scenes/vault/vault_art.hpp"
#include "scenes/widgets/charts.hpp"
#include "text/locale.hpp"

namespace sg {
namespace {

constexpr Rect coach_area{548, 404, 684, 112};

// Returns a sentence on where in the range the player guesses (low, central or high), with the percentage.
std::string aim_words(const Catalogue& text, std::optional<double> position) {
    if (!position) return text("coach.evidence.none");
    const char* const aside = *position < 0.5 ? "coach.evidence.low" : "coach.evidence.high";
    return text(std::abs(*position - 0.5) <= 0.1 ? "coach.evidence.central" : aside,
                {{"figure", static_cast<int>(std::lround(100 * *position))}});
}

std::string step_words(const Catalogue& text, std::optional<double> deviation) {
    if (!deviation) return text("coach.evidence.none");
    return text(*deviation < 2 ? "coach.evidence.even" : "coach.evidence.uneven",
                {{"figure", format_decimal(*deviation, *deviation < 10 ? 1 : 0)}});
}

std::string scatter_words(const Catalogue& text, std::optional<double> bits) {
    if (!bits) return text("coach.evidence.none");
    return text(*bits > 3.5 ? "coach.evidence.scattered" : "coach.evidence.orderly",
                {{"figure", format_decimal(*bits, 1)}});
}

}  // namespace

void CoachCorner::refresh() {
    review_ = review_of(vault_.view());
    if (!vault_.view().terms.law.classic()) return;
    reading_ = read_style(vault_.view().attempts);
    entropy_ = recent_entropy(vault_.finished());
}

void CoachCorner::step() {
    for (std::size_t style = 0; style < shown_.size(); ++style)
        shown_[style].step_toward(static_cast<float>(reading_.posterior[style]));
}

void CoachCorner::draw(Canvas& canvas) const {
    canvas.panel(coach_area, {});
    vault_.view().terms.law.classic() ? draw_styles(canvas) : draw_solver(canvas);
}

void CoachCorner::draw_styles(Canvas& canvas) const {
    const Catalogue& text = context_.text;
    const float left = coach_area.x + 20;
    draw_with_icon(canvas, "bulb", text.in("coach.live", reading_.style ? id_of(*reading_.style) : "unsure"),
                   {left, coach_area.y + 24}, plain(reading_.style ? color_of(*reading_.style) : theme::ink));
    const std::array evidence{aim_words(text, reading_.mean_position),
                              step_words(text, reading_.step_deviation), scatter_words(text, entropy_)};
    for (const Style style : all_styles) {
        const auto index = static_cast<std::size_t>(style);
        const float x = left + 220 * real(index);
        const std::string name = text.in("style", id_of(style));
        canvas.text(name, {x, coach_area.y + 60}, caption(color_of(style)));
        const float taken = canvas.text_width(name, caption()) + 10;
        draw_meter(canvas, {x + taken, coach_area.y + 54, 196 - taken, 12}, shown_[index].value(),
                   color_of(style));
        draw_fitted(canvas, evidence[index], {x, coach_area.y + 88}, 216, caption());
    }
}

void CoachCorner::draw_solver(Canvas& canvas) const {
    const Catalogue& text = context_.text;
    const VaultView& view = vault_.view();
    const Vec2 at{coach_area.x + 20, coach_area.y + 34};
    if (review_.guesses.empty()) {
        draw_with_icon(canvas, "bulb", text("coach.liar_opening"), at, plain());
    } else {
        const Grade grade = review_.guesses.back().grade;
        draw_with_icon(canvas, "bulb", text.in("coach.remark", id_of(grade)), at, plain(color_of(grade)));
    }
    if (view.over()) return;
    const int needed = review_.guesses.empty() ? view.par : review_.guesses.back().still_needed;
    canvas.text(text(needed <= view.attempts_left() ? "coach.needs" : "coach.needs_luck",
                     {{"count", needed}, {"left", view.attempts_left()}}),
                at + Vec2{0, 44}, caption());
}

}  // namespace sg
