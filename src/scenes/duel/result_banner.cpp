#include "scenes/duel/result_banner.hpp"

#include "scenes/widgets/duel_art.hpp"
#include "scenes/widgets/labels.hpp"

namespace sg {

void ResultBanner::show(Exchange throws) {
    throws_ = throws;
    tweens_.move(shown_, {.seconds = 0.3F, .curve = ease::out});
}

void ResultBanner::hide() {
    tweens_.move(shown_, {.from = shown_, .to = 0, .seconds = 0.15F});
}

void ResultBanner::draw(Canvas& canvas) const {
    if (shown_ <= 0) return;
    constexpr Vec2 centre{stage.w / 2, 176};
    const Outcome outcome = throws_.outcome();
    const Throw winning = outcome == Outcome::Loss ? throws_.machine : throws_.player;
    const Layer layer(
        canvas, {.opacity = shown_, .scale = std::lerp(0.5F, 1.0F, shown_), .pivot = centre + Vec2{0, 20}});
    draw_with_icon(canvas, id_of(outcome), text_.in("duel.result", id_of(outcome)), centre,
                   neon(theme::banner, color_of(outcome)));
    canvas.text(text_.in(outcome == Outcome::Draw ? "duel.both" : "duel.beats", id_of(winning)),
                centre + Vec2{0, 54}, plain(theme::ink, Align::Centre));
}

}  // namespace sg
