#include "scenes/gauntlet/fight/cards/habit_cards.hpp"

#include "scenes/gauntlet/fight/fight_art.hpp"
#include "scenes/gauntlet/fight/fight_layout.hpp"

namespace sg::gauntlet {
namespace {

void draw_family_heading(Canvas& canvas, const RunContext& run, bool selected) {
    const Fight& fight = run.view.fight;
    const Catalogue& text = run.context.text;
    const Rect area = fight_area::family_heading;
    const Vec2 left{area.x + 4, area.centre().y};
    if (run.view.phase != Phase::Fight) {
        canvas.text(text("fight.family_over"), left, heavy(theme::small, theme::gold));
    } else if (fight.exposed) {
        draw_with_icon(canvas, "flame", text("fight.family_exposed"), left, heavy(theme::small, theme::gold));
    } else if (fight.miscalled) {
        canvas.text(text("fight.family_wait"), left, cramped(heavy(theme::small, theme::muted)));
    } else if (!fight.can_call()) {
        canvas.text(text(fight.suspects.size() > 1 ? "fight.family" : "fight.family_known"), left,
                    heavy(theme::small, theme::machine));
    } else {
        canvas.text(text(selected ? "fight.family_sure" : "fight.family_call"), left,
                    cramped(heavy(theme::small, selected ? theme::gold : theme::machine)));
        const Blow right = forecast_call(run.content, run.view.hero, fight, true);
        const Blow wrong = forecast_call(run.content, run.view.hero, fight, false);
        const Form* reached = form_reached(run, right);
        const std::string_view hit = reached != nullptr ? icon_for(*reached) : "sword";
        draw_with_icon(canvas, right.knockout ? "trophy" : hit, short_figure(right.dealt),
                       {area.right() - 78, left.y}, cramped(heavy(theme::small, theme::gold, Align::Right)));
        draw_with_icon(canvas, wrong.lethal ? "skull" : "heart",
                       std::to_string(-std::min(99, wrong.taken + wrong.toll)), {area.right() - 4, left.y},
                       cramped(heavy(theme::small, theme::harm, Align::Right)));
    }
}

void draw_habit_card(Canvas& canvas, const RunContext& run, int index, Rect area, bool selected) {
    const Fight& fight = run.view.fight;
    const Suspect& card = fight.suspects[index];
    const bool over = run.view.phase != Phase::Fight;
    const bool revealed = run.view.last_turn && run.view.last_turn->revealed == card.habit;
    const bool known = over ? revealed : fight.exposed == index;
    const bool dropped = !over && revealed && card.struck;
    const bool faded = !known && !dropped && (card.struck || over || fight.exposed);

    PanelStyle style{.border = blend(theme::edge, theme::machine, 0.45F)};
    if (known || selected) style = lit_panel(theme::gold);
    if (dropped) style = lit_panel(theme::harm);
    const Layer layer(canvas, {.opacity = faded ? 0.45F : 1});
    canvas.panel(area, style);
    const bool marked = known || card.struck;
    const float indent = marked ? 34 : 14;
    draw_paragraph(canvas, run.words.habit(card.habit),
                   {area.x + indent, area.y, area.w - indent - 6, area.h},
                   caption(known ? theme::gold : theme::ink));
    if (marked)
        draw_icon(canvas, known ? "win" : "loss", {area.x + 18, area.centre().y}, 20,
                  known ? theme::gold : theme::harm);
}

}  // namespace

void draw_habit_cards(Canvas& canvas, const RunContext& run, std::optional<int> selected) {
    draw_family_heading(canvas, run, selected.has_value());
    for (int index = 0; index < std::ssize(run.view.fight.suspects); ++index)
        draw_habit_card(canvas, run, index, fight_area::habit(run.view.fight, index), selected == index);
}

}  // namespace sg::gauntlet
