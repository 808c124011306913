#include "scenes/gauntlet/stops/chamber_scene.hpp"

#include "core/vault/solver.hpp"
#include "scenes/gauntlet/choices.hpp"
#include "scenes/gauntlet/stops/chamber_cards.hpp"
#include "scenes/vault/coach/bar_notes.hpp"
#include "scenes/vault/law_card.hpp"
#include "scenes/vault/law_look.hpp"
#include "scenes/vault/law_sounds.hpp"
#include "scenes/vault/vault_status.hpp"
#include "scenes/widgets/particles.hpp"

namespace sg::gauntlet {

ChamberScene::ChamberScene(const Context& ctx, LiveGauntlet& game)
    : RunScreen(ctx, game), door_(*this), entry_(ctx), bar_(ctx, tweens(), safe_) {
    face_door();
    if (safe_.status == VaultStatus::Won) door_.swing_open();
    if (safe_.over()) offer_choice();
}

std::vector<Hint> ChamberScene::hints() const {
    if (deciding()) return {{Action::Confirm, "hint.select"}, {Action::NextTab, "hint.build"}, pause_hint()};
    return safe_.over() ? std::vector<Hint>{} : entry_.hints(safe_.terms.range);
}

void ChamberScene::face_door() {
    tweens().finish();
    door_.tweens().finish();
    safe_ = without_hints(run.view.vault.safe);
    areas_.clear();
    offered_ = 0;
    door_.shut();
    entry_.reset();
    bar_.reset();
    guard_choice();
}

void ChamberScene::act(const Input& input) {
    if (deciding()) {
        if (input.action == Action::Back) handle({Action::Pause});
        if (steer(context, input, areas_, focus_) &&
            choose({focus_ == 0 ? Move::Kind::Skip : Move::Kind::Deeper}))
            context.audio.play(Sound::Step);
    } else if (safe_.over()) {
        // A digit does not skip, or the Enter typed after it would bank the pot.
        if (input.is_press() && input.action != Action::Unbound && !input.choice) tweens().finish();
    } else if (const GuessEntry::Use use = entry_.handle(input, safe_.open, bar_);
               use == GuessEntry::Use::Submitted) {
        submit();
    } else if (use == GuessEntry::Use::Edited) {
        refusal_.clear();
    }
}

void ChamberScene::submit() {
    // Against the liar a guess may be repeated. That costs an attempt, so the first press only enters it
    // again.
    if (entry_.submitted() && entry_.number() > 0 && safe_.terms.law.lies > 0) {
        entry_.set(entry_.number());
        return;
    }
    const auto checked = check_guess(safe_, entry_.text());
    if (const auto* refusal = std::get_if<Refusal>(&checked)) {
        refusal_ = refusal_text(context.text, *refusal, entry_.text(), safe_.open);
        context.audio.play(Sound::Deny);
    } else if (!live.play({Move::Kind::Guess, std::get<int>(checked)})) {
        context.audio.play(Sound::Deny);
    }
    entry_.mark_submitted();
}

void ChamberScene::on_saved(const MoveSaved& saved) {
    show_next();
    if (saved.move.kind == Move::Kind::Deeper) face_door();
    if (saved.move.kind == Move::Kind::Guess) on_guess();
}

void ChamberScene::on_guess() {
    safe_ = without_hints(run.view.vault.safe);
    refusal_.clear();
    bar_.close_in();
    door_.drop_tumbler();
    context.audio.play(Sound::Tumbler);
    context.haptics.rumble(safe_.over() ? 0.9F : 0.35F, 0.15F);
    if (!safe_.over()) {
        context.audio.play(sound_of(safe_.attempts.back().answer));
        sound_law(context, safe_, door_);
        return;
    }
    const bool won = safe_.status == VaultStatus::Won;
    context.audio.play(won ? Sound::DoorOpen : Sound::Alarm);
    tweens().after("offer_choice", 1.2F, [this] { offer_choice(); });
    if (won) {
        door_.swing_open();
        burst_sparks(entities(), context.cosmetic, safe_area.centre(), theme::gold, 48);
    } else if (context.settings.shake_and_flash) {
        door_.shake();
    }
}

void ChamberScene::offer_choice() {
    const VaultStop& vault = run.view.vault;
    areas_ = {{548, 92, 684, 416}};
    if (safe_.status == VaultStatus::Won && vault.chamber + 1 < Act::chambers) {
        const HeistSafe& next = vault.doors[vault.chamber + 1];
        next_tries_ = Solver(next.law, next.range).par() + next.spare;
        areas_ = {{548, 92, 236, 416}, {800, 92, 432, 416}};
    }
    focus_ = 0;
    guard_choice();
    tweens().move("offered", offered_, {.seconds = 0.3F});
}

void ChamberScene::draw(Canvas& canvas) const {
    const VaultStop& vault = run.view.vault;
    SafeLook look = entry_.look(theme::player);
    if (safe_.secret) look.readout = std::to_string(*safe_.secret);
    if (safe_.secret) look.readout_color = safe_.status == VaultStatus::Won ? theme::gold : theme::loss;
    door_.draw(canvas, safe_, look);
    canvas.text(context.text("chamber.heading", {{"number", vault.chamber + 1}, {"count", Act::chambers}}),
                {552, 48}, neon(theme::large + 6, theme::gold, Align::Left));
    draw_act_and_floor(canvas, {stage.w - theme::margin, 50}, Align::Right);
    if (!deciding()) {
        draw_cracking(canvas);
        draw_pot(canvas, run, {548, 404, 684, 104});
        return;
    }
    const Layer layer(canvas, {.offset = {0, 24 * (1 - offered_)}, .opacity = offered_});
    draw_way_out(canvas, run, areas_.front(), focus_ == 0);
    if (areas_.size() > 1) draw_next_door(canvas, run, next_tries_, areas_.back(), focus_ == 1);
    draw_pot(canvas, run, {theme::margin, 536, 1184, 112});
}

std::string ChamberScene::comment() const {
    if (!refusal_.empty()) return context.text("vault.no_cost");
    const Law& law = safe_.terms.law;
    if (!safe_.attempts.empty() || law.lies > 0) return comment_on(context.text, safe_);
    return context.text(law.toll ? "chamber.toll_terms" : "chamber.terms",
                        {{"range", range_text(safe_.terms.range)},
                         {"tries", cost_text(context.text, law, safe_.terms.attempts_allowed())}});
}

void ChamberScene::draw_cracking(Canvas& canvas) const {
    canvas.panel(answer_panel, {});
    draw_answer_lines(canvas, context.text, safe_, refusal_, comment());
    draw_guess_strip(canvas, context.text, safe_, 1);
    draw_law_card(canvas, context.text, safe_);
    const int entered = entry_.submitted() ? 0 : entry_.number();
    bar_.draw(canvas, entered);
    if (safe_.open.contains(entered)) draw_preview_on_bar(canvas, bar_, safe_, entered);
}

}  // namespace sg::gauntlet
