#include "scenes/gauntlet/build_scene.hpp"

#include "scenes/gauntlet/choices.hpp"

namespace sg::gauntlet {
namespace {

constexpr Rect build_sheet{440, 20, 816, 640};
constexpr int items_a_row = 7;

// Draws a name and, beside it, what the thing does.
void draw_sheet_line(Canvas& canvas, Rect row, const std::string& name, Color color,
                     const std::string& words) {
    draw_fitted(canvas, name, {row.x, row.centre().y}, 170, heavy(theme::small + 2, color));
    draw_paragraph(canvas, words, {row.x + 180, row.y, row.w - 180, row.h}, caption(theme::ink));
}

}  // namespace

std::vector<Rect> BuildScene::areas() const {
    std::vector<Rect> places;
    for (int row = 0; row <= tier_focus(); ++row) places.push_back({24, 100 + 54 * real(row), 400, 50});
    const float top = places.back().bottom() + 14;
    for (int item = 0; item <= std::ssize(run_.view.hero.relics); ++item) {
        const int row = item / items_a_row;
        places.push_back({24 + 57.5F * real(item % items_a_row), top + 58 * real(row), 55, 55});
    }
    return places;
}

void BuildScene::handle(const Input& input) {
    const std::vector<Rect> places = areas();
    focus_ = std::min(focus_, static_cast<int>(places.size()) - 1);
    steer(context, input, places, focus_);
    if (input.action == Action::Back || input.action == Action::NextTab || input.action == Action::Pause)
        context.go_back();
}

TouchNeeds BuildScene::touch_needs() const {
    return {.close_up = build_sheet};
}

void BuildScene::draw(Canvas& canvas) const {
    const std::vector<Rect> places = areas();
    const int focus =
        std::min(focus_, static_cast<int>(places.size()) - 1);  // the overlay can take a relic away
    canvas.text(context.text("build.heading"), {28, 54}, neon(theme::heading, theme::player, Align::Left));
    draw_index(canvas, places, focus);
    canvas.panel(build_sheet, {});
    if (focus < tier_focus())
        draw_skill_sheet(canvas, run_.view.hero.skills[focus]);
    else if (focus == tier_focus())
        draw_tier_sheet(canvas);
    else
        draw_item_sheet(canvas, focus - tier_focus() - 1);
}

void BuildScene::draw_item(Canvas& canvas, int item, Vec2 centre, float size) const {
    const Hero& hero = run_.view.hero;
    if (item == 0)
        draw_glove(canvas, run_.content.gloves[hero.glove], centre, size);
    else
        draw_relic(canvas, run_.content.relics[hero.relics[item - 1]], centre, size);
}

void BuildScene::draw_index(Canvas& canvas, std::span<const Rect> places, int focus) const {
    for (int index = 0; index < std::ssize(places); ++index) {
        const Rect area = places[index];
        const Vec2 icon{area.x + 30, area.centre().y};
        canvas.panel(area, index == focus ? focus_panel : PanelStyle{});
        if (index > tier_focus()) {
            draw_item(canvas, index - tier_focus() - 1, area.centre(), 50);
        } else if (index == tier_focus()) {
            draw_icon(canvas, "flag", icon, 30, theme::draw);
            canvas.text(context.text("build.tier"), icon + Vec2{28, 0}, heavy(theme::body));
        } else {
            const HeldSkill& held = run_.view.hero.skills[index];
            draw_skill(canvas, run_.content, held.skill, icon, 36,
                       held.is_special() ? theme::gold : theme::player);
            draw_fitted(canvas, run_.words.skill_name(held.skill), icon + Vec2{28, 0}, 124,
                        heavy(theme::body));
            draw_chips(canvas, run_.content, held, icon + Vec2{156, 0}, area.w - 194);
        }
    }
}

void BuildScene::draw_skill_sheet(Canvas& canvas, const HeldSkill& held) const {
    const Hero& hero = run_.view.hero;
    const Stats stats = stats_of(run_.content, hero, held, moment_of(run_.content, hero, nullptr));
    std::vector<std::pair<std::string, std::string>> figures{
        {context.text("build.level"), std::to_string(held.level)}};
    for (const Stat stat : all_stats)
        if (stat != Stat::Cooldown || held.is_special())
            figures.emplace_back(run_.words.stat_name(stat), Words::figure(stat, stats[stat]));
    const float pitch = (build_sheet.w - 24) / real(figures.size());
    Rect tile{build_sheet.x + 16, build_sheet.y + 14, pitch - 8, 70};
    for (const auto& [label, figure] : figures) {
        canvas.panel(tile, solid_panel(theme::ground, 10));
        canvas.text(label, tile.centre() - Vec2{0, 18}, cramped(caption(theme::muted, Align::Centre)));
        canvas.text(figure, tile.centre() + Vec2{0, 14},
                    cramped(heavy(theme::large, theme::ink, Align::Centre)));
        tile.x += pitch;
    }
    Rect row{build_sheet.x + 16, build_sheet.y + 86, build_sheet.w - 32, 54};
    const std::string about = run_.words.about_skill(held.skill);
    draw_paragraph(canvas, about, row, caption(theme::player, Align::Centre));
    row.y += about.empty() ? 8 : row.h;
    if (held.affixes.empty()) {
        draw_skill(canvas, run_.content, held.skill, build_sheet.centre(), 160, theme::edge);
        canvas.text(context.text("build.bare"), build_sheet.centre() + Vec2{0, 124},
                    plain(theme::muted, Align::Centre));
        return;
    }
    row.h = std::min(84.0F, (build_sheet.bottom() - 4 - row.y) / real(held.affixes.size()));
    for (const Attached& attached : held.affixes) {
        canvas.fill({row.x, row.y, row.w, 1}, theme::raised);
        draw_chip(canvas, run_.content, attached, {row.x, row.centre().y});
        draw_sheet_line(
            canvas, {row.x + 68, row.y, row.w - 68, row.h}, run_.words.affix_name(attached.affix),
            tint_of(run_.content.affixes[attached.affix]),
            attached.timed() ? run_.words.describe(attached) : run_.words.effects(attached.affix));
        row.y += row.h;
    }
}

void BuildScene::draw_tier_sheet(Canvas& canvas) const {
    const int top = run_.view.hero.tier;
    if (top == 0) {
        draw_icon(canvas, "flag", build_sheet.centre() - Vec2{0, 40}, 160, theme::edge);
        canvas.text(context.text("build.base_tier"), build_sheet.centre() + Vec2{0, 84},
                    plain(theme::muted, Align::Centre));
        return;
    }
    EnemyBonus bonus;
    Rect row{build_sheet.x + 24, build_sheet.y + 56, build_sheet.w - 48,
             std::min(84.0F, (build_sheet.h - 64) / real(top))};
    for (int tier = 1; tier <= top; ++tier) {
        const Tier& entry = run_.content.tiers[tier];
        bonus.health += entry.bonus.health;
        bonus.damage += entry.bonus.damage;
        canvas.fill({row.x, row.y, row.w, 1}, theme::raised);
        draw_sheet_line(canvas, row, run_.words.tier_name(tier), theme::draw,
                        run_.words.effects(entry.effects));
        row.y += row.h;
    }
    canvas.text(context.text("build.tier_bonus", {{"health", bonus.health}, {"damage", bonus.damage}}),
                {build_sheet.centre().x, build_sheet.y + 30}, caption(theme::muted, Align::Centre));
}

// Lists the row of items that has the focus.
void BuildScene::draw_item_sheet(Canvas& canvas, int focused) const {
    const Hero& hero = run_.view.hero;
    const int first = focused - focused % items_a_row;
    Rect row{build_sheet.x + 8, build_sheet.y + 8, build_sheet.w - 16, (build_sheet.h - 16) / items_a_row};
    for (int item = first; item < first + items_a_row && item <= std::ssize(hero.relics); ++item) {
        if (item == focused) canvas.panel(row, {theme::raised, theme::player, 10});
        draw_item(canvas, item, {row.x + 46, row.centre().y}, 76);
        const Rect line{row.x + 94, row.y, row.w - 102, row.h};
        if (item == 0) {
            const std::string words = run_.words.effects(run_.content.gloves[hero.glove].effects);
            draw_sheet_line(canvas, line, run_.words.glove_name(hero.glove), theme::player,
                            words.empty() ? context.text("build.plain_glove") : words);
        } else {
            const int index = hero.relics[item - 1];
            const Relic& relic = run_.content.relics[index];
            draw_sheet_line(canvas, line, run_.words.relic_name(index), tint_of(relic.rarity),
                            run_.words.effects(relic.effects));
        }
        row.y += row.h;
    }
    // Empty sockets show that there is room for more.
    for (int item = static_cast<int>(hero.relics.size()) + 1; item < first + items_a_row; ++item) {
        canvas.panel(Rect::around({row.x + 46, row.centre().y}, 64), {theme::ground, theme::raised, 32});
        canvas.panel({row.x + 94, row.centre().y - 14, row.w - 118, 28},
                     solid_panel(theme::ground.faded(0.5F), 14));
        row.y += row.h;
    }
}

}  // namespace sg::gauntlet
