#include "scenes/gauntlet/lobby_scene.hpp"

#include "scenes/widgets/charts.hpp"
#include "scenes/widgets/labels.hpp"
#include "text/locale.hpp"

namespace sg::gauntlet {

LobbyScene::LobbyScene(const Context& cabinet)
    : Screen(cabinet), menu_(cabinet, {theme::margin, 216, 520, 56}, {}) {
    context.session.set_mode(Mode::Gauntlet);
    live().leave();
    menu_.set_items(items());
}

std::vector<MenuItem> LobbyScene::items() {
    Navigator& navigator = context.navigator;
    const auto begin_if = [this](bool started) {
        started ? context.navigator.go({Place::Gauntlet}) : context.audio.play("deny");
    };
    const MenuItem bestiary{"menu.bestiary", "book", [&navigator] { navigator.open({Place::Bestiary}); }};
    if (live().in_progress()) return {{"lobby.continue", "play", [=] { begin_if(true); }}, bestiary};
    if (!live().fault().empty())
        return {{"menu.title", "home", [&navigator] { navigator.go({Place::Title}); }}};
    const bool daily_done = live().progress().last_daily_day >= live().today();
    return {{"lobby.new", "play", [=, this] { begin_if(live().start_fresh(tier_)); }},
            tier_item(),
            {daily_done ? "lobby.daily_done" : "lobby.daily", "calendar",
             [=, this] { begin_if(live().start_daily()); }},
            {"lobby.seeded", "seed", [this] { context.navigator.open({Place::SeedEntry, tier_}); }},
            bestiary};
}

MenuItem LobbyScene::tier_item() {
    const int tiers = static_cast<int>(live().content().balance.tiers.size());
    const int open = live().top_tier() + 1;
    return {
        .label_id = "lobby.tier",
        .value = [=,
                  this] { return context.text("lobby.tier_of", {{"number", tier_ + 1}, {"count", tiers}}); },
        .adjust = [=, this](int by) { tier_ = (tier_ + by + open) % open; }};
}

void LobbyScene::handle(const Input& input) {
    if (input.action == Action::Back)
        context.go_back();
    else
        menu_.handle(input);
}

std::string LobbyScene::footnote() const {
    const Catalogue& text = context.text;
    if (live().in_progress()) {
        const RunView& view = live().view();
        const int floor = static_cast<int>(view.path.size()) + (view.phase == Phase::Map ? 1 : 0);
        return text("lobby.waiting",
                    {{"place", text("gauntlet.place", {{"act", view.act + 1}, {"floor", floor}})},
                     {"health", view.hero.health}});
    }
    if (!live().fault().empty()) return text("notice.gauntlet_faulty", {{"cause", live().fault()}});
    if (tier_ == 0) return text(live().top_tier() == 0 ? "lobby.tier_locked" : "lobby.tier_base");
    const Toughening& tier = live().content().balance.tiers[tier_];
    return text("lobby.tier_about",
                {{"health", tier.health}, {"damage", tier.damage}, {"score", 25 * tier_}});
}

void LobbyScene::draw(Canvas& canvas) const {
    draw_heading(canvas, context.text("menu.gauntlet"));
    draw_paragraph(canvas, context.text("lobby.about"), {theme::margin, 100, 520, 100}, plain());
    menu_.draw(canvas);
    const float below = live().in_progress() || !live().fault().empty() ? 350 : 540;
    draw_paragraph(canvas, footnote(), {theme::margin, below, 520, live().fault().empty() ? 90.0F : 280.0F},
                   caption());
    draw_scores(canvas);
}

void LobbyScene::draw_scores(Canvas& canvas) const {
    const Catalogue& text = context.text;
    const Progress& progress = live().progress();
    const Rect inside = draw_card(canvas, {608, 40, 624, 610}, text("lobby.scores"));
    if (progress.high_scores.empty()) {
        canvas.sprite("gauntlet/trophy", Rect::around(inside.centre() - Vec2{0, 50}, 300), {});
        canvas.text(text("lobby.no_scores"), inside.centre() + Vec2{0, 150},
                    plain(theme::muted, Align::Centre));
        return;
    }
    canvas.text(text("lobby.totals", {{"wins", progress.wins}, {"count", progress.runs}}),
                {inside.right(), 70}, caption(theme::muted, Align::Right));
    for (int index = 0; index < Progress::table_size; ++index) {
        const float y = inside.y + 28 + 53 * real(index);
        const bool taken = index < std::ssize(progress.high_scores);
        const Color tint = index == 0 ? theme::gold : theme::player;
        canvas.fill({inside.x, y - 27, inside.w, 1}, theme::raised);
        canvas.text(std::to_string(index + 1), {inside.x + 24, y},
                    heavy(theme::body, taken ? tint : theme::edge, Align::Right));
        if (!taken) continue;
        const RunResult& row = progress.high_scores[index];
        canvas.text(row.initials.empty() ? "- - -" : row.initials, {inside.x + 42, y},
                    heavy(theme::body, row.initials.empty() ? theme::muted : theme::ink));
        canvas.text(std::to_string(row.score), {inside.x + 214, y}, heavy(theme::large, tint, Align::Right));
        const std::string reach = text(row.won ? "lobby.won" : "lobby.reached",
                                       {{"act", row.act + 1}, {"tier", row.setup.tier + 1}});
        draw_with_icon(canvas, row.won ? "crown" : "skull", reach, {inside.x + 236, y},
                       caption(row.won ? theme::gold : theme::muted));
        if (row.setup.kind != RunKind::Fresh)
            draw_icon(canvas, row.setup.kind == RunKind::Daily ? "calendar" : "seed",
                      {inside.right() - 138, y}, 24, theme::muted);
        canvas.text(format_date(row.at), {inside.right(), y}, caption(theme::muted, Align::Right));
    }
}

}  // namespace sg::gauntlet
