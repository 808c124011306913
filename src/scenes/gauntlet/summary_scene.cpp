#include "scenes/gauntlet/summary_scene.hpp"

#include "scenes/gauntlet/skill_rows.hpp"
#include "scenes/widgets/particles.hpp"

namespace sg::gauntlet {
namespace {

std::optional<int> rank_of(const LiveGauntlet& live) {
    const std::vector<RunResult>& table = live.progress().high_scores;
    const auto row = std::ranges::find(table, live.run_id(), &RunResult::id);
    if (row == table.end()) return std::nullopt;
    return static_cast<int>(row - table.begin()) + 1;
}

}  // namespace

SummaryScene::SummaryScene(const Context& ctx, const LiveGauntlet& live)
    : MenuScreen(ctx, {436, 474, 360, 54}),
      live_(live),
      view_(live.view()),
      run_(ctx, live, view_),
      rank_(rank_of(live)) {
    menu.set_items(items());
    const bool won = view_.phase == Phase::Won;
    tweens().move("grown", grown_, {.seconds = 1.0F});
    context.audio.play(won ? Sound::MatchWon : Sound::MatchLost);
    if (won) fire_confetti(entities(), context.cosmetic);
}

std::vector<MenuItem> SummaryScene::items() const {
    std::vector<MenuItem> items{go_item(context, "menu.run_again", "rematch", route::GauntletLobby{}),
                                title_item(context)};
    if (rank_)
        items.insert(items.begin() + 1,
                     open_item(context, "menu.sign_run", "pen", route::RunInitials{live_.run_id()}));
    return items;
}

void SummaryScene::handle(const Input& input) {
    if (grown_ < 1 && input.is_press())
        tweens().finish();
    else if (input.action == Action::NextTab)
        context.navigator.open(route::Build{});
    else
        menu.handle(input);
}

std::string SummaryScene::verdict() const {
    const Catalogue& text = context.text;
    const int tier = view_.setup.tier;
    if (view_.phase == Phase::Won) {
        const bool opened = !view_.custom && live_.top_tier() == tier + 1;
        return text(opened ? "summary.tier_open" : "summary.cleared", {{"number", tier + 2}});
    }
    const std::string place =
        text("gauntlet.place",
             {{"act", view_.act + 1}, {"floor", std::max(1, static_cast<int>(view_.path.size()))}});
    return text(view_.hero.health == 0 ? "summary.fell" : "summary.gave_up",
                {{"enemy", run_.words.enemy_name(view_.fight.foe.enemy)}, {"place", place}});
}

void SummaryScene::draw(Canvas& canvas) const {
    const Catalogue& text = context.text;
    const bool won = view_.phase == Phase::Won;
    constexpr Rect picture{88, 164, 280, 280};
    canvas.text(text(won ? "summary.won" : "summary.lost"), {theme::margin, 66},
                neon(theme::banner, won ? theme::gold : theme::machine, Align::Left));
    canvas.text(verdict(), {theme::margin, 128}, plain());
    const int victor = view_.hero.health == 0 ? view_.fight.foe.enemy : view_.map.back().front().enemy;
    if (won)
        canvas.sprite("gauntlet/trophy", picture, {});
    else
        draw_enemy(canvas, run_.content.enemies[victor], Mood::Smug, picture);

    const float middle = picture.centre().x;
    canvas.text(text("summary.score"), {middle, 472}, caption(theme::muted, Align::Centre));
    canvas.text(std::to_string(rounded(real(view_.score()) * grown_)), {middle, 526},
                neon(theme::banner, theme::gold));
    if (rank_ || view_.custom)
        draw_with_icon(canvas, rank_ ? "trophy" : "sliders",
                       text(rank_ ? "summary.rank" : "summary.custom", {{"number", rank_.value_or(0)}}),
                       {middle, 586}, caption(theme::gold, Align::Centre));
    canvas.text(
        text("summary.seed", {{"seed", std::to_string(view_.setup.seed)}, {"number", view_.setup.tier + 1}}),
        {middle, 626}, caption(theme::muted, Align::Centre));
    draw_figures(canvas);
    canvas.text(text("build.heading"), {832, 76}, heavy(theme::large, theme::player));
    draw_skill_rows(canvas, run_, {828, 108, 404, 86});
    menu.draw(canvas);
}

void SummaryScene::draw_figures(Canvas& canvas) const {
    constexpr Rect card{436, 168, 360, 286};
    const RunTally& tally = view_.tally;
    const auto figures = std::to_array<std::pair<std::string_view, int>>({{"stops", tally.stops},
                                                                          {"level", view_.hero.level},
                                                                          {"wins", tally.wins},
                                                                          {"ties", tally.ties},
                                                                          {"losses", tally.losses},
                                                                          {"crits", tally.crits},
                                                                          {"best_hit", tally.best_hit}});
    canvas.panel(card, {});
    float y = card.y + 29;
    for (const auto& [id, figure] : figures) {
        canvas.text(context.text.in("summary.figure", id), {card.x + theme::padding, y}, caption());
        canvas.text(std::to_string(rounded(real(figure) * grown_)), {card.right() - theme::padding, y},
                    heavy(theme::body, theme::ink, Align::Right));
        y += 38;
    }
}

}  // namespace sg::gauntlet
