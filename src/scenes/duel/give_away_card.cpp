#include "scenes/duel/give_away_card.hpp"

#include "scenes/hands/rule_art.hpp"
#include "scenes/widgets/labels.hpp"

namespace sg {

bool GiveAwayCard::step(bool awaiting_throw) {
    const std::string seal = awaiting_throw && duel_.give_away() ? duel_.locked_hash() : "";
    const bool changed = std::exchange(seal_, seal) != seal;
    seconds_ = changed ? 0 : seconds_ + step_seconds;
    return changed && !seal_.empty();
}

void GiveAwayCard::draw(Canvas& canvas, float aside) const {
    constexpr float hands_closing_seconds = 0.25F;
    constexpr float appearing_seconds = 0.15F;
    const std::optional<Throw> given = duel_.give_away();
    const float shown = std::min(1.0F, (seconds_ - hands_closing_seconds) / appearing_seconds);
    if (!given || seal_ != duel_.locked_hash() || shown <= 0) return;

    const Rect card = Rect::around({stage.w / 2 + 380 * aside, 382}, 248, 224);
    const Vec2 tip{card.right() + 24, card.centre().y};
    const Layer layer(canvas, {.opacity = shown, .scale = 0.8F + 0.2F * shown, .pivot = tip});
    canvas.panel(card, lit_panel(theme::machine));
    canvas.stroke(std::array{tip + Vec2{-16, -14}, tip - Vec2{2, 0}, tip + Vec2{-16, 14}}, 5, theme::machine);
    // The last round's result may still be on screen, so name the round that this is about.
    canvas.text(context_.text("duel.round", {{"number", duel_.match().rounds + 1}}),
                {card.centre().x, card.y + 24}, caption(theme::gold, Align::Centre));

    const RuleSet& rules = *duel_.rules();
    const RuleArt art(context_.text, rules);
    const Vec2 icon{card.centre().x, card.y + 102};
    art.draw_gesture(canvas, *given, icon, 108, theme::machine);
    const std::array strike{icon + Vec2{-52, 46}, icon + Vec2{52, -46}};
    canvas.stroke(strike, 20, theme::raised);
    canvas.stroke(strike, 10, theme::ink);

    const std::string name =
        rules.id == RuleSet::classic_id ? context_.text.in("cue.throw", id_of(*given)) : art.name(*given);
    draw_fitted(canvas, context_.text("difficulty.give_away", {{"throw", name}}),
                {icon.x, card.bottom() - 36}, card.w - 24,
                heavy(theme::large + 4, theme::ink, Align::Centre));
}

}  // namespace sg
