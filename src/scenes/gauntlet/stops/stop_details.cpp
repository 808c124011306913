#include "scenes/gauntlet/stops/stop_details.hpp"

#include "core/gauntlet/fight/forecast.hpp"
#include "scenes/gauntlet/fight/fight_art.hpp"

namespace sg::gauntlet {
namespace {

constexpr Rect stop_card{24, 496, 1232, 164};
constexpr float stop_text_left = stop_card.x + 160;
constexpr float habits_left = 664;
constexpr float stop_text_width = habits_left - stop_text_left - 20;

// Draws each bar of stakes on a plate of its own. Returns the stake under the pointer.
std::optional<Stake> draw_rhythm(Canvas& canvas, const Enemy& enemy, Vec2 left, Vec2 pointer) {
    float cells = 0;
    for (const std::vector<Stake>& bar : enemy.rhythm) cells += real(bar.size()) + 0.3F;
    const float pitch = std::min(42.0F, stop_text_width / cells);
    std::optional<Stake> pointed;
    for (const std::vector<Stake>& bar : enemy.rhythm) {
        canvas.panel({left.x, left.y - 21, pitch * real(bar.size()), 42}, {theme::ground, theme::raised, 10});
        for (const Stake stake : bar) {
            const Rect cell{left.x, left.y - 21, pitch, 42};
            if (cell.contains(pointer)) pointed = stake;
            draw_stake(canvas, stake, cell.centre(), pitch - 10);
            left.x += pitch;
        }
        left.x += pitch * 0.3F;
    }
    return pointed;
}

void draw_family(Canvas& canvas, const RunContext& run, const Enemy& enemy) {
    std::vector<std::string> lines;
    int unmet = 0;
    for (const int habit : enemy.forms.front().family) {
        if (run.progress.entry_for(enemy.id).habits.contains(run.content.habits[habit].id))
            lines.push_back(run.words.habit(habit));
        else
            unmet += 1;
    }
    const std::size_t met = lines.size();
    if (unmet > 0)
        lines.push_back(
            run.context.text(met > 0 ? "map.habits_unmet" : "map.family_unmet", {{"count", unmet}}));
    const float width = stop_card.right() - habits_left - 12;
    const float pitch = (stop_card.h - 16) / real(std::max<std::size_t>(3, lines.size()));
    Rect row{habits_left, stop_card.centre().y - pitch * real(lines.size()) / 2 + 1, width, pitch - 3};
    for (std::size_t line = 0; line < lines.size(); ++line, row.y += pitch) {
        const bool known = line < met;
        canvas.panel(row, solid_panel(known ? theme::raised : theme::ground, 7));
        draw_icon(canvas, known ? "eye" : "lock", {row.x + 18, row.centre().y}, 18,
                  known ? theme::gold : theme::unchosen);
        draw_fitted(canvas, lines[line], {row.x + 36, row.centre().y}, width - 40,
                    cramped(caption(known ? theme::ink : theme::muted)));
    }
}

void draw_foe_details(Canvas& canvas, const RunContext& run, const Node& node, int floor, Vec2 pointer) {
    const RunView& view = run.view;
    const Enemy& enemy = run.content.enemies[node.enemy];
    const Foe foe = foe_at(run.content, node, floor, view.setup.tier);
    const Catalogue& text = run.context.text;
    const Rect middle{stop_text_left, stop_card.y + 50, stop_text_width, 56};
    // A first run has not met stakes or the call yet, and its early enemies have less health.
    if (view.setup.lessons && view.tally[Measure::Fights] < 2 && node.stop == Stop::Fight) {
        draw_paragraph(canvas, text("map.about.lesson"), {middle.x, middle.y + 8, 1000, 90}, plain());
        return;
    }
    draw_family(canvas, run, enemy);
    if (const auto stake = draw_rhythm(canvas, enemy, {stop_text_left, stop_card.bottom() - 32}, pointer)) {
        draw_paragraph(canvas, run.words.about_stake(*stake, node.enemy), middle, caption(theme::gold));
        return;
    }
    draw_fitted(
        canvas,
        text("map.figures", {{"health", foe.health},
                             {"armour", foe.armour},
                             {"damage", enemy_blow(run.content, {.foe = foe, .difficulty = view.difficulty},
                                                   Stake::Plain)}}),
        {middle.x, middle.y + 14}, middle.w, cramped(caption(theme::ink)));
    draw_fitted(canvas, text.in("map.about", id_of(node.stop)), {middle.x, middle.y + 42}, middle.w,
                cramped(caption()));
}

}  // namespace

void draw_stop_details(Canvas& canvas, const RunContext& run, const Node& node, int floor, Vec2 pointer) {
    const Catalogue& text = run.context.text;
    const Color tint = tint_of(node.stop);
    const Rect picture = Rect::around({stop_card.x + 80, stop_card.centre().y}, 140);
    canvas.panel(stop_card, {.border = tint});
    const std::string name = node.has_enemy() ? run.words.enemy_name(node.enemy) : "";
    draw_with_icon(canvas, icon_for(node.stop), text.in("map.stop", id_of(node.stop), {{"name", name}}),
                   {stop_text_left, stop_card.y + 30}, cramped(heavy(theme::large, tint)));
    if (node.has_enemy()) {
        draw_enemy(canvas, run.content.enemies[node.enemy], Mood::Smug, picture);
        draw_foe_details(canvas, run, node, floor, pointer);
        return;
    }
    canvas.sprite(std::string("gauntlet/").append(node.stop == Stop::Vault ? "loot" : id_of(node.stop)),
                  picture, {});
    draw_paragraph(canvas, text.in("map.about", id_of(node.stop)),
                   {stop_text_left, stop_card.y + 58, 1000, 90}, plain());
}

void draw_boss_poster(Canvas& canvas, const RunContext& run, int boss, bool focused) {
    const Enemy& enemy = run.content.enemies[boss];
    const Catalogue& text = run.context.text;
    const Color tint = tint_of(Stop::Boss);
    const float middle = boss_poster.centre().x;
    canvas.panel(boss_poster,
                 focused ? focus_panel : PanelStyle{theme::panel, tint, theme::radius, tint.faded(0.25F)});
    canvas.glow(boss_portrait.grown(40), tint.faded(0.3F));
    draw_with_icon(canvas, icon_for(Stop::Boss), text("map.boss"), {middle, boss_poster.y + 22},
                   cramped(heavy(theme::small, tint, Align::Centre)));
    draw_enemy(canvas, enemy, focused ? Mood::Smug : Mood::Locked, boss_portrait);
    draw_fitted(canvas, run.words.enemy_name(boss), {middle, boss_poster.y + 210}, boss_poster.w - 24,
                heavy(theme::large, theme::ink, Align::Centre));
    std::string rule = run.words.effects(enemy.forms.front().effects);
    const auto phases = static_cast<int>(std::ranges::count(enemy.forms, true, &Form::transforms));
    if (rule.empty()) rule = text(phases > 1 ? "map.phases" : "map.no_rule", {{"count", phases}});
    const Rect plate{boss_poster.x + 10, boss_poster.y + 236, boss_poster.w - 20, 162};
    canvas.panel(plate, solid_panel(theme::ground, 10));
    canvas.text(text("map.rule"), {middle, plate.y + 18}, cramped(caption(theme::muted, Align::Centre)));
    const Rect room{plate.x + 8, plate.y + 32, plate.w - 16, plate.h - 36};
    constexpr TextStyle bold = cramped(heavy(theme::body, theme::gold, Align::Centre));
    const bool brief = wrapped(canvas, rule, room.w, bold).size() <= 3;
    draw_paragraph(canvas, rule, room, brief ? bold : caption(theme::gold, Align::Centre));
}

}  // namespace sg::gauntlet
