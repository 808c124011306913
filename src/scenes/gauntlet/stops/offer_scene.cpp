#include "scenes/gauntlet/stops/offer_scene.hpp"

#include "scenes/gauntlet/choices.hpp"
#include "scenes/gauntlet/offer_card.hpp"
#include "scenes/widgets/particles.hpp"

namespace sg::gauntlet {

OfferScene::OfferScene(const Context& ctx, LiveGauntlet& game) : RunScreen(ctx, game) {
    lay_out(true);
}

std::vector<Hint> OfferScene::hints() const {
    return {{Action::Confirm, focus_ < cards() ? "hint.take" : "hint.select"},
            {Action::NextTab, "hint.build"},
            pause_hint()};
}

void OfferScene::lay_out(bool fanfare) {
    offer_ = run.view.offer;
    hero_ = run.view.hero;
    areas_ = centred_row({0, 128, stage.w, offer_card_size.y}, cards(), offer_card_size.x);
    if (offer_.rerollable()) areas_.push_back({688, 600, 264, 54});
    areas_.push_back({968, 600, 264, 54});
    answered_ = false;
    focus_ = 0;
    leaving_ = 0;
    guard_choice();
    tweens().move("dealt", dealt_, {.seconds = MashGuard::quiet_seconds, .curve = ease::linear});
    context.audio.play(fanfare && offer_.occasion == Occasion::LevelUp ? Sound::LevelUp : Sound::Card);
}

void OfferScene::act(const Input& input) {
    if (input.is_press() && (answered_ || dealt_ < 1)) {
        const bool leaving = answered_;
        tweens().finish();
        if (leaving) return;
    }
    if (answered_) return;
    if (input.action == Action::Back) handle({Action::Pause});
    if (!steer(context, input, areas_, focus_)) return;
    Move move{Move::Kind::Pick, focus_};
    if (focus_ >= cards()) move = {focus_ == skip_focus() ? Move::Kind::Skip : Move::Kind::Reroll};
    if (!choose(move)) context.audio.play(Sound::Deny);
}

void OfferScene::on_saved(const MoveSaved& saved) {
    show_next();
    const Move::Kind kind = saved.move.kind;
    if (kind == Move::Kind::Reroll) {
        context.audio.play(Sound::Reroll);
        lay_out(false);
    } else if (kind == Move::Kind::Pick || kind == Move::Kind::Skip) {
        constexpr float leaving_seconds = 0.45F;
        const bool picked = kind == Move::Kind::Pick && saved.move.value < cards();
        answered_ = true;
        focus_ = picked ? saved.move.value : skip_focus();
        context.audio.play(picked && offer_.cards[focus_].kind == Card::Kind::Heal ? Sound::Heal
                                                                                   : Sound::Confirm);
        if (picked) burst_sparks(entities(), context.cosmetic, areas_[focus_].centre(), theme::gold, 32);
        tweens().move("leaving", leaving_, {.seconds = leaving_seconds});
        tweens().after("next_offer", leaving_seconds, [this] {
            answered_ = false;
            if (run.view.phase == Phase::Offer) lay_out(true);
        });
    } else if (!answered_) {
        hero_ = run.view.hero;
    }
}

void OfferScene::step() {
    for (int card = 0; card < Offer::draft_size; ++card) lifts_[card].step_toward(card == focus_ ? 8 : 0);
}

// Returns text that explains the kind of the focused card, or the stat that it changes.
std::string OfferScene::explanation() const {
    if (focus_ >= cards()) return "";
    const Card& card = offer_.cards[focus_];
    if (card.kind == Card::Kind::Relic) return context.text("offer.gloss.relic");
    if (card.kind == Card::Kind::Special) return context.text("offer.gloss.special");
    if (card.kind > Card::Kind::Boon) return "";
    const Effect& main = run.content.affixes[card.entry].effects.front();
    return context.text.in("offer.gloss", main.rule ? "affix" : id_of(main.modifier.stat));
}

void OfferScene::draw(Canvas& canvas) const {
    draw_header(canvas, context.text.in("offer.heading", id_of(offer_.occasion)), theme::gold);
    draw_pay(canvas);
    for (int index = 0; index < std::min(cards(), Offer::draft_size); ++index) {
        const float arrived = ease::out(std::clamp(dealt_ * 1.6F - 0.3F * real(index), 0.0F, 1.0F));
        const float gone = index == focus_ ? 0 : leaving_;
        const Layer layer(canvas, {.offset = {0, 90 * (1 - arrived + gone) - lifts_[index].value()},
                                   .opacity = arrived * (1 - gone)});
        draw_offer_card(canvas, run, hero_, offer_.cards[index], areas_[index], index == focus_);
    }
    if (cards() == 0)
        canvas.text(context.text("offer.nothing"), stage.centre(), plain(theme::muted, Align::Centre));
    draw_paragraph(canvas, explanation(), {theme::margin, 598, 620, 58}, caption());
    draw_buttons(canvas);
}

void OfferScene::draw_pay(Canvas& canvas) const {
    const std::optional<TurnReport>& turn = run.view.last_turn;
    constexpr Vec2 middle{stage.w / 2, 92};
    if (offer_.occasion != Occasion::LevelUp || !turn) {
        canvas.text(context.text("offer.choose"), middle, caption(theme::muted, Align::Centre));
        return;
    }
    draw_with_icon(canvas, "coin", context.text("prize.coins", {{"change", signed_text(turn->coins)}}),
                   middle - Vec2{14, 0}, heavy(theme::body, theme::gold, Align::Right));
    draw_with_icon(canvas, "heart", context.text("prize.health", {{"change", signed_text(turn->recovered)}}),
                   middle + Vec2{14, 0}, heavy(theme::body, theme::health));
}

void OfferScene::draw_buttons(Canvas& canvas) const {
    const Catalogue& text = context.text;
    const int rerolls = run.view.hero.rerolls;
    if (offer_.rerollable())
        draw_button(canvas, areas_[cards()], "dice", text("offer.reroll", {{"count", rerolls}}),
                    focus_ == cards(), rerolls > 0);
    draw_button(
        canvas, areas_.back(), "skip",
        text(offer_.rerollable() ? "offer.skip" : "offer.leave", {{"coins", run.content.balance.skip_coins}}),
        focus_ == skip_focus());
}

}  // namespace sg::gauntlet
