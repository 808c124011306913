#include "scenes/gauntlet/bestiary_scene.hpp"

#include "scenes/gauntlet/art.hpp"

namespace sg::gauntlet {
namespace {

constexpr int tiles_across = 6;
constexpr int tiles_a_page = 18;

Rect enemy_tile(int enemy) {
    const int row = enemy % tiles_a_page / tiles_across;
    return {theme::margin + 128 * real(enemy % tiles_across), 120 + 176 * real(row), 120, 168};
}

}  // namespace

BestiaryScene::BestiaryScene(const Context& ctx, const LiveGauntlet& live)
    : Screen(ctx), live_(live), content_(live.content()), words_(ctx.text, content_) {}

BestiaryEntry BestiaryScene::bestiary_entry(int enemy) const {
    return live_.progress().entry_for(content_.enemies[enemy].id);
}

Range BestiaryScene::page() const {
    const int first = focus_ - focus_ % tiles_a_page;
    return {first, std::min(first + tiles_a_page, static_cast<int>(content_.enemies.size())) - 1};
}

void BestiaryScene::handle(const Input& input) {
    const int before = focus_;
    const int by = input.along(Action::Left, Action::Right) +
                   tiles_across * (input.along(Action::Up, Action::Down) +
                                   input.along(Action::ScrollUp, Action::ScrollDown));
    if (focus_ + by >= 0) focus_ = std::min(focus_ + by, static_cast<int>(content_.enemies.size()) - 1);
    for (int enemy = page().low; enemy <= page().high; ++enemy)
        if (enemy_tile(enemy).contains(input.pointer)) focus_ = enemy;
    if (focus_ != before) context.audio.play(Sound::Move);
    if (input.action == Action::Back) context.go_back();
}

void BestiaryScene::draw(Canvas& canvas) const {
    draw_heading(canvas, context.text("menu.bestiary"));
    draw_with_icon(canvas, "book", habits_known(context.text, content_, live_.progress()), {808, 62},
                   plain(theme::gold, Align::Right));
    for (int enemy = page().low; enemy <= page().high; ++enemy) {
        const Rect tile = enemy_tile(enemy);
        const BestiaryEntry seen = bestiary_entry(enemy);
        const Vec2 foot{tile.centre().x, tile.bottom() - 26};
        canvas.panel(tile, enemy == focus_ ? focus_panel : PanelStyle{});
        draw_enemy(canvas, content_.enemies[enemy], Mood::Locked,
                   Rect::around(tile.centre() - Vec2{0, 16}, 112), seen.met > 0 ? theme::white : silhouette);
        if (seen.habit_known)
            draw_icon(canvas, "book", foot, 26, theme::gold);
        else
            canvas.text("?", foot,
                        heavy(theme::body, seen.met > 0 ? theme::ink : theme::edge, Align::Centre));
    }
    draw_entry(canvas);
}

void BestiaryScene::draw_entry(Canvas& canvas) const {
    constexpr Rect card{832, 40, 400, 600};
    const Catalogue& text = context.text;
    const Enemy& enemy = content_.enemies[focus_];
    const BestiaryEntry seen = bestiary_entry(focus_);
    const float middle = card.centre().x;
    canvas.panel(card, {.border = theme::machine});
    draw_enemy(canvas, enemy, seen.habit_known ? Mood::Rattled : Mood::Smug,
               Rect::around({middle, card.y + 150}, 260), seen.met > 0 ? theme::white : silhouette);
    canvas.text(seen.met > 0 ? words_.enemy_name(focus_) : text("bestiary.stranger"), {middle, card.y + 306},
                heavy(theme::large + 6, theme::machine, Align::Centre));
    if (seen.met == 0) return;
    canvas.text(text("bestiary.record", {{"met", seen.met}, {"beaten", seen.beaten}}), {middle, card.y + 346},
                caption(theme::muted, Align::Centre));
    const std::string habit = seen.habit_known
                                  ? words_.habit(focus_)
                                  : text("fight.habit_unknown", {{"count", content_.balance.wins_to_learn}});
    draw_paragraph(canvas, habit, {card.x + 20, card.y + 372, card.w - 40, 112},
                   plain(seen.habit_known ? theme::gold : theme::muted, Align::Centre));
    canvas.text(text("bestiary.figures", {{"armour", enemy.armour}, {"cunning", enemy.cunning}}),
                {middle, card.y + 514}, caption(theme::ink, Align::Centre));
    if (enemy.inflicts)
        canvas.text(text("bestiary.inflicts", {{"affix", words_.affix_name(enemy.inflicts->affix)}}),
                    {middle, card.y + 552}, caption(theme::harm, Align::Centre));
}

}  // namespace sg::gauntlet
