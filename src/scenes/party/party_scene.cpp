#include "scenes/party/party_scene.hpp"

#include "scenes/versus/entrants.hpp"
#include "scenes/widgets/cycle.hpp"

namespace sg {
namespace {

constexpr Rect guest_wall{theme::margin, 108, 1184, 460};
constexpr int guests_in_one_row = 5;

int finished_games(const Evening& evening) {
    return static_cast<int>(
        std::ranges::count_if(evening, [](const PartyGame& game) { return game.winner.has_value(); }));
}

}  // namespace

PartyScene::PartyScene(const Context& ctx, LiveParty& party)
    : Screen(ctx), party_(party), tally_(party.tally()) {
    focus_centre_ = {Glide{area_of(0).centre().x, 24}, Glide{area_of(0).centre().y, 24}};
}

std::vector<Hint> PartyScene::hints() const {
    if (focus_ < command_count) return {{Action::Confirm, "hint.select"}, {Action::Back, "hint.back"}};
    return {
        {Action::Confirm, "party.edit"},
        {Action::Erase, tally_[focus_ - command_count].guest.here ? "party.mark_away" : "party.mark_here"},
        {Action::Back, "hint.back"}};
}

Rect PartyScene::area_of(int place) const {
    if (place < command_count) return {theme::margin + 400 * real(place), 586, 384, 68};
    const int count = static_cast<int>(tally_.size());
    const int rows = count > guests_in_one_row ? 2 : 1;
    const int columns = (count + rows - 1) / rows;
    const auto [row, column] = std::div(place - command_count, columns);
    const Vec2 pitch{std::min(300.0F, (guest_wall.w + theme::gap) / real(columns)),
                     (guest_wall.h + theme::gap) / real(rows)};
    const float left = guest_wall.centre().x - (pitch.x * real(columns) - theme::gap) / 2;
    return {left + pitch.x * real(column), guest_wall.y + pitch.y * real(row), pitch.x - theme::gap,
            pitch.y - theme::gap};
}

// Left and right stay in their row. Up and down go to the nearest place in the next one.
int PartyScene::nearest_toward(Vec2 heading) const {
    int nearest = focus_;
    float least = std::numeric_limits<float>::max();
    for (int place = 0; place < place_count(); ++place) {
        const Vec2 to = area_of(place).centre() - area_of(focus_).centre();
        const bool ahead = heading.y != 0 ? to.y * heading.y > 1 : std::abs(to.y) < 1 && to.x * heading.x > 1;
        const float distance = std::abs(to.x) + 100 * std::abs(to.y);
        if (ahead && distance < least) std::tie(nearest, least) = std::pair{place, distance};
    }
    return nearest;
}

void PartyScene::handle(const Input& input) {
    if (input.action == Action::Back) context.go_back();
    const auto pointed =
        pointed_item(input.pointer, place_count(), [this](int place) { return area_of(place); });
    const Vec2 heading{real(input.along(Action::Left, Action::Right)),
                       real(input.along(Action::Up, Action::Down))};
    context.focus_on(focus_, pointed.value_or(nearest_toward(heading)));
    if (input.action == Action::Confirm || (input.action == Action::Click && pointed)) activate();
    if (input.action == Action::Erase && !input.repeat && focus_ >= command_count) toggle_here();
}

void PartyScene::toggle_here() {
    Guest guest = tally_[focus_ - command_count].guest;
    guest.here = !guest.here;
    party_.change(guest);
    context.audio.play(Sound::Move);
    follow_tally();
}

void PartyScene::follow_tally() {
    const GuestId focused = focus_ < command_count ? 0 : tally_[focus_ - command_count].guest.id;
    tally_ = party_.tally();
    focus_ = std::min(focus_, place_count() - 1);
    for (int place = command_count; place < place_count(); ++place)
        if (tally_[place - command_count].guest.id == focused) focus_ = place;
}

bool PartyScene::is_possible(Command command) const {
    if (command == Command::AddGuest) return !party_.full();
    return command == Command::ChooseGame || !party_.evening().empty() || !party_.last_evening().empty();
}

void PartyScene::activate() {
    const auto command = static_cast<Command>(std::min(focus_, command_count - 1));
    if (focus_ >= command_count) {
        context.open(route::GuestCard{tally_[focus_ - command_count].guest.id});
    } else if (!is_possible(command)) {
        context.audio.play(Sound::Deny);
    } else if (command == Command::ChooseGame) {
        context.audio.play(Sound::Confirm);
        context.navigator.go(route::People{});
    } else {
        context.open(command == Command::AddGuest ? Route{route::GuestName{}} : Route{route::Honours{}});
    }
}

void PartyScene::animate() {
    follow_tally();
    focus_centre_[0].step_toward(area_of(focus_).centre().x);
    focus_centre_[1].step_toward(area_of(focus_).centre().y);
}

void PartyScene::draw(Canvas& canvas) const {
    const Catalogue& text = context.text;
    const int games = finished_games(party_.evening());
    draw_heading(canvas, text("party.heading"));
    draw_fitted(canvas,
                party_.full() ? text("party.full", {{"count", static_cast<int>(Guest::most)}})
                              : text("party.scoring"),
                {stage.w - theme::margin, 46}, 860, plain(theme::muted, Align::Right));
    if (games > 0)
        canvas.text(text("party.games", {{"count", games}}), {stage.w - theme::margin, 82},
                    cramped(caption(theme::gold, Align::Right)));
    for (int place = 0; place < place_count(); ++place) canvas.panel(area_of(place), {});
    const Rect focused = area_of(focus_);
    canvas.panel(Rect::around({focus_centre_[0].value(), focus_centre_[1].value()}, focused.w, focused.h),
                 focus_panel);
    for (int place = 0; place < place_count(); ++place)
        place < command_count ? draw_command(canvas, static_cast<Command>(place))
                              : draw_standing(canvas, tally_[place - command_count], area_of(place));
    if (!tally_.empty()) return;
    canvas.panel(guest_wall, {});
    canvas.sprite("people/couch", Rect::around({330, guest_wall.centre().y}, 400), {});
    draw_fitted(canvas, text("party.empty_heading"), {580, 236}, 620,
                neon(theme::heading, theme::gold, Align::Left));
    draw_paragraph(canvas, text("party.empty"), {580, 280, 600, 210}, plain());
}

void PartyScene::draw_command(Canvas& canvas, Command command) const {
    const int place = static_cast<int>(command);
    const bool looks_back = party_.evening().empty() && !party_.last_evening().empty();
    const char* const label = std::array{"party.add", "party.choose_game",
                                         looks_back ? "party.last_awards" : "party.awards"}[place];
    const Rect area = area_of(place);
    const Layer layer(canvas, {.opacity = is_possible(command) ? 1 : 0.45F});
    draw_icon(canvas, std::array{"plus", "play", "trophy"}[place], {area.x + 38, area.centre().y}, 30,
              place == focus_ ? theme::player : theme::muted);
    draw_fitted(canvas, context.text(label), {area.x + 70, area.centre().y}, area.w - 84,
                heavy(theme::body + 4, place == focus_ ? theme::ink : theme::muted));
}

void PartyScene::draw_standing(Canvas& canvas, const Standing& standing, Rect card) const {
    const Guest& guest = standing.guest;
    const bool tall = card.h > 300;
    const bool leads = standing.rank == 1 && standing.crowns > 0;
    const float size = tall ? 176 : 104;
    const Vec2 face{card.centre().x, card.y + size / 2 + (tall ? 44.0F : 16.0F)};
    const float below = face.y + size / 2;
    const Color color = color_of(guest.look);
    const Layer layer(canvas, {.opacity = guest.here ? 1 : 0.5F});
    canvas.glow(Rect::around(face, size * 1.6F), color.faded(leads ? 0.6F : 0.25F));
    draw_guest(canvas, guest, face, size);
    if (leads)
        canvas.sprite("icons/crown", Rect::around(face + Vec2{0.36F, -0.44F} * size, size * 0.4F),
                      {theme::gold, false, 28});
    draw_name(canvas, guest.name, {face.x, below + (tall ? 40.0F : 28.0F)}, card.w - 16,
              heavy(tall ? theme::large + 6 : theme::body, color, Align::Centre));
    const Vec2 figure{face.x, below + (tall ? 114.0F : 72.0F)};
    if (!guest.here && standing.played == 0)
        draw_fitted(canvas, context.text("guest.away"), figure, card.w - 16,
                    plain(theme::ink, Align::Centre));
    else
        draw_with_icon(
            canvas, "crown", std::to_string(standing.crowns), figure,
            heavy(tall ? theme::banner : theme::large, leads ? theme::gold : theme::ink, Align::Centre));
    if (!tall) return;
    canvas.fill({card.x + 20, card.bottom() - 72, card.w - 40, 2}, theme::edge.faded(0.6F));
    for (int kind = 0; kind < 3; ++kind)
        draw_with_icon(canvas, std::array{"couch", "vault", "bracket"}[kind],
                       std::to_string(standing.wins[kind]),
                       {face.x + card.w * 0.3F * real(kind - 1), card.bottom() - 36},
                       cramped(heavy(theme::body, standing.wins[kind] > 0 ? theme::ink : theme::unchosen,
                                     Align::Centre)));
}

}  // namespace sg
