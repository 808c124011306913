#include "scenes/couch/half_time_scene.hpp"

#include "core/opponents/roster.hpp"
#include "scenes/versus/entrants.hpp"
#include "scenes/versus/quirk_view.hpp"

namespace sg {

HalfTimeScene::HalfTimeScene(const Context& ctx, LiveCouch& couch)
    : Screen(ctx), couch_(couch), bout_(couch.bout()) {
    context.audio.play(Sound::Read);
    for (const int seat : both_seats) {
        turns_[seat] = couch.turns_tonight(seat);
        quirks_[seat] = strongest_quirk(*bout_.rules, turns_[seat]);
        tweens().after("tell", 0.4F + 0.6F * real(seat), [this, seat] {
            context.audio.play(quirks_[seat].certainty == Certainty::None ? Sound::Card : Sound::HabitFound);
            tweens().move("told", told_[seat], {.seconds = 0.35F});
        });
    }
}

void HalfTimeScene::handle(const Input& input) {
    const bool goes_on = input.action == Action::Confirm || input.action == Action::Pause;
    if (goes_on && told_[1] >= 1) {
        context.audio.play(Sound::Confirm);
        couch_.end_half_time();
        context.navigator.close();
    } else if (input.is_press() && told_[1] < 1) {
        tweens().finish();
        guard_choice();
    }
}

void HalfTimeScene::draw(Canvas& canvas) const {
    const Catalogue& text = context.text;
    const bool saw = quirks_[0].certainty != Certainty::None || quirks_[1].certainty != Certainty::None;
    canvas.panel({32, 16, 1216, 644}, dialog_panel(theme::machine));
    canvas.glow(Rect::around({160, 122}, 300), theme::machine.faded(0.4F));
    draw_face(canvas, oracle_id, saw ? Mood::Smug : Mood::Thinking, Rect::around({160, 120}, 190));
    canvas.text(text("half_time.heading"), {280, 84}, neon(theme::banner, theme::machine, Align::Left));
    draw_paragraph(canvas, text(saw ? "half_time.saw" : "half_time.saw_nothing"), {280, 126, 680, 84},
                   plain());
    const Score score = bout_.score();
    const std::array colors = seat_colors(bout_.seats);
    canvas.text(std::to_string(score.player), {1074, 116}, neon(theme::banner, colors[0], Align::Right));
    canvas.text(":", {1100, 112}, heavy(theme::heading, theme::muted, Align::Centre));
    canvas.text(std::to_string(score.machine), {1126, 116}, neon(theme::banner, colors[1], Align::Left));
    for (const int seat : both_seats) draw_reading(canvas, seat);
}

void HalfTimeScene::draw_reading(Canvas& canvas, int seat) const {
    const Catalogue& text = context.text;
    const QuirkCount& quirk = quirks_[seat];
    const Rect card{60 + 592 * real(seat), 228, 568, 408};
    const Color color = seat_colors(bout_.seats)[seat];
    const std::string who = name_in(text, bout_, seat);
    const bool found = quirk.out_of > 0;
    const bool unusual = quirk.certainty != Certainty::None;
    canvas.panel(card, {.border = color});
    draw_entrant(canvas, bout_.seats[seat], Rect::around({card.x + 76, card.y + 72}, 128), color);
    draw_name(canvas, who, {card.x + 150, card.y + 50}, card.w - 170, heavy(theme::heading, color));

    const Layer layer(canvas, {.offset = {0, 14 * (1 - told_[seat])}, .opacity = told_[seat]});
    draw_icon(canvas, unusual ? "eye" : "mask", {card.x + 166, card.y + 102}, 30,
              unusual ? theme::gold : theme::muted);
    draw_fitted(
        canvas, found ? text.in("half_time.certainty", id_of(quirk.certainty)) : text("half_time.nothing"),
        {card.x + 192, card.y + 102}, card.w - 212, heavy(theme::body, unusual ? theme::gold : theme::muted));
    const std::string words =
        found ? text("half_time.tell", {{"name", who}, {"how", quirk_words(text, *bout_.rules, quirk)}})
              : text("half_time.no_tell", {{"name", who}, {"count", static_cast<int>(turns_[seat].size())}});
    draw_paragraph(canvas, words, {card.x + 24, card.y + 140, card.w - 48, 140},
                   heavy(theme::body + 4, theme::ink, Align::Centre));
    draw_quirk_evidence(canvas, text, *bout_.rules, quirk, turns_[seat],
                        {card.x + 12, card.y + 292, card.w - 24, 50}, color);
    draw_fitted(canvas, text(found ? "half_time.evidence" : "half_time.latest"),
                {card.centre().x, card.bottom() - 34}, card.w - 32, caption(theme::muted, Align::Centre));
}

}  // namespace sg
