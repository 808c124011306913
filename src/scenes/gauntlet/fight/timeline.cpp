#include "scenes/gauntlet/fight/timeline.hpp"

#include "scenes/gauntlet/fight/fight_facts.hpp"
#include "scenes/gauntlet/fight/fight_layout.hpp"

namespace sg::gauntlet {
namespace {

// Heights of the rows, from the top of a cell.
constexpr float number_row = 15;
constexpr float enemy_row = 53;
constexpr float player_row = 99;

// The sign is drawn small, left of the enemy's throw that it came before.
float throw_x(Rect cell, bool has_sign) {
    return cell.centre().x + (has_sign ? 10.0F : 0.0F);
}

void draw_past_round(Canvas& canvas, const RunContext& run, int index, Rect cell) {
    const FightRound& round = run.view.fight.history[index];
    const float middle = cell.centre().x;
    const bool feint = round.stake == Stake::Feint;
    if (index + 1 == Fight::warm_ups) {
        canvas.text(run.context.text("fight.warm_up"), {cell.right() - 8, cell.y + number_row},
                    cramped(caption(theme::muted, Align::Right)));
    } else if (index >= Fight::warm_ups) {
        canvas.text(std::to_string(index - Fight::warm_ups + 1), {middle, cell.y + number_row},
                    caption(theme::muted, Align::Centre));
    }
    if (feint) {
        canvas.panel(Rect::around({middle, cell.y + enemy_row}, cell.w - 4, 46),
                     solid_panel(blend(theme::panel, theme::draw, 0.3F), 8));
        draw_stake(canvas, Stake::Feint, {cell.x + 13, cell.y + enemy_row - 24}, 24);
    }
    if (round.sign) draw_gesture(canvas, *round.sign, {cell.x + 14, cell.y + enemy_row + 6}, 22, theme::gold);
    const float x = throw_x(cell, round.sign.has_value());
    draw_gesture(canvas, round.throws.machine, {x, cell.y + enemy_row}, 40,
                 feint ? theme::muted : theme::machine);
    draw_gesture(canvas, round.throws.player, {x, cell.y + player_row}, 36, theme::player);
    draw_icon(canvas, id_of(round.outcome), {x - 24, cell.y + player_row + 9}, 18, color_of(round.outcome));
}

void draw_history(Canvas& canvas, const RunContext& run, const fight_area::Timeline& strip, float arrived) {
    const Fight& fight = run.view.fight;
    for (int round = std::max(0, fight.seen() - strip.past_cells); round < fight.seen(); ++round) {
        const Rect cell = strip.past(round);
        // Each round has a tile, so that a sign is not read with its neighbour's throw.
        canvas.panel({cell.x + 1, cell.y + 29, cell.w - 3, cell.h - 30},
                     solid_panel(blend(theme::panel, theme::raised, 0.7F), 8));
        if (round < strip.first_shown) {
            draw_icon(canvas, "minus", {cell.centre().x, cell.y + 76}, 30, theme::edge);
            continue;
        }
        // The first warm-up, and rounds under an earlier habit, are no evidence for the habit in force.
        const float strength = round < fight.habit_since ? 0.6F : 1;
        const Layer layer(canvas, {.offset = {cell.w * (1 - arrived), 0}, .opacity = strength});
        draw_past_round(canvas, run, round, cell);
    }
    if (fight.habit_since == 1 || fight.habit_since < strip.first_shown) return;
    const Rect cell = strip.past(fight.habit_since);
    canvas.fill({cell.x - 4, cell.y, 4, cell.h}, theme::harm);
    draw_icon(canvas, "eye", {cell.x - 2, cell.y - 6}, 26, theme::harm);
}

// Draws the one figure that matters most about the stake.
void draw_stake_tag(Canvas& canvas, const RunContext& run, Stake stake, Vec2 at, bool with_icon) {
    const Balance& balance = run.content.balance;
    const StakeTerms& terms = balance.terms_of(stake);
    std::string_view icon = "sword";
    const int pierce =
        stake == Stake::Shield ? run_totals(run.content, run.view.hero, &run.view.fight)[Rule::Pierce] : 0;
    std::string tag = Words::figure(Stat::Crit, terms.dealt + pierce);
    if (stake == Stake::Plain || stake == Stake::Curse) return;
    if (stake == Stake::Heavy) {
        icon = "heart";
        tag = Words::figure(Stat::Crit, terms.taken);
    } else if (stake == Stake::Purse) {
        icon = "coin";
        tag = "+" + std::to_string(balance.purse_coins);
    } else if (stake == Stake::Mend) {
        icon = "";
        tag = run.context.text("fight.mend_tag", {{"percent", balance.mend_health}});
    }
    const TextStyle style = cramped(heavy(theme::small, tint_of(stake), Align::Centre));
    if (with_icon && !icon.empty())
        draw_with_icon(canvas, icon, tag, at, style);
    else
        canvas.text(tag, at, style);
}

// Draws how much suspicion a win adds, unless it is the usual 1.
void draw_unusual_suspicion(Canvas& canvas, int suspicion, Vec2 top) {
    if (suspicion == 0) {
        draw_icon(canvas, "eye", top, 22, theme::health);
        canvas.text("0", top + Vec2{0, 22}, cramped(heavy(theme::small, theme::health, Align::Centre)));
    }
    for (int eye = 0; suspicion > 1 && eye < suspicion; ++eye)
        draw_icon(canvas, "eye", top + Vec2{0, 19 * real(eye)}, 22, theme::harm);
}

void draw_track_cell(Canvas& canvas, const RunContext& run, int place, Rect cell) {
    const Fight& fight = run.view.fight;
    const float middle = cell.centre().x;
    if (place > 0)
        canvas.text(std::to_string(fight.round() + place), {middle, cell.y + number_row},
                    caption(theme::muted, Align::Centre));
    if (place >= std::ssize(fight.track)) {
        draw_icon(canvas, "lock", {middle, cell.y + 66}, 30, theme::edge);
        return;
    }
    const Stake stake = fight.track[place];
    const bool wide = cell.w > 90;
    draw_stake(canvas, stake, {middle, cell.y + (place == 0 ? 37.0F : 49.0F)}, place == 0 ? 64 : 38);
    if (fight.parts == Parts::All)
        draw_unusual_suspicion(canvas, run.content.balance.terms_of(stake).suspicion,
                               {cell.right() - 16, cell.y + 36});
    if (wide)
        draw_fitted(canvas, run.words.stake_name(stake), {middle, cell.y + 85}, cell.w - 4,
                    place == 0 ? heavy(theme::body, theme::ink, Align::Centre)
                               : cramped(caption(theme::ink, Align::Centre)));
    draw_stake_tag(canvas, run, stake, {middle, cell.y + (wide ? 111.0F : 96.0F)}, wide);
}

void draw_this_round(Canvas& canvas, const RunContext& run, Rect now) {
    const Fight& fight = run.view.fight;
    const Color tint = fight.track.empty() ? theme::muted : tint_of(fight.stake());
    canvas.panel(now, {blend(theme::panel, tint, 0.14F), tint, theme::radius, tint.faded(0.35F)});
    const Rect cell{now.x + 6, now.y + 4, fight.track.empty() ? now.w - 12 : 80, now.h - 8};
    canvas.text(std::to_string(fight.round()), {cell.centre().x, cell.y + number_row},
                heavy(theme::small, theme::ink, Align::Centre));

    const std::optional<Throw> sign = fight.prophecy ? fight.prophecy : fight.sign;
    if (sign) draw_gesture(canvas, *sign, {cell.x + 14, cell.y + enemy_row + 4}, 24, theme::gold);
    const Vec2 at{throw_x(cell, sign.has_value()), cell.y + enemy_row};
    const std::optional<Throw> next =
        fight.exposed && has_rule(run, Rule::Foretell)
            ? habit_says(run.content, fight, fight.suspects[*fight.exposed].habit)
            : std::nullopt;
    if (!next) {
        canvas.text("?", at, heavy(theme::heading, theme::machine, Align::Centre));
        return;
    }
    canvas.panel(Rect::around(at, 52), {theme::ground, theme::gold, 10});
    draw_gesture(canvas, thrown_at(fight.stake(), *next), at, 42, theme::machine);
}

}  // namespace

void draw_timeline(Canvas& canvas, const RunContext& run, float arrived) {
    const fight_area::Timeline strip(run);
    const Catalogue& text = run.context.text;
    const Rect whole = strip.whole;
    canvas.panel(whole, {});
    // The labels stay beside the oldest round, so that they are read with it.
    const int oldest = std::max(0, run.view.fight.seen() - strip.past_cells);
    const Vec2 label{strip.past(oldest).x - 10, whole.y + 4};
    canvas.text(text("fight.it"), label + Vec2{0, enemy_row},
                cramped(heavy(theme::small, theme::machine, Align::Right)));
    canvas.text(text("duel.you"), label + Vec2{0, player_row},
                cramped(heavy(theme::small, theme::player, Align::Right)));
    draw_history(canvas, run, strip, arrived);
    if (run.view.phase != Phase::Fight) return;

    const Layer layer(canvas, {.opacity = arrived});
    draw_this_round(canvas, run, strip.now);
    for (int place = 0; place < strip.places; ++place) {
        const Layer slide(canvas, {.offset = {40 * (1 - arrived), 0}});
        draw_track_cell(canvas, run, place, strip.stake(place));
    }
}

}  // namespace sg::gauntlet
