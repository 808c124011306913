#include "scenes/versus/people_scene.hpp"

#include <array>

#include "scenes/widgets/labels.hpp"

namespace sg {
namespace {

struct Way {
    std::string_view id;
    Route route;
};

// In the order of Gathering.
constexpr std::array ways{Way{"couch", {Place::Join}},
                          Way{"race", {Place::Join, static_cast<int>(Joining::Race)}},
                          Way{"tournament", {Place::Tournament}}, Way{"online", {Place::Online}}};

}  // namespace

PeopleScene::PeopleScene(const Context& cabinet, Gathering focus)
    : Screen(cabinet),
      cards_(cabinet, {theme::margin, 132, 1184, 476}, ways.size(), static_cast<int>(focus)) {}

void PeopleScene::handle(const Input& input) {
    if (input.action == Action::Back) context.go_back();
    if (cards_.handle(input)) context.open(ways[cards_.focus()].route);
}

void PeopleScene::draw(Canvas& canvas) const {
    const Catalogue& text = context.text;
    std::vector<CardRow::Face> faces;
    faces.reserve(ways.size());
    for (const Way& way : ways) {
        const bool under_way = way.route.place == Place::Tournament && context.session.tournament().bracket();
        faces.push_back({std::string("people/").append(way.id), text.in("people.name", way.id),
                         text.in("people.about", way.id), under_way ? text("people.under_way") : ""});
    }
    draw_heading(canvas, text("menu.people"));
    cards_.draw(canvas, faces);
}

}  // namespace sg
