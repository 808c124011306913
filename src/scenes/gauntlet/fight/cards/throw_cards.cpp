#include "scenes/gauntlet/fight/cards/throw_cards.hpp"

#include "scenes/gauntlet/fight/fight_layout.hpp"

namespace sg::gauntlet {
namespace {

// Draws a blow's damage, change of health and knockout coins, and skips any that does not fit. `ink`, if
// given, replaces their colours.
void draw_blow_figures(Canvas& canvas, const Blow& blow, const Form* reached, Rect area,
                       std::optional<Color> ink) {
    Vec2 left{area.x, area.centre().y};
    const auto figure = [&](std::string_view icon, const std::string& number, float size, Color color) {
        const TextStyle style = cramped(heavy(size, ink.value_or(color)));
        if (left.x + 21 + canvas.text_width(number, style) > area.right()) return;
        draw_icon(canvas, icon, left + Vec2{9, 0}, 19, style.color);
        canvas.text(number, left + Vec2{21, 0}, style);
        left.x += 26 + canvas.text_width(number, style);
    };
    const int change = blow.healed - blow.taken - blow.toll;
    const bool deals = blow.dealt > 0 || blow.outcome == Outcome::Win;
    const std::string_view hit = reached != nullptr ? icon_for(*reached) : "sword";
    if (deals)
        figure(blow.knockout ? "trophy" : hit, short_figure(blow.dealt),
               change == 0 ? theme::body : theme::small, blow.crit ? theme::gold : theme::ink);
    if (change != 0 || !deals)
        figure(blow.lethal ? "skull" : "heart",
               (change > 0 ? "+" : "") + std::to_string(std::clamp(change, -999, 999)), theme::small,
               change < 0 ? theme::harm : theme::health);
    if (blow.knockout && blow.coins > 0)
        figure("coin", "+" + std::to_string(std::min(blow.coins, 999)), theme::small, theme::gold);
}

// A long meter is given as a number, since its pips would be too thin to count.
void draw_suspicion_after(Canvas& canvas, const Blow& blow, int meter, Vec2 right) {
    const Color tint = blow.fills ? theme::harm : suspicion_tint;
    if (meter <= 4)
        draw_pips(canvas, {right.x - 44, right.y - 6, 44, 12}, meter, blow.suspicion, blow.suspicion, tint);
    else
        draw_with_icon(canvas, "eye", std::to_string(blow.suspicion), right,
                       cramped(caption(tint, Align::Right)));
}

// A trick with a catch has square corners, so that it differs by more than colour.
void draw_trick(Canvas& canvas, const RunContext& run, int trick, Rect area) {
    const bool has_catch = run.content.tricks[trick].has_catch;
    const Color tint = has_catch ? theme::harm : theme::gold;
    canvas.panel(area, {blend(theme::ground, tint, 0.24F), tint, has_catch ? 3 : area.h / 2});
    draw_fitted(canvas, run.words.trick_name(trick), area.centre(), fight_area::trick_words_width,
                cramped(heavy(theme::small, blend(tint, theme::ink, 0.6F), Align::Centre)));
}

void draw_square_chip(Canvas& canvas, const Affix& affix, const Attached& attached, Rect area) {
    const Color tint = tint_of(affix);
    canvas.panel(area, attached.timed() ? solid_panel(tint, 8) : PanelStyle{theme::ground, theme::edge, 8});
    draw_affix(canvas, affix, Rect::around(area.centre(), 22), attached.timed() ? theme::ground : tint);
}

}  // namespace

void ThrowCards::draw(Canvas& canvas, const Jump& jump, float dealt) const {
    // Until a throw has a chip, the forecasts take the chips' row too.
    const bool bare = std::ranges::all_of(
        all_throws, [&](Throw thrown) { return run_.view.hero.skills[index_of(thrown)].affixes.empty(); });
    const float pitch = bare ? 35 : 26;
    for (const Throw thrown : all_throws) {
        const int slot = index_of(thrown);
        const Rect card = fight_area::skill(slot);
        const Layer jumping(canvas, jump.of({Origin::Kind::Skill, slot}, card));
        canvas.panel(card, {.border = blend(theme::edge, theme::player, 0.4F)});
        {
            const Layer layer(canvas, {.opacity = thrown == pressed_ ? lit_.value() : 0});
            canvas.panel(card, focus_panel);
        }
        draw_title(canvas, thrown, card, dealt);
        const Layer layer(canvas, {.opacity = run_.view.fight.confiscated == thrown ? 0.25F : 1});
        Rect row{card.x + 6, card.y + (bare ? 42.0F : 39.0F), card.w - 12, pitch - 1};
        for (const Throw theirs : answers_to(run_, thrown)) {
            draw_forecast(canvas, {thrown, theirs}, row);
            row.y += pitch;
        }
        draw_affixes(canvas, thrown, jump);
    }
}

void ThrowCards::draw_title(Canvas& canvas, Throw thrown, Rect card, float dealt) const {
    const Context& ctx = run_.context;
    const float middle = card.y + 21;
    const Prompt prompt = ctx.input.prompt(throw_actions[index_of(thrown)], InputMode::Play);
    const float cap = prompt_width(canvas, prompt);
    draw_prompt(canvas, prompt, {card.x + 8 + cap / 2, middle});
    draw_gesture(canvas, thrown, {card.x + cap + 32, middle}, 32, theme::player);
    if (const auto trick = run_.view.fight.trick_of(thrown); trick && run_.view.fight.confiscated != thrown) {
        const float arrived = std::clamp(1.6F * dealt - 0.3F * real(index_of(thrown)), 0.0F, 1.0F);
        const Layer layer(canvas, {.offset = {0, -12 * (1 - arrived)}, .opacity = arrived});
        draw_trick(canvas, run_, *trick, fight_area::trick(index_of(thrown)));
        return;
    }
    canvas.text(run_.words.skill_name(index_of(thrown)), {card.x + cap + 54, middle},
                cramped(heavy(theme::body)));

    const Vec2 tag{card.right() - 10, middle};
    const Blow win = forecast_win(run_, thrown);
    const auto draw_tag = [&](std::string_view icon, std::string_view id, Color color) {
        draw_with_icon(canvas, icon, ctx.text(id), tag, cramped(heavy(theme::small, color, Align::Right)));
    };
    if (run_.view.fight.confiscated == thrown)
        draw_tag("lock", "fight.taken", theme::harm);
    else if (win.knockout && run_.view.fight.ruled_out != answers_to(run_, thrown).front())
        draw_tag("trophy", "fight.kills", theme::gold);
    else if (win.crit)
        draw_tag("flame", "origin.crit", theme::gold);
}

void ThrowCards::draw_forecast(Canvas& canvas, Exchange throws, Rect row) const {
    const Fight& fight = run_.view.fight;
    const Blow blow = forecast(run_.content, run_.view.hero, fight, throws);
    const bool ruled_out = fight.ruled_out == throws.machine;
    const Layer layer(canvas, {.opacity = ruled_out ? 0.4F : 1});
    const Color tint = color_of(blow.outcome);
    Color fill = blend(theme::ground, tint, blow.outcome == Outcome::Win ? 0.26F : 0.1F);
    std::optional<Color> ink;
    if (blow.lethal || blow.knockout) {
        fill = blow.lethal ? theme::harm : theme::gold;
        ink = theme::ground;
    }
    canvas.panel(row, solid_panel(fill, 7));
    const float middle = row.centre().y;
    draw_gesture(canvas, throws.machine, {row.x + 15, middle}, 23, ink.value_or(theme::machine));
    canvas.text(run_.context.text.in("fight.outcome", id_of(blow.outcome)), {row.x + 31, middle},
                cramped(caption(ink.value_or(blend(tint, theme::ink, 0.5F)))));
    draw_blow_figures(canvas, blow, form_reached(run_, blow), {row.x + 88, row.y, row.w - 90, row.h}, ink);
    if (fight.parts == Parts::All && !ink)
        draw_suspicion_after(canvas, blow, fight.foe.meter, {row.right() - 5, middle});
    if (ruled_out) canvas.fill(Rect::around(row.centre(), row.w - 8, 2), theme::ink);
}

void ThrowCards::draw_affixes(Canvas& canvas, Throw thrown, const Jump& jump) const {
    const HeldSkill& held = run_.view.hero.skills[index_of(thrown)];
    const Moment moment = moment_of(run_.content, run_.view.hero, &run_.view.fight, thrown);
    const std::vector<Rect> areas = fight_area::chips(held, index_of(thrown));
    for (std::size_t position = 0; position < areas.size(); ++position) {
        const Attached& attached = held.affixes[position];
        const Affix& affix = run_.content.affixes[attached.affix];
        const Rect area = areas[position];
        Transform motion =
            thrown == pressed_ ? jump.of({Origin::Kind::Affix, attached.affix}, area) : Transform{};
        if (motion.scale == 1 && !moment.has(affix.effects.front().when)) motion.opacity = 0.35F;
        const Layer layer(canvas, motion);
        if (area.w < chip_height)
            draw_square_chip(canvas, affix, attached, area);
        else
            draw_chip(canvas, run_.content, attached, {area.x, area.centre().y});
    }
}

}  // namespace sg::gauntlet
