#include "scenes/gauntlet/fight/throw_cards.hpp"

namespace sg::gauntlet {
namespace {

constexpr std::array card_actions{Action::Choice1, Action::Choice2, Action::Choice3};

std::string short_figure(int number) {
    return number < 10'000 ? std::to_string(number) : std::to_string(std::min(number / 1000, 999)) + "k";
}

}  // namespace

Rect ThrowCards::area_of(Throw thrown) {
    return {24 + 416 * real(index_of(thrown)), 520, 400, 146};
}

std::optional<Throw> ThrowCards::handle(const Input& input) {
    if (input.action == Action::Point || input.is_press()) hovered_.reset();
    for (const Throw thrown : all_throws) {
        const bool under_pointer = area_of(thrown).contains(input.pointer);
        if (under_pointer) hovered_ = thrown;
        const bool clicked = under_pointer && input.action == Action::Click;
        if (!clicked && input.action != card_actions[index_of(thrown)]) continue;
        pressed_ = thrown;
        lit_.jump_to(1);
        return thrown;
    }
    return std::nullopt;
}

void ThrowCards::draw(Canvas& canvas) const {
    // Until a throw has a chip, the forecasts take the chips' row too.
    const bool bare = std::ranges::all_of(
        all_throws, [&](Throw thrown) { return run_.view.hero.skills[index_of(thrown)].affixes.empty(); });
    for (const Throw thrown : all_throws) {
        const float lit = thrown == pressed_ ? lit_.value() : 0;
        const Rect card = area_of(thrown).moved({0, 4 * lit});
        canvas.panel(card, {.border = thrown == hovered_ ? theme::player : theme::edge});
        {
            const Layer layer(canvas, {.opacity = lit});
            canvas.panel(card, focus_panel);
        }
        draw_title(canvas, thrown, card);
        // The columns are the enemy throw that loses, ties and wins.
        for (int column = 0; column < 3; ++column)
            draw_forecast(canvas, {thrown, shifted(thrown, column - 1)},
                          {card.x + 10 + 128 * real(column), card.y + 48, 124, bare ? 88.0F : 54.0F});
        const HeldSkill& held = run_.view.hero.skills[index_of(thrown)];
        const Vec2 foot{card.x + 10, card.bottom() - 23};
        draw_chips(canvas, run_.content, held, foot, card.w - 20,
                   moment_of(run_.view.hero, run_.view.fight, thrown));
    }
}

void ThrowCards::draw_title(Canvas& canvas, Throw thrown, Rect card) const {
    const Context& ctx = run_.context;
    const float middle = card.y + 26;
    draw_prompt(canvas, ctx.input.prompt(card_actions[index_of(thrown)], InputMode::Play),
                {card.x + 28, middle});
    draw_gesture(canvas, thrown, {card.x + 72, middle}, 38, theme::player);
    canvas.text(run_.words.skill_name(index_of(thrown)), {card.x + 98, middle}, heavy(theme::body + 2));

    const Blow win = forecast(run_.content, run_.view.hero, run_.view.fight, {thrown, shifted(thrown, -1)});
    const Vec2 tag{card.right() - 14, middle};
    const Moment moment = moment_of(run_.view.hero, run_.view.fight, thrown);
    const int crit = profile_of(run_.content, run_.view.hero.skills[index_of(thrown)], moment).stats.crit;
    if (win.crit)
        draw_with_icon(canvas, "flame",
                       ctx.text(win.recharging ? "fight.crit_tired" : "fight.crit_ready",
                                {{"times", Words::figure(Stat::Crit, crit)}}),
                       tag, heavy(theme::small, theme::gold, Align::Right));
    else if (win.recharging)
        draw_with_icon(canvas, "clock", ctx.text("fight.tired"), tag, caption(theme::draw, Align::Right));
}

void ThrowCards::draw_forecast(Canvas& canvas, Exchange throws, Rect cell) const {
    const Blow blow = forecast(run_.content, run_.view.hero, run_.view.fight, throws);
    const bool ruled_out = run_.view.fight.ruled_out == throws.machine;
    const Layer layer(canvas, {.opacity = ruled_out ? 0.3F : 1});
    const Color tint = color_of(blow.outcome);
    canvas.panel(cell, solid_panel(blend(theme::ground, tint, 0.16F), 8));
    if (cell.h > 60) {
        canvas.text(run_.context.text.in("outcome", id_of(blow.outcome)), {cell.centre().x, cell.y + 20},
                    heavy(theme::small, blend(tint, theme::ink, 0.35F), Align::Centre));
        cell = {cell.x, cell.bottom() - 54, cell.w, 54};
    }
    draw_gesture(canvas, throws.machine, {cell.x + 22, cell.centre().y}, 32, theme::machine);

    const int change = blow.healed - blow.taken - blow.toll;
    const bool deals = blow.dealt > 0 || blow.outcome == Outcome::Win;
    const bool hurts = change != 0 || blow.outcome == Outcome::Loss;
    const float apart = deals && hurts ? 12 : 0;
    const float size = deals && hurts ? theme::small : theme::body;
    const Vec2 at{cell.x + 82, cell.centre().y};
    if (deals)
        draw_with_icon(canvas, "sword", short_figure(blow.dealt), at - Vec2{0, apart},
                       cramped(heavy(blow.dealt > 999 ? theme::small : size,
                                     blow.crit ? theme::gold : theme::ink, Align::Centre)));
    if (hurts)
        draw_with_icon(canvas, "heart", (change > 0 ? "+" : "") + std::to_string(std::max(change, -999)),
                       at + Vec2{0, apart},
                       heavy(size, change < 0 ? theme::harm : theme::health, Align::Centre));
    if (!deals && !hurts) draw_icon(canvas, "draw", at, 22, tint);
    if (ruled_out) canvas.fill(Rect::around(cell.centre(), cell.w - 8, 4), theme::ink);
}

}  // namespace sg::gauntlet
