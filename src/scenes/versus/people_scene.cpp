#include "scenes/versus/people_scene.hpp"

#include <array>

#include "scenes/widgets/labels.hpp"

namespace sg {
namespace {

struct PeopleCard {
    std::string_view id;
    Route to;
};

// In the order of PeopleGame.
std::array<PeopleCard, 4> people_cards() {
    return {{{"couch", route::Join{LocalGame::Couch}},
             {"race", route::Join{LocalGame::Race}},
             {"tournament", route::Tournament{}},
             {"online", route::Online{}}}};
}

}  // namespace

PeopleScene::PeopleScene(const Context& ctx, const LiveTournament& tournament, PeopleGame focus)
    : Screen(ctx),
      tournament_(tournament),
      cards_(ctx, {theme::margin, 132, 1184, 476}, static_cast<int>(people_cards().size()),
             static_cast<int>(focus)) {}

void PeopleScene::handle(const Input& input) {
    if (input.action == Action::Back) context.go_back();
    if (cards_.handle(input)) context.open(people_cards()[cards_.focus()].to);
}

void PeopleScene::draw(Canvas& canvas) const {
    const Catalogue& text = context.text;
    std::vector<CardRow::Face> faces;
    faces.reserve(people_cards().size());
    for (const PeopleCard& card : people_cards()) {
        const bool under_way = std::holds_alternative<route::Tournament>(card.to) && tournament_.bracket();
        faces.push_back({std::string("people/").append(card.id), text.in("people.name", card.id),
                         text.in("people.about", card.id), under_way ? text("people.under_way") : ""});
    }
    draw_heading(canvas, text("menu.people"));
    cards_.draw(canvas, faces);
}

}  // namespace sg
