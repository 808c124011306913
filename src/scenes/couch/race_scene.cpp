#include "scenes/couch/race_scene.hpp"

#include "scenes/couch/race_view.hpp"
#include "scenes/menus/pause_rows.hpp"
#include "scenes/vault/law_card.hpp"
#include "scenes/vault/law_look.hpp"
#include "scenes/vault/law_sounds.hpp"
#include "scenes/versus/entrants.hpp"

namespace sg {

RaceScene::RaceScene(const Context& ctx, LiveCouch& couch)
    : Screen(ctx), couch_(couch), entry_(ctx), bar_(ctx, tweens(), race_.vault) {
    follow_rematch();
}

void RaceScene::follow_race() {
    race_ = couch_.race();
    race_.vault = without_hints(race_.vault);
}

void RaceScene::follow_rematch() {
    if (std::exchange(match_, couch_.match()) == couch_.match()) return;
    tweens().finish();
    bout_ = couch_.bout();
    follow_race();
    finale_done_ = race_.vault.over();
    door_.shut();
    entry_.reset();
    bar_.reset();
}

// True if this controller may guess now. Two players on one keyboard share the digit keys.
bool RaceScene::is_turn_of(Controller controller) const {
    if (!context.seating.both_seated()) return true;
    const Controller seated = *context.seating.seats[race_.turn()];
    return seated.kind == Controller::Kind::Pad ? seated == controller
                                                : controller.kind != Controller::Kind::Pad;
}

void RaceScene::handle(const Input& input) {
    follow_rematch();
    replace_lost_pad(context, input);

    if (race_.vault.over()) {
        // A digit does not skip, or the Enter typed after it would leave the result unseen.
        if (input.is_press() && input.action != Action::Type && input.action != Action::Unbound)
            tweens().finish();
    } else if (input.action == Action::Pause || input.action == Action::PadLost) {
        context.pause(pause_menu());
    } else if (!is_turn_of(input.from)) {
        return;
    } else if (const GuessEntry::Use use = entry_.handle(input, race_.vault.open, bar_);
               use != GuessEntry::Use::Ignored) {
        use == GuessEntry::Use::Submitted ? submit() : refusal_.clear();
    }
}

void RaceScene::update() {
    follow_rematch();
    if (finale_done_) context.navigator.open(route::CouchResult{LocalGame::Race});
}

void RaceScene::submit() {
    entry_.mark_submitted();
    if (const std::optional<Refusal> refusal = couch_.guess(entry_.text())) {
        refusal_ = refusal_text(context.text, *refusal, entry_.text(), race_.vault.open);
        context.audio.play(Sound::Deny);
        return;
    }
    follow_race();
    bar_.close_in();
    const Answer answer = race_.vault.attempts.back().answer;
    context.audio.play(Sound::Tumbler);
    context.audio.play(sound_of(answer));
    if (answer != Answer::Hit) sound_law(context, race_.vault, door_);
    // Each turn starts with a clear dial, so that a double press cannot use up the rival's turn.
    race_.vault.over() ? finish() : entry_.reset();
}

void RaceScene::finish() {
    race_.vault.status == VaultStatus::Won ? door_.swing_open() : context.audio.play(Sound::Alarm);
    tweens().after("show_result", 1.5F, [this] { finale_done_ = true; });
}

void RaceScene::draw(Canvas& canvas) const {
    const Catalogue& text = context.text;
    const Law& law = race_.vault.terms.law;
    const std::array colors = seat_colors(bout_.seats);
    SafeLook look = entry_.look(colors[race_.turn()]);
    look.lamps.emplace(race_.vault.attempts.size());
    for (std::size_t at = 0; at < look.lamps->size(); ++at) (*look.lamps)[at] = colors[race_.seat_of(at)];
    door_.draw(canvas, race_.vault, look);
    draw_fitted(canvas, text("people.name.race") + " · " + law_name(text, law), {clue_area.x, 44},
                clue_area.w, neon(theme::heading, theme::gold, Align::Left));
    for (const int seat : both_seats) draw_racer(canvas, seat);
    draw_answer(canvas);
    draw_law_card(canvas, text, race_.vault);
    draw_fitted(canvas, text.in("race.goal", art_id_of(law), {{"coins", Race::purse}}),
                {clue_area.centre().x, 422}, clue_area.w, plain(theme::gold, Align::Centre));
    draw_race_guesses(canvas, bout_, race_, {clue_area.x, 452, clue_area.w, 54});
    bar_.draw(canvas, entry_.submitted() ? 0 : entry_.number());
}

void RaceScene::draw_answer(Canvas& canvas) const {
    constexpr Rect card{clue_area.x, 200, clue_area.w, 82};
    canvas.panel(card, {});
    // Neutral, because the usual colours of the answers may be the two players' here.
    draw_last_answer(canvas, context.text, race_.vault, refusal_, card.centre(), theme::ink);
}

void RaceScene::draw_racer(Canvas& canvas, int seat) const {
    const Rect card{clue_area.x + 348 * real(seat), 84, 336, 106};
    const Color color = seat_colors(bout_.seats)[seat];
    const bool lit = race_.winner().value_or(race_.turn()) == seat;
    const bool toll = race_.vault.terms.law.toll;
    const float width = card.w - (toll ? 184.0F : 120.0F);
    canvas.panel(card, lit ? lit_panel(color) : PanelStyle{});
    const Layer layer(canvas, {.opacity = lit ? 1 : 0.65F});
    draw_entrant(canvas, bout_.seats[seat], Rect::around({card.x + 54, card.centre().y}, 100), color);
    draw_name(canvas, name_in(context.text, bout_, seat), {card.x + 108, card.y + 34}, width,
              heavy(theme::large, color));
    if (lit)
        draw_fitted(canvas, context.text(race_.vault.over() ? "race.winner" : "bout.your_turn"),
                    {card.x + 108, card.y + 76}, width, heavy(theme::body));
    if (!toll) return;
    draw_icon(canvas, "coin", {card.right() - 38, card.y + 34}, 30, theme::gold);
    draw_fitted(canvas, std::to_string(race_.coins[seat]), {card.right() - 38, card.y + 76}, 62,
                heavy(theme::body, theme::gold, Align::Centre));
}

route::Pause RaceScene::pause_menu() const {
    return {{"menu.change_seats", "people", [this] { context.navigator.go(route::Join{LocalGame::Race}); }},
            {"party.open", "crown", [this] { context.navigator.open(route::Party{}); }}};
}

}  // namespace sg
