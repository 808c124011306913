#include "scenes/gauntlet/fight/special_rack.hpp"

#include "scenes/widgets/charts.hpp"

namespace sg::gauntlet {

Rect SpecialRack::area_of(int slot) {
    return {24, 144 + 124 * real(slot - Content::first_special), 264, 116};
}

std::optional<int> SpecialRack::next_ready() const {
    const std::vector<HeldSkill>& skills = run_.view.hero.skills;
    for (int slot = run_.view.fight.armed.value_or(Content::first_special - 1) + 1; slot < std::ssize(skills);
         ++slot)
        if (skills[slot].ready()) return slot;
    return std::nullopt;
}

bool SpecialRack::any_ready() const {
    return run_.view.fight.armed || next_ready();
}

std::optional<Move> SpecialRack::move_for(const Input& input) const {
    const auto arming = [](std::optional<int> slot) {
        return slot ? Move{Move::Kind::Arm, *slot} : Move{Move::Kind::Disarm};
    };
    if (input.action == Action::Confirm) return arming(next_ready());
    for (int slot = Content::first_special; slot < std::ssize(run_.view.hero.skills); ++slot)
        if (input.action == Action::Click && area_of(slot).contains(input.pointer))
            return arming(run_.view.fight.armed == slot ? std::nullopt : std::optional(slot));
    return std::nullopt;
}

void SpecialRack::draw(Canvas& canvas) const {
    for (int slot = Content::first_special; slot < std::ssize(run_.view.hero.skills); ++slot)
        draw_special(canvas, slot);
}

void SpecialRack::draw_special(Canvas& canvas, int slot) const {
    const Catalogue& text = run_.context.text;
    const HeldSkill& held = run_.view.hero.skills[slot];
    const Stats stats = profile_of(run_.content, held, moment_of(run_.view.hero, run_.view.fight)).stats;
    const bool armed = run_.view.fight.armed == slot;
    const Color ready_tint = armed ? theme::gold : theme::player;
    const Color tint = held.ready() ? ready_tint : theme::muted;
    const Rect card = area_of(slot);
    canvas.panel(card,
                 armed ? lit_panel(theme::gold) : PanelStyle{.border = held.ready() ? tint : theme::edge});
    draw_skill(canvas, run_.content, held.skill, {card.x + 38, card.y + 40}, 52, tint);
    canvas.text(run_.words.skill_name(held.skill), {card.x + 74, card.y + 24},
                heavy(theme::body + 2, held.ready() ? theme::ink : theme::muted));
    if (stats.damage > 0 && held.ready() && run_.view.fight.streak + 1 >= run_.content.balance.crit_streak)
        canvas.text(Words::figure(Stat::Crit, stats.crit), {card.right() - 12, card.y + 24},
                    heavy(theme::small, theme::gold, Align::Right));
    if (slot == next_ready())
        draw_prompt(canvas, run_.context.input.prompt(Action::Confirm, InputMode::Play),
                    {card.right() - 44, card.y + 56});

    const Vec2 state{card.x + 74, card.y + 56};
    if (held.ready()) {
        canvas.text(text(armed ? "fight.armed" : "fight.ready"), state, heavy(theme::small, tint));
    } else {
        draw_meter(canvas, {state.x, state.y - 6, 112, 12},
                   1 - real(held.wait) / real(std::max(stats.cooldown, held.wait)), theme::muted);
        draw_with_icon(canvas, "clock", std::to_string(std::min(held.wait, 99)), {card.right() - 12, state.y},
                       heavy(theme::small, tint, Align::Right));
    }
    const Vec2 foot{card.x + 10, card.bottom() - 23};
    draw_chips(canvas, run_.content, held, foot, card.w - 106);
    draw_with_icon(canvas, "sword", std::to_string(std::min(stats.damage + stats.true_damage, 9999)),
                   {card.right() - 12, foot.y}, cramped(heavy(theme::small, tint, Align::Right)));
}

}  // namespace sg::gauntlet
