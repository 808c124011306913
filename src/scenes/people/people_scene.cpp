#include "scenes/people/people_scene.hpp"

#include "scenes/widgets/labels.hpp"

namespace sg {
namespace {

struct Way {
    std::string_view id;
    Route route;
};

constexpr std::array ways{Way{"couch", {Place::Join}},
                          Way{"race", {Place::Join, static_cast<int>(Joining::Race)}},
                          Way{"tournament", {Place::Tournament}}, Way{"online", {Place::Online}}};

Rect way_card(float index) {
    return {theme::margin + 300 * index, 132, 284, 476};
}

}  // namespace

void PeopleScene::handle(const Input& input) {
    constexpr int count = static_cast<int>(ways.size());
    const int before = focus_;
    focus_ = (focus_ + input.along(Action::Left, Action::Right) + count) % count;
    for (int index = 0; index < count; ++index)
        if (way_card(real(index)).contains(input.pointer)) focus_ = index;
    if (focus_ != before) context.audio.play("move");
    if (input.action == Action::Back) context.go_back();
    if (input.action != Action::Confirm &&
        (input.action != Action::Click || !way_card(real(focus_)).contains(input.pointer)))
        return;
    context.audio.play("confirm");
    context.navigator.open(ways[focus_].route);
}

void PeopleScene::draw(Canvas& canvas) const {
    const Catalogue& text = context.text;
    draw_heading(canvas, text("menu.people"));
    for (std::size_t index = 0; index < ways.size(); ++index) canvas.panel(way_card(real(index)), {});
    canvas.panel(way_card(focus_shown_.value()), lit_panel(theme::gold));
    for (int index = 0; index < std::ssize(ways); ++index) {
        const std::string_view id = ways[index].id;
        const Rect card = way_card(real(index));
        const float middle = card.centre().x;
        const bool chosen = index == focus_;
        const float lift = 10 * std::max(0.0F, 1 - std::abs(focus_shown_.value() - real(index)));
        canvas.sprite(std::string("people/").append(id), Rect::around({middle, card.y + 140 - lift}, 236),
                      {chosen ? theme::white : theme::unchosen});
        canvas.text(text.in("people.name", id), {middle, card.y + 288},
                    heavy(theme::large, chosen ? theme::gold : theme::ink, Align::Centre));
        draw_paragraph(canvas, text.in("people.about", id), {card.x + 16, card.y + 314, card.w - 32, 112},
                       caption(chosen ? theme::ink : theme::muted, Align::Centre));
        if (ways[index].route.place == Place::Tournament && context.session.tournament().bracket())
            canvas.text(text("people.under_way"), {middle, card.y + 446},
                        heavy(theme::body, theme::player, Align::Centre));
    }
}

}  // namespace sg
