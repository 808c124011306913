#include "scenes/tournament/entrants_scene.hpp"

#include "core/opponents/roster.hpp"
#include "scenes/versus/entrants.hpp"
#include "scenes/versus/match_items.hpp"
#include "scenes/widgets/cycle.hpp"

namespace sg {

EntrantsScene::EntrantsScene(const Context& ctx, LiveTournament& tournament, const LiveParty& party,
                             RuleChoice& rule_choice)
    : MenuScreen(ctx, {theme::margin, 108, 560, 52}),
      tournament_(tournament),
      party_(party),
      rule_choice_(rule_choice),
      computer_(opponent_ids().front()),
      entrants_shown_(draft().entrants.size()) {
    menu.set_items(items());
}

bool EntrantsScene::has_room() const {
    const bool room = !draft().full();
    if (!room) context.audio.play(Sound::Deny);
    return room;
}

std::vector<GuestId> EntrantsScene::people_on_offer() const {
    std::vector<GuestId> people{0};
    for (const Guest& guest : party_.guests())
        if (!guest.removed && std::ranges::count(draft().entrants, guest.id, &Entrant::guest) == 0)
            people.push_back(guest.id);
    return people;
}

void EntrantsScene::add_person() {
    if (!has_room()) return;
    if (person_ != 0)
        draft().entrants.push_back(party_.refreshed({.guest = std::exchange(person_, 0)}));
    else if (party_.full())
        context.notify({"notice.party_full"});
    else
        context.navigator.open(route::EntrantName{});
}

std::vector<MenuItem> EntrantsScene::items() {
    const auto start = [this] {
        tournament_.start(rule_choice_.current()) ? context.navigator.go(route::Tournament{})
                                                  : context.audio.play(Sound::Deny);
    };
    const auto add_computer = [this] {
        if (!has_room()) return;
        draft().add_computer(computer_);
        computer_ = cycled(opponent_ids(), computer_, 1);
    };
    std::vector<MenuItem> items{
        {.label_id = "cup.add_person",
         .activate = [this] { add_person(); },
         .value =
             [this] {
                 return person_ == 0 ? context.text("cup.new_guest")
                                     : party_.refreshed({.guest = person_}).name;
             },
         .adjust = [this](int by) { person_ = cycled(people_on_offer(), person_, by); }},
        {.label_id = "cup.add_computer",
         .activate = add_computer,
         .value = [this] { return opponent_name(context.text, computer_); },
         .adjust = [this](int by) { computer_ = cycled(opponent_ids(), computer_, by); }},
        {"cup.remove", "minus",
         [this] {
             if (!draft().entrants.empty()) draft().entrants.pop_back();
         }},
        {"cup.start", "play", start},
        rules_item(context, rule_choice_)};
    for (int level = 0; level < draft().stages(); ++level)
        items.push_back(format_item(context, "cup.stage." + std::to_string(level), draft().formats[level],
                                    TournamentSetup::format_choices));
    return items;
}

void EntrantsScene::animate() {
    if (const std::size_t before = std::exchange(entrants_shown_, draft().entrants.size());
        before != entrants_shown_) {
        menu.set_items(items());
        if (before < entrants_shown_) tweens().move("arrived", arrived_, {.seconds = 0.25F});
    }
    menu.step();
}

void EntrantsScene::draw(Canvas& canvas) const {
    const std::vector<Entrant>& entrants = draft().entrants;
    const int count = static_cast<int>(entrants.size());
    const int short_by = TournamentSetup::fewest_entrants - count;
    draw_heading(canvas, context.text("people.name.tournament"));
    canvas.text(
        short_by > 0
            ? context.text("cup.too_few", {{"count", short_by}})
            : context.text("cup.entrants", {{"count", count}, {"byes", (1 << draft().stages()) - count}}),
        {stage.w - theme::margin, 64}, plain(short_by > 0 ? theme::gold : theme::muted, Align::Right));
    menu.draw(canvas);
    for (int index = 0; index < TournamentSetup::most_entrants; ++index) {
        const int row = index / 4;
        const Rect tile{640 + 150 * real(index % 4), 108 + 136 * real(row), 142, 128};
        canvas.panel(tile, {theme::panel, index < count ? theme::edge : theme::raised});
        if (index >= count) {
            canvas.text(std::to_string(index + 1), tile.centre(),
                        heavy(theme::large, theme::raised, Align::Centre));
            continue;
        }
        const float arrived = index + 1 == count ? arrived_ : 1;
        const Layer layer(canvas, {.offset = {0, 16 * (arrived - 1)}, .opacity = arrived});
        draw_entrant(canvas, entrants[index], Rect::around(tile.centre() - Vec2{0, 15}, 92),
                     color_of(entrants[index]));
        draw_name(canvas, name_of(context.text, entrants[index]), {tile.centre().x, tile.bottom() - 19},
                  tile.w - 10, heavy(theme::small, color_of(entrants[index]), Align::Centre));
    }
}

}  // namespace sg
