#include "scenes/gauntlet/heist_scene.hpp"

#include <algorithm>

#include "core/gauntlet/vault_stop.hpp"
#include "scenes/widgets/particles.hpp"

namespace sg::gauntlet {

HeistScene::HeistScene(const Context& ctx, LiveGauntlet& game)
    : RunScreen(ctx, game), entry_(ctx), bar_(ctx, tweens(), possible_) {
    follow_run();
    bar_.reset();
}

std::vector<Hint> HeistScene::hints() const {
    if (vault_.over()) return {};
    return entry_.hints(vault_.terms.range);
}

void HeistScene::follow_run() {
    vault_ = run.view.vault;
    possible_ = without_hints(vault_);
    fitting_ = possible_secrets(run.view);
    ruled_out_.clear();
    for (int number = vault_.open.low; number <= vault_.open.high; ++number)
        if (!std::ranges::binary_search(fitting_, number)) ruled_out_.push_back(number);
    possible_.open = {fitting_.front(), fitting_.back()};
    possible_.possible_count = static_cast<int>(fitting_.size());
}

void HeistScene::act(const Input& input) {
    if (vault_.over()) {
        if (input.is_press()) tweens().finish();
    } else if (const GuessEntry::Use use = entry_.handle(input, vault_.open, bar_);
               use != GuessEntry::Use::Ignored) {
        // Confirm on an empty entry starts the dial. Start at the middle of the numbers that fit the riddle.
        if (use == GuessEntry::Use::Edited && input.action == Action::Confirm)
            entry_.set(fitting_[(fitting_.size() - 1) / 2]);
        use == GuessEntry::Use::Submitted ? submit() : refusal_.clear();
    }
}

void HeistScene::submit() {
    const auto checked = check_vault_guess(run.view, entry_.text());
    if (const auto* refusal = std::get_if<Refusal>(&checked)) {
        refusal_ = refusal_text(context.text, *refusal, entry_.text(), vault_.open);
        context.audio.play(Sound::Deny);
    } else if (const auto* broken = std::get_if<BreaksRiddle>(&checked)) {
        refusal_ = context.text("heist.unfitting", {{"entered", broken->number}});
        context.audio.play(Sound::Deny);
    } else {
        live.play({Move::Kind::Guess, std::get<int>(checked)});
    }
    entry_.mark_submitted();
}

void HeistScene::on_saved(const MoveSaved& saved) {
    show_next();
    if (saved.move.kind != Move::Kind::Guess) return;
    follow_run();
    bar_.close_in();
    door_.drop_tumbler();
    context.audio.play(Sound::Tumbler);
    context.haptics.rumble(vault_.over() ? 0.9F : 0.35F, 0.15F);
    if (!vault_.over()) {
        context.audio.play(sound_of(vault_.attempts.back().answer));
        return;
    }
    const bool won = vault_.status == VaultStatus::Won;
    context.audio.play(won ? Sound::DoorOpen : Sound::Alarm);
    tweens().move("finale", finale_, {.from = 1, .to = 0, .seconds = 1.8F, .curve = ease::linear});
    if (!won) return;
    door_.swing_open();
    burst_sparks(entities(), context.cosmetic, safe_area.centre(), theme::gold, 48);
}

void HeistScene::draw(Canvas& canvas) const {
    SafeLook look = entry_.look(theme::player);
    if (vault_.secret) look.readout = std::to_string(*vault_.secret);
    door_.draw(canvas, vault_, look);
    canvas.text(context.text.in("map.stop", id_of(Stop::Vault)), {560, 58},
                neon(theme::heading, theme::gold, Align::Left));
    draw_act_and_floor(canvas, {stage.w - theme::margin, 58}, Align::Right);
    draw_answer(canvas);
    draw_loot_ladder(canvas);
    bar_.draw(canvas, entry_.submitted() ? 0 : entry_.number(), ruled_out_);
}

void HeistScene::draw_answer(Canvas& canvas) const {
    constexpr Rect card{560, 104, 672, 176};
    const Catalogue& text = context.text;
    const Vec2 headline{card.centre().x, card.y + 54};
    canvas.panel(card, {});
    draw_last_answer(canvas, text, vault_, refusal_, headline);
    draw_with_icon(canvas, "bulb", text.in("riddle", id_of(run.view.riddle)), headline + Vec2{0, 56},
                   heavy(theme::body, theme::gold, Align::Centre));
    if (!vault_.over())
        canvas.text(text("vault.left", {{"count", vault_.attempts_left()}}), headline + Vec2{0, 94},
                    caption(theme::muted, Align::Centre));
}

// Draws each rarity of loot, with the last attempt that still earns it.
void HeistScene::draw_loot_ladder(Canvas& canvas) const {
    const int allowed = vault_.terms.attempts;
    const int attempt =
        static_cast<int>(vault_.attempts.size()) + (vault_.status == VaultStatus::Won ? 0 : 1);
    Rect card{560, 296, 216, 200};
    for (const Rarity rarity : {Rarity::Epic, Rarity::Rare, Rarity::Common}) {
        const int last = last_attempt_for(rarity, allowed);
        const bool at_stake = attempt <= allowed && loot_for(allowed - attempt) == rarity;
        const Color tint = tint_of(rarity);
        const Layer layer(canvas, {.opacity = attempt > last ? 0.3F : 1});
        if (at_stake) canvas.glow(Rect::around(card.centre() - Vec2{0, 42}, 190), tint.faded(0.5F));
        draw_icon(canvas, "chest", card.centre() - Vec2{0, 42}, 76, tint);
        canvas.text(context.text("heist.loot", {{"rarity", context.text.in("rarity", id_of(rarity))}}),
                    card.centre() + Vec2{0, 28}, heavy(theme::body, tint, Align::Centre));
        canvas.text(context.text("heist.within", {{"count", last}}), card.centre() + Vec2{0, 64},
                    caption(theme::muted, Align::Centre));
        card = card.moved({228, 0});
    }
}

}  // namespace sg::gauntlet
