#include "scenes/gauntlet/fight/kit_rack.hpp"

#include "scenes/gauntlet/fight/fight_layout.hpp"

namespace sg::gauntlet {
namespace {

void draw_special(Canvas& canvas, const RunContext& run, int slot, bool prompted) {
    const HeldSkill& held = run.view.hero.skills[slot];
    const bool armed = run.view.fight.armed == slot;
    const Color ready_tint = armed ? theme::gold : theme::player;
    const Color tint = held.ready() ? ready_tint : theme::muted;
    const Rect card = fight_area::skill(slot);
    const float middle = card.centre().y;
    canvas.panel(card, armed ? lit_panel(tint) : PanelStyle{.border = held.ready() ? tint : theme::edge});
    draw_skill(canvas, run.content, held.skill, {card.x + 25, middle}, 34, tint);
    draw_fitted(canvas, run.words.skill_name(held.skill), {card.x + 47, middle}, 104,
                heavy(theme::small, held.ready() && !armed ? theme::ink : tint));
    const Vec2 state{card.right() - 26, middle};
    const Prompt prompt = run.context.input.prompt(Action::Confirm, InputMode::Play);
    if (armed)
        draw_icon(canvas, "win", state, 24, tint);
    else if (!held.ready())
        draw_with_icon(canvas, "clock", std::to_string(std::min(held.wait, 99)), {card.right() - 6, middle},
                       cramped(heavy(theme::small, tint, Align::Right)));
    else if (prompted && prompt.round)
        draw_prompt(canvas, prompt, state);
    else
        canvas.panel(Rect::around(state, 22), {theme::ground, tint, 6});  // an empty box, which arming ticks
}

void draw_gadget(Canvas& canvas, const Fight& fight, int gadget, Rect area) {
    const Color tint = can_use(fight, gadget) ? theme::player : theme::unchosen;
    canvas.panel(area, {.border = can_use(fight, gadget) ? tint : theme::edge, .radius = 10});
    draw_icon(canvas, std::string("gadget_").append(id_of(all_gadgets[gadget])),
              {area.x + 19, area.centre().y}, 24, tint);
    canvas.text(
        std::to_string(std::min(fight.gadgets[gadget], 9)), {area.right() - 14, area.centre().y},
        cramped(heavy(theme::small, fight.gadgets[gadget] > 0 ? theme::ink : theme::muted, Align::Centre)));
}

}  // namespace

std::optional<int> next_ready_special(const RunView& view) {
    const std::vector<HeldSkill>& skills = view.hero.skills;
    for (int slot = view.fight.armed.value_or(Content::first_special - 1) + 1; slot < std::ssize(skills);
         ++slot)
        if (skills[slot].ready()) return slot;
    return std::nullopt;
}

void draw_kit(Canvas& canvas, const RunContext& run, bool prompted, const Jump& jump) {
    const Hero& hero = run.view.hero;
    for (const auto& [target, area] : targets_of(run)) {
        if (target.kind == Target::Kind::Special) {
            const Layer layer(canvas, jump.of({Origin::Kind::Skill, hero.skills[target.index].skill}, area));
            draw_special(canvas, run, target.index, prompted && next_ready_special(run.view) == target.index);
        } else if (target.kind == Target::Kind::Gadget) {
            draw_gadget(canvas, run.view.fight, target.index, area);
        } else if (target.kind == Target::Kind::Relic) {
            const int relic = hero.relics[target.index];
            const Layer layer(canvas, jump.of({Origin::Kind::Relic, relic}, area));
            draw_relic(canvas, run.content.relics[relic], area.centre(), area.w);
        }
    }
}

}  // namespace sg::gauntlet
