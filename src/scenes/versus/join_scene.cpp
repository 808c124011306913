#include "scenes/versus/join_scene.hpp"

#include "scenes/vault/law_look.hpp"
#include "scenes/versus/entrants.hpp"
#include "scenes/versus/match_items.hpp"

namespace sg {

JoinScene::JoinScene(const Context& ctx, LiveCouch& couch, const LiveTournament& tournament, LiveParty& party,
                     RuleChoice& rule_choice, Format format, route::Join to)
    : MenuScreen(ctx, {280, 392, 720, 48}),
      couch_(couch),
      party_(party),
      rule_choice_(rule_choice),
      game_(to.game) {
    const Format first = format == Format::Showdown ? Format::FirstTo10 : format;
    for (int step = 0; step < std::ssize(couch_formats); ++step)
        formats_.emplace_back(cycled(couch_formats, first, step));

    const PartyGame* last = last_won_game(party_.evening());
    if (game_ == LocalGame::Tournament) {
        seats_ = tournament.bout().seats;
    } else {
        if (last != nullptr) seats_[*last->winner] = last->bout.seats[*last->winner];
        fill_seats();
    }
    if (to.keep_controllers && last != nullptr) {
        handed_over_ = 1 - *last->winner;
        loser_ = party_.refreshed(last->bout.seats[*handed_over_]).name;
        tweens().move("arrived", arrived_[*handed_over_], {.seconds = 0.5F, .curve = ease::overshoot});
        for (std::optional<Controller>& seat : context.seating.seats)
            if (seat && !context.input.is_present(*seat)) seat.reset();
    } else {
        context.seating = {};
    }
    menu.set_items(items());
}

void JoinScene::fill_seats() {
    guests_ = party_.guests();
    const std::vector<Guest> queue = party_.queue();
    for (Entrant& seat : seats_)
        seat = find_guest(queue, seat.guest) != nullptr ? party_.refreshed(seat) : Entrant{};
    std::vector<Guest> known = guests_;
    for (const int seat : both_seats) {
        if (seats_[seat].guest != 0) continue;
        const auto is_free = [&](const Guest& guest) {
            return !guest.removed && guest.id != seats_[1 - seat].guest;
        };
        if (const auto next = std::ranges::find_if(queue, is_free); next != queue.end())
            seats_[seat] = next->entrant();
        else if (const auto away = std::ranges::find_if(guests_, is_free); away != guests_.end())
            seats_[seat] = away->entrant();
        else
            seats_[seat] = known.emplace_back(newcomer(default_name(context.text, known), known)).entrant();
    }
}

void JoinScene::keep_newcomers() {
    for (Entrant& seat : seats_)
        if (seat.guest == 0) seat = party_.add(seat.name).value().entrant();
    guests_ = party_.guests();
}

// Steps through the other guests who are here. If there are none, the two swap seats.
void JoinScene::swap_in(int seat, int by) {
    keep_newcomers();
    std::vector<Entrant> choices;
    for (const Guest& guest : guests_)
        if (!guest.removed && (guest.here || std::ranges::count(seats_, guest.id, &Entrant::guest) > 0))
            choices.push_back(guest.entrant());
    Entrant next = cycled(choices, seats_[seat], by);
    if (next == seats_[1 - seat] && choices.size() > 2) next = cycled(choices, next, by);
    if (next == seats_[1 - seat]) seats_[1 - seat] = seats_[seat];
    seats_[seat] = next;
    tweens().move("arrived", arrived_[seat], {.seconds = 0.3F, .curve = ease::overshoot});
}

// Confirm starts, and left and right change the game, so that the plain game is one press away.
MenuItem JoinScene::start_item() {
    MenuItem item{"join.start", "", [this] { start(); }};
    LiveCouch::Choice& choice = couch_.choice();
    const Catalogue& text = context.text;
    if (game_ == LocalGame::Tournament) {
        item.icon = "play";
    } else if (game_ == LocalGame::Couch) {
        item.value = [&] {
            return choice.plain ? text("join.plain", {{"format", text.in("format", id_of(*choice.plain))}})
                                : text("join.stakes");
        };
        item.adjust = [&, this](int by) { choice.plain = cycled(formats_, choice.plain, by); };
    } else {
        std::vector<std::optional<Law>> laws{std::nullopt};
        for (const NamedSafe& safe : named_safes) laws.emplace_back(safe.law);
        item.value = [&] { return choice.law ? law_name(text, *choice.law) : text("join.every_safe"); };
        item.adjust = [&choice, laws](int by) { choice.law = cycled(laws, choice.law, by); };
    }
    return item;
}

std::vector<MenuItem> JoinScene::items() {
    std::vector<MenuItem> items{start_item()};
    if (game_ == LocalGame::Tournament) return items;
    for (const int seat : both_seats) {
        const auto edit = [this, seat] {
            keep_newcomers();
            context.navigator.open(route::GuestCard{seats_[seat].guest});
        };
        items.push_back({.label_id = seat == 0 ? "join.left" : "join.right",
                         .activate = edit,
                         .value = [this, seat] { return seats_[seat].name; },
                         .adjust = [this, seat](int by) { swap_in(seat, by); }});
    }
    if (game_ == LocalGame::Couch) items.push_back(rules_item(context, rule_choice_));
    items.push_back(open_item(context, "party.open", "crown", route::Party{}));
    return items;
}

std::vector<Hint> JoinScene::hints() const {
    const bool seated = context.seating.seat_of(context.input.in_use()).has_value();
    const bool joins =
        context.input.pad_in_use() && !seated && (handed_over_ || !context.seating.both_seated());
    return {{Action::Confirm, joins ? "hint.join" : "hint.select"},
            {Action::Back, seated ? "hint.leave_seat" : "hint.back"}};
}

void JoinScene::handle(const Input& input) {
    const std::optional<int> own = context.seating.seat_of(input.from);
    if (take_seat(input)) return;
    if (own && (input.action == Action::PadLost || input.action == Action::Back)) {
        context.seating.seats[*own].reset();
        context.audio.play(Sound::Back);
    } else if (own && input.choice && input.action != Action::Confirm) {
        // Two pads look alike, so a throw shows which seat this one has.
        context.audio.play_pitched(Sound::Move, 4 * *own);
        tweens().move("arrived", arrived_[*own], {.seconds = 0.3F, .curve = ease::overshoot});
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
    if (!asks || (seating.both_seated() && !handed_over_) || seating.seat_of(input.from)) return false;
    // A player on the right half of the keyboard gets the right-hand seat, if it is free.
    const int wanted = input.from.kind == Controller::Kind::RightKeys ? 1 : 0;
    const int free = seating.seats[wanted] ? 1 - wanted : wanted;
    const int seat = seating.both_seated() ? *handed_over_ : free;
    if (seat == handed_over_) handed_over_.reset();
    seating.seats[seat] = input.from;
    context.audio.play_pitched(Sound::Confirm, 4 * seat);
    tweens().move("arrived", arrived_[seat], {.seconds = 0.3F, .curve = ease::overshoot});
    return true;
}

void JoinScene::start() {
    if (game_ == LocalGame::Tournament) {
        context.navigator.go(route::TournamentBout{});
        return;
    }
    keep_newcomers();
    couch_.sit_down(rule_choice_.current(), couch_.choice().plain, seats_);
    context.navigator.go(game_ == LocalGame::Race ? Route{route::Race{}} : Route{route::Couch{}});
}

void JoinScene::animate() {
    if (game_ != LocalGame::Tournament && guests_ != party_.guests()) fill_seats();
    menu.step();
}

std::string JoinScene::about() const {
    const Catalogue& text = context.text;
    const std::string& row = menu.focused().label_id;
    if (row == "join.left" || row == "join.right") return text("join.about_seat");
    if (row == "join.start" && handed_over_ && context.seating.both_seated() &&
        seats_[*handed_over_].name != loser_)
        return text("join.hand_over", {{"name", seats_[*handed_over_].name}, {"loser", loser_}});
    if (game_ == LocalGame::Race) {
        const Law law = couch_.next_law();
        return law_name(text, law) + " · " + text.in("race.goal", art_id_of(law), {{"coins", Race::purse}});
    }
    if (game_ == LocalGame::Tournament) return "";
    return text(couch_.choice().plain ? "join.about_plain" : "join.about_stakes");
}

void JoinScene::draw(Canvas& canvas) const {
    draw_heading(canvas, context.text(std::array{"people.name.couch", "people.name.race",
                                                 "people.name.tournament"}[static_cast<int>(game_)]));
    if (game_ != LocalGame::Tournament) draw_waiting(canvas);
    for (const int seat : both_seats) draw_seat(canvas, seat);
    const bool shared = !context.seating.both_seated();
    canvas.text(context.text("duel.versus"), {stage.w / 2, shared ? 170.0F : 216.0F},
                neon(theme::banner, theme::gold));
    if (shared)
        draw_paragraph(canvas, context.text("join.in_turns"), {546, 210, 188, 120},
                       caption(theme::muted, Align::Centre));
    draw_fitted(canvas, about(), {stage.w / 2, 360}, 1184, plain(theme::gold, Align::Centre));
    menu.draw(canvas);
}

void JoinScene::draw_waiting(Canvas& canvas) const {
    std::vector<Guest> waiting = party_.queue();
    std::erase_if(waiting, [this](const Guest& guest) {
        return std::ranges::count(seats_, guest.id, &Entrant::guest) > 0;
    });
    if (waiting.empty()) return;
    waiting.resize(std::min<std::size_t>(waiting.size(), 6));
    float x = stage.w - theme::margin - 62 * real(waiting.size());
    draw_name(canvas, context.text("join.then", {{"name", waiting[0].name}}), {x - 8, 58}, 380,
              plain(theme::muted, Align::Right));
    for (const Guest& guest : waiting) draw_guest(canvas, guest, {std::exchange(x, x + 62) + 34, 58}, 56);
}

void JoinScene::draw_seat(Canvas& canvas, int seat) const {
    const Rect card{theme::margin + 696 * real(seat), 104, 488, 228};
    const bool taken = context.seating.seats[seat].has_value();
    const Color color = seat_colors(seats_)[seat];
    const float inward = seat == 0 ? 1 : -1;
    const Vec2 face{card.centre().x - inward * 148, card.y + 92};
    const float middle = card.centre().x + inward * 84;
    const Layer layer(canvas, {.scale = 0.9F + 0.1F * arrived_[seat], .pivot = card.centre()});
    canvas.panel(card, taken ? lit_panel(color) : PanelStyle{});
    draw_entrant(canvas, seats_[seat], Rect::around(face, 176), color);
    draw_name(canvas, seats_[seat].name, {middle, card.y + 40}, 280,
              heavy(theme::heading, color, Align::Centre));
    draw_hand(canvas, seat == 0 ? Side::Player : Side::Machine, taken ? Throw::Rock : Throw::Paper,
              Rect::around({middle + inward * 66, card.y + 120}, 140, 105), 0, taken ? 1 : 0.35F, color);
    if (const Guest* guest = find_guest(party_.guests(), seats_[seat].guest)) {
        const Standing standing = standing_of(party_.evening(), *guest);
        const bool hot = standing.streak > 1;
        const Vec2 at{middle - inward * 76, card.y + (hot ? 98.0F : 120.0F)};
        draw_with_icon(canvas, "crown", std::to_string(standing.crowns), at,
                       heavy(theme::large, theme::gold, Align::Centre));
        if (hot)
            draw_with_icon(canvas, "flame", std::to_string(standing.streak), at + Vec2{0, 46},
                           heavy(theme::large, theme::draw, Align::Centre));
    }
    draw_controller(canvas, seat, card);
}

void JoinScene::draw_controller(Canvas& canvas, int seat, Rect card) const {
    const Vec2 foot{card.centre().x, card.bottom() - 30};
    if (const std::optional<Controller>& controller = context.seating.seats[seat]) {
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
    draw_fitted(canvas, context.text("join.press"), {card.x + 22, foot.y}, card.w - 230, plain(theme::gold));
    draw_icon(canvas, "keyboard", {card.right() - 178, foot.y}, 30, theme::muted);
    draw_prompts(canvas, context.input.prompts_for_choice(0, controls(), keys), {card.right() - 124, foot.y});
    draw_icon(canvas, "pad", {card.right() - 76, foot.y}, 30, theme::muted);
    draw_prompts(canvas, context.input.prompts_for_choice(0, controls(), pad), {card.right() - 22, foot.y});
}

}  // namespace sg
