#include "scenes/versus/join_scene.hpp"

#include "scenes/versus/entrants.hpp"
#include "scenes/versus/match_items.hpp"

namespace sg {

JoinScene::JoinScene(const Context& ctx, LiveCouch& couch, const LiveTournament& tournament,
                     const Memos& memos, RuleChoice& rule_choice, Format format, LocalGame game)
    : MenuScreen(ctx, {350, 380, 580, 50}),
      couch_(couch),
      tournament_(tournament),
      memos_(memos),
      rule_choice_(rule_choice),
      game_(game),
      format_(format) {
    menu.set_items(items());
    context.seating = {};
}

std::array<Entrant, 2> JoinScene::entrants() const {
    if (game_ == LocalGame::Tournament) return tournament_.bout().seats;
    return {Entrant{remembered_name(context.text, memos_, Memo::LeftName)},
            Entrant{remembered_name(context.text, memos_, Memo::RightName)}};
}

std::vector<MenuItem> JoinScene::items() {
    std::vector<MenuItem> items{{both_seated_ ? "join.start" : "join.start_in_turns",
                                 both_seated_ ? "play" : "pass", [this] { start(); }}};
    if (game_ == LocalGame::Tournament) return items;
    for (const Memo memo : {Memo::LeftName, Memo::RightName})
        items.push_back(
            memo_item(context, memos_, memo == Memo::LeftName ? "join.left_name" : "join.right_name", memo));
    if (game_ == LocalGame::Race) return items;
    items.push_back(format_item(context, "setup.format", format_, all_formats));
    items.push_back(rules_item(context, rule_choice_));
    return items;
}

std::vector<Hint> JoinScene::hints() const {
    const bool seated = context.seating.seat_of(context.input.in_use()).has_value();
    const bool joins = context.input.pad_in_use() && !seated && !context.seating.both_seated();
    return {{Action::Confirm, joins ? "hint.join" : "hint.select"},
            {Action::Back, seated ? "hint.leave_seat" : "hint.back"}};
}

void JoinScene::handle(const Input& input) {
    const std::optional<int> own = context.seating.seat_of(input.from);
    if (take_seat(input)) return;
    if (own && (input.action == Action::PadLost || input.action == Action::Back)) {
        context.seating.seats[*own].reset();
        context.audio.play(Sound::Back);
    } else if (input.action == Action::Back && game_ == LocalGame::Tournament) {
        context.navigator.go(route::Tournament{});
    } else if (input.action == Action::Back) {
        context.go_back_to(route::People{game_ == LocalGame::Race ? PeopleGame::Race : PeopleGame::Couch});
    } else {
        menu.handle(input);
    }
}

bool JoinScene::take_seat(const Input& input) {
    Seating& seating = context.seating;
    const bool asks =
        input.choice || (input.action == Action::Confirm && input.from.kind == Controller::Kind::Pad);
    if (!asks || seating.both_seated() || seating.seat_of(input.from)) return false;
    // A player on the right half of the keyboard gets the right-hand seat, if it is free.
    const int wanted = input.from.kind == Controller::Kind::RightKeys ? 1 : 0;
    const int seat = seating.seats[wanted] ? 1 - wanted : wanted;
    seating.seats[seat] = input.from;
    context.audio.play_pitched(Sound::Confirm, 4 * seat);
    tweens().move("arrived", arrived_[seat], {.seconds = 0.3F, .curve = ease::overshoot});
    return true;
}

void JoinScene::start() {
    if (game_ != LocalGame::Tournament) couch_.sit_down(rule_choice_.current(), format_, entrants());
    switch (game_) {
        case LocalGame::Couch: context.navigator.go(route::Couch{}); break;
        case LocalGame::Race: context.navigator.go(route::Race{}); break;
        case LocalGame::Tournament: context.navigator.go(route::TournamentBout{}); break;
    }
}

void JoinScene::animate() {
    if (std::exchange(both_seated_, context.seating.both_seated()) != both_seated_) menu.set_items(items());
    menu.step();
}

void JoinScene::draw(Canvas& canvas) const {
    draw_heading(canvas, context.text(std::array{"people.name.couch", "people.name.race",
                                                 "people.name.tournament"}[static_cast<int>(game_)]));
    for (const int seat : both_seats) draw_seat(canvas, seat);
    canvas.text(context.text("duel.versus"), {stage.w / 2, 232}, neon(theme::banner, theme::gold));
    menu.draw(canvas);
}

void JoinScene::draw_seat(Canvas& canvas, int seat) const {
    const Rect card{120 + 600 * real(seat), 108, 440, 248};
    const std::optional<Controller>& controller = context.seating.seats[seat];
    const Color color = seat_color(seat);
    const Vec2 foot{card.centre().x, card.bottom() - 34};
    const Layer layer(canvas, {.scale = 0.9F + 0.1F * arrived_[seat], .pivot = card.centre()});
    canvas.panel(card, controller ? lit_panel(color) : PanelStyle{});
    draw_hand(canvas, seat == 0 ? Side::Player : Side::Machine, controller ? Throw::Rock : Throw::Paper,
              Rect::around(card.centre() - Vec2{0, 2}, 200, 150), 0, controller ? 1 : 0.3F);
    draw_fitted(canvas, entrants()[seat].name, {foot.x, card.y + 34}, card.w - 40,
                heavy(theme::large + 6, color, Align::Centre));
    if (controller) {
        const bool pad = controller->kind == Controller::Kind::Pad;
        const char* const label =
            std::array{"join.keys", "join.right_keys", "join.pad"}[static_cast<int>(controller->kind)];
        draw_with_icon(canvas, pad ? "pad" : "keyboard", context.text(label), foot,
                       heavy(theme::body, theme::ink, Align::Centre));
        return;
    }
    Controller keys{seat == 0 ? Controller::Kind::Keys : Controller::Kind::RightKeys};
    if (context.seating.seat_of(keys))
        keys.kind = seat == 0 ? Controller::Kind::RightKeys : Controller::Kind::Keys;
    const Controller pad{Controller::Kind::Pad, context.input.in_use().pad};
    canvas.text(context.text("join.press"), {card.x + 20, foot.y}, plain(theme::gold));
    draw_icon(canvas, "keyboard", {card.right() - 178, foot.y}, 30, theme::muted);
    draw_prompts(canvas, context.input.prompts_for_choice(0, controls(), keys), {card.right() - 124, foot.y});
    draw_icon(canvas, "pad", {card.right() - 76, foot.y}, 30, theme::muted);
    draw_prompts(canvas, context.input.prompts_for_choice(0, controls(), pad), {card.right() - 22, foot.y});
}

}  // namespace sg
