#include "scenes/vault/coach/style_meters.hpp"

#include "scenes/vault/vault_art.hpp"
#include "scenes/widgets/charts.hpp"
#include "scenes/widgets/labels.hpp"
#include "text/locale.hpp"

namespace sg {
namespace {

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

void draw_style_meters(Canvas& canvas, const Catalogue& text, const StyleReading& reading,
                       std::optional<double> entropy, Rect area) {
    // One or two guesses can give a style 98% by chance, so no probability is shown until a style could be
    // named.
    if (!reading.step_deviation) {
        canvas.text(text("coach.too_few"), {area.x, area.centre().y}, cramped(caption()));
        return;
    }
    const std::array evidence{aim_words(text, reading.mean_position),
                              step_words(text, reading.step_deviation), scatter_words(text, entropy)};
    const float pitch = area.w / all_styles.size();
    for (const Style style : all_styles) {
        const auto index = static_cast<std::size_t>(style);
        const Vec2 at{area.x + pitch * real(index), area.centre().y - 13};
        const std::string name = text.in("style", id_of(style));
        const TextStyle label = cramped(caption(color_of(style)));
        canvas.text(name, at, label);
        const float taken = canvas.text_width(name, label) + 10;
        draw_meter(canvas, {at.x + taken, at.y - 6, pitch - 24 - taken, 12},
                   static_cast<float>(reading.posterior[index]), color_of(style));
        draw_fitted(canvas, evidence[index], at + Vec2{0, 26}, pitch - 4, cramped(caption()));
    }
}

}  // namespace sg
