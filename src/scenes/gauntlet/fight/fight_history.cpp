#include "scenes/gauntlet/fight/fight_history.hpp"

namespace sg::gauntlet {
namespace {

constexpr int history_length = 8;
constexpr Rect history_area{300, 356, 664, 88};
constexpr float history_pitch = 68;
constexpr float enemy_row = history_area.y + 24;
constexpr float player_row = history_area.y + 64;

float column_x(float column) {
    return history_area.x + 86 + history_pitch * column;
}

// A sign is drawn left of the enemy's throw that followed it. The Oracle's prophecy is drawn as an eye.
void draw_past_round(Canvas& canvas, const FightRound& round, float x, bool prophetic) {
    if (round.feint)
        canvas.panel(Rect::around({x, enemy_row}, history_pitch - 4, 38),
                     solid_panel(blend(theme::panel, theme::draw, 0.3F), 8));
    draw_gesture(canvas, round.throws.machine, {x + 10, enemy_row}, 34,
                 round.feint ? theme::muted : theme::machine);
    draw_gesture(canvas, round.throws.player, {x + 10, player_row}, 34, theme::player);
    draw_icon(canvas, id_of(round.outcome), {x - 18, player_row}, 18, color_of(round.outcome));
    if (round.feint)
        draw_icon(canvas, "mask", {x - 18, enemy_row}, 22, theme::draw);
    else if (round.sign && prophetic)
        draw_icon(canvas, "eye", {x - 18, enemy_row}, 22, theme::gold);
    else if (round.sign)
        draw_gesture(canvas, *round.sign, {x - 19, enemy_row}, 24, theme::gold);
}

}  // namespace

void draw_history(Canvas& canvas, const RunContext& run, float arrived) {
    const Fight& fight = run.view.fight;
    const Catalogue& text = run.context.text;
    const int played = static_cast<int>(fight.rounds.size());
    const int first = std::max(0, played - history_length);
    const float slide = first > 0 ? 1 - arrived : 0;
    canvas.panel(history_area, {});
    canvas.text(text("fight.it"), {history_area.x + 10, enemy_row}, heavy(theme::small, theme::machine));
    canvas.text(text("duel.you"), {history_area.x + 10, player_row}, heavy(theme::small, theme::player));
    for (int column = 0; column <= history_length; ++column)
        canvas.fill({column_x(real(column) - 0.5F), history_area.y + 8, 1, history_area.h - 16},
                    theme::raised);
    for (int index = first; index < played; ++index) {
        const Layer layer(canvas, {.opacity = index + 1 == played ? arrived : 1});
        draw_past_round(canvas, fight.rounds[index], column_x(real(index - first) + slide),
                        run.content.enemies[fight.foe.enemy].is_oracle());
    }
    // Marks the round where the enemy was wounded and changed its habit.
    const auto wounded = std::ranges::find(fight.rounds, true, &FightRound::wounded) - fight.rounds.begin();
    if (run.content.enemies[fight.foe.enemy].wounded_habit && fight.foe.wounded() && wounded >= first)
        canvas.fill({column_x(real(wounded - first) - 0.5F) - 2, history_area.y + 4, 4, history_area.h - 8},
                    theme::harm);
    if (run.view.phase != Phase::Fight) return;
    const float next = column_x(real(played - first));
    const Layer layer(canvas, {.opacity = arrived});
    canvas.text("?", {next + 10, enemy_row}, heavy(theme::large, theme::machine, Align::Centre));
    if (fight.sign) draw_gesture(canvas, *fight.sign, {next - 19, enemy_row}, 24, theme::gold);
}

}  // namespace sg::gauntlet
