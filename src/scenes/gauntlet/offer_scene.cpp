#include "scenes/gauntlet/offer_scene.hpp"

#include "scenes/gauntlet/offer_card.hpp"
#include "scenes/widgets/particles.hpp"

namespace sg::gauntlet {

OfferScene::OfferScene(const Context& ctx, LiveGauntlet& game) : RunScreen(ctx, game) {
    lay_out(true);
}

std::vector<Hint> OfferScene::hints() const {
    return {{Action::Confirm, focus_ < reroll_focus() ? "hint.take" : "hint.select"},
            {Action::NextTab, "hint.build"},
            pause_hint()};
}

void OfferScene::lay_out(bool fanfare) {
    offer_ = run.view.offer;
    hero_ = run.view.hero;
    taken_.reset();
    focus_ = 0;
    leaving_ = 0;
    tweens().move("dealt", dealt_, {.seconds = 0.55F, .curve = ease::linear});
    context.audio.play(fanfare && offer_.occasion == Occasion::LevelUp ? Sound::LevelUp : Sound::Card);
}

Rect OfferScene::area_of(int focus) const {
    if (focus < reroll_focus()) return {theme::margin + 400 * real(focus), 128, 384, 444};
    return {332 + 316 * real(focus - reroll_focus()), 592, 300, 56};
}

void OfferScene::act(const Input& input) {
    if (taken_) {
        if (input.is_press()) tweens().finish();
        return;
    }
    move_focus(input);

    const bool clicked = input.action == Action::Click && area_of(focus_).contains(input.pointer);
    if (dealt_ < 1) {
        // While the cards are being dealt, ignore Confirm: the player may still be pressing it for the last
        // fight.
        if (input.is_press() && input.action != Action::Confirm) tweens().finish();
    } else if (input.action == Action::Back) {
        handle({Action::Pause});
    } else if (clicked || input.action == Action::Confirm) {
        activate();
    }
}

void OfferScene::move_focus(const Input& input) {
    const int before = focus_;
    const int cards = reroll_focus();
    const bool on_cards = focus_ < cards;
    const int by = input.along(Action::Left, Action::Right);
    focus_ = on_cards ? (focus_ + by + cards) % cards : std::clamp(focus_ + by, cards, cards + 1);
    if (input.action == Action::Down && on_cards) focus_ = focus_ + 1 == cards ? cards + 1 : cards;
    if (input.action == Action::Up && !on_cards) focus_ = focus_ == cards ? 0 : cards - 1;
    for (int each = 0; each < cards + 2; ++each)
        if (area_of(each).contains(input.pointer)) focus_ = each;
    if (focus_ != before) context.audio.play(Sound::Move);
}

void OfferScene::activate() {
    Move move{Move::Kind::Pick, focus_};
    if (focus_ >= reroll_focus()) move = {focus_ == reroll_focus() ? Move::Kind::Reroll : Move::Kind::Skip};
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
        const bool picked = kind == Move::Kind::Pick;
        taken_ = picked ? saved.move.value : reroll_focus();
        context.audio.play(picked && offer_.cards[*taken_].kind == Card::Kind::Heal ? Sound::Heal
                                                                                    : Sound::Confirm);
        if (picked) burst_sparks(entities(), context.cosmetic, area_of(*taken_).centre(), theme::gold, 32);
        tweens().move("leaving", leaving_, {.seconds = leaving_seconds});
        tweens().after("next_offer", leaving_seconds,
                       [this] { run.view.phase == Phase::Offer ? lay_out(true) : taken_.reset(); });
    } else if (!taken_) {
        hero_ = run.view.hero;
    }
}

void OfferScene::step() {
    for (int card = 0; card < Offer::size; ++card) lifts_[card].step_toward(card == focus_ ? 10 : 0);
}

// Returns text that explains the stat on the focused card.
std::string OfferScene::explanation() const {
    const Card* card = focus_ < reroll_focus() ? &offer_.cards[focus_] : nullptr;
    if (card == nullptr || card->kind != Card::Kind::Affix) return context.text("offer.choose");
    const Effect& main = run.content.affixes[card->entry].effects.front();
    return main.rule ? context.text("offer.choose")
                     : context.text.in("offer.gloss", id_of(main.modifier.stat));
}

void OfferScene::draw(Canvas& canvas) const {
    draw_hero(canvas);
    canvas.text(context.text.in("offer.heading", id_of(offer_.occasion)), {stage.w / 2, 46},
                neon(theme::heading, theme::gold));
    canvas.text(explanation(), {stage.w / 2, 100}, caption(theme::muted, Align::Centre));
    draw_act_and_floor(canvas, {1252, 33}, Align::Right);
    for (int index = 0; index < reroll_focus(); ++index) {
        const float arrived = ease::out(std::clamp(dealt_ * 1.6F - 0.3F * real(index), 0.0F, 1.0F));
        const float gone = index == focus_ ? 0 : leaving_;
        const Layer layer(canvas, {.offset = {0, 90 * (1 - arrived + gone) - lifts_[index].value()},
                                   .opacity = arrived * (1 - gone)});
        draw_offer_card(canvas, run, hero_, offer_.cards[index], area_of(index), index == focus_);
    }
    draw_buttons(canvas);
}

void OfferScene::draw_buttons(Canvas& canvas) const {
    const auto draw_button = [&](int focus, std::string_view icon, const std::string& label, bool usable) {
        canvas.panel(area_of(focus), focus == focus_ ? focus_panel : PanelStyle{});
        const Layer layer(canvas, {.opacity = usable ? 1 : 0.4F});
        draw_with_icon(canvas, icon, label, area_of(focus).centre(),
                       heavy(theme::body, focus == focus_ ? theme::ink : theme::muted, Align::Centre));
    };
    const int rerolls = run.view.hero.rerolls;
    draw_button(reroll_focus(), "dice",
                context.text(offer_.rerollable() ? "offer.reroll" : "offer.no_reroll", {{"count", rerolls}}),
                offer_.rerollable() && rerolls > 0);
    draw_button(reroll_focus() + 1, "skip", context.text("offer.skip"), true);
}

}  // namespace sg::gauntlet
