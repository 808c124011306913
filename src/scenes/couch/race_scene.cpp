#include "scenes/couch/race_scene.hpp"

#include "scenes/menus/pause_rows.hpp"
#include "scenes/versus/entrants.hpp"
#include "scenes/widgets/particles.hpp"

namespace sg {

RaceScene::RaceScene(const Context& ctx, LiveCouch& couch)
    : Screen(ctx), couch_(couch), entry_(ctx), bar_(ctx, tweens(), vault_) {
    begin();
}

std::vector<Hint> RaceScene::hints() const {
    if (vault_.over()) return {{Action::Confirm, "race.again"}, {Action::Pause, "hint.pause"}};
    return entry_.hints(vault_.terms.range);
}

void RaceScene::follow_race() {
    vault_ = without_hints(couch_.race().vault);
}

void RaceScene::begin() {
    follow_race();
    door_.shut();
    entry_.reset();
    bar_.reset();
}

// True if this controller may guess now. Two players on one keyboard share the digit keys.
bool RaceScene::is_turn_of(Controller controller) const {
    if (!context.seating.both_seated()) return true;
    const Controller seated = *context.seating.seats[couch_.race().turn()];
    return seated.kind == Controller::Kind::Pad ? seated == controller
                                                : controller.kind != Controller::Kind::Pad;
}

void RaceScene::handle(const Input& input) {
    replace_lost_pad(context, input);

    if (input.action == Action::Pause || input.action == Action::PadLost) {
        context.pause(pause_menu());
    } else if (vault_.over() && !door_.fully_open()) {
        if (input.is_press()) tweens().finish();
    } else if (vault_.over()) {
        if (input.action != Action::Confirm) return;
        couch_.next_race();
        begin();
    } else if (!is_turn_of(input.from)) {
        return;
    } else if (const GuessEntry::Use use = entry_.handle(input, vault_.open, bar_);
               use != GuessEntry::Use::Ignored) {
        use == GuessEntry::Use::Submitted ? submit() : refusal_.clear();
    }
}

void RaceScene::submit() {
    entry_.mark_submitted();
    if (const std::optional<Refusal> refusal = couch_.guess(entry_.text())) {
        refusal_ = refusal_text(context.text, *refusal, entry_.text(), vault_.open);
        context.audio.play(Sound::Deny);
        return;
    }
    follow_race();
    bar_.close_in();
    context.audio.play(Sound::Tumbler);
    context.audio.play(sound_of(vault_.attempts.back().answer));
    if (!vault_.over()) return;
    door_.swing_open();
    fire_confetti(entities(), context.cosmetic);
}

void RaceScene::draw(Canvas& canvas) const {
    const Race& race = couch_.race();
    SafeLook look = entry_.look(seat_color(race.turn()));
    look.lamps.emplace(vault_.attempts.size());
    for (std::size_t at = 0; at < look.lamps->size(); ++at) (*look.lamps)[at] = seat_color(race.seat_of(at));
    door_.draw(canvas, vault_, look);
    canvas.text(context.text("people.name.race"), {560, 58}, neon(theme::heading, theme::gold, Align::Left));
    draw_answer(canvas);
    for (const int seat : both_seats) draw_racer(canvas, seat);
    bar_.draw(canvas, entry_.submitted() ? 0 : entry_.number());
}

void RaceScene::draw_answer(Canvas& canvas) const {
    constexpr Rect card{560, 104, 672, 140};
    const int turn = couch_.race().turn();
    canvas.panel(card, {});
    draw_last_answer(canvas, context.text, vault_, refusal_, {card.centre().x, card.y + 50},
                     theme::ink);  // neutral, because the usual answer colours stand for the two players here
    draw_fitted(canvas,
                context.text(vault_.over() ? "race.cracked" : "race.turn",
                             {{"name", couch_.bout().seats[turn].name}}),
                {card.centre().x, card.y + 106}, card.w - 24,
                heavy(theme::body, seat_color(turn), Align::Centre));
}

void RaceScene::draw_racer(Canvas& canvas, int seat) const {
    constexpr std::size_t listed = 4;
    const Race& race = couch_.race();
    const Rect card{560 + 344 * real(seat), 260, 328, 240};
    const Color color = seat_color(seat);
    canvas.panel(card, race.turn() == seat ? lit_panel(color) : PanelStyle{});
    draw_fitted(canvas, couch_.bout().seats[seat].name, {card.x + 20, card.y + 36}, 200,
                heavy(theme::large, color));
    draw_with_icon(canvas, "crown", std::to_string(race.wins[seat]), {card.right() - 20, card.y + 36},
                   heavy(theme::large, theme::gold, Align::Right));
    float y = card.y + 86;
    for (std::size_t at = vault_.attempts.size() - std::min(vault_.attempts.size(), 2 * listed);
         at < vault_.attempts.size(); ++at) {
        if (race.seat_of(at) != seat) continue;
        const Attempt& attempt = vault_.attempts[at];
        draw_with_icon(canvas, icon_of(attempt.answer),
                       context.text.in("vault.answer", id_of(attempt.answer), {{"guess", attempt.guess}}),
                       {card.x + 20, y}, plain());
        y += 40;
    }
}

route::Pause RaceScene::pause_menu() const {
    return {{"menu.change_seats", "people", [this] { context.navigator.go(route::Join{LocalGame::Race}); }},
            records_row(context.navigator)};
}

}  // namespace sg
