#include "scenes/gauntlet/summary_scene.hpp"

#include "scenes/gauntlet/art.hpp"
#include "scenes/gauntlet/build_card.hpp"
#include "scenes/gauntlet/lobby/collection_entries.hpp"
#include "scenes/widgets/charts.hpp"
#include "scenes/widgets/particles.hpp"

namespace sg::gauntlet {
namespace {

std::optional<int> rank_of(const LiveGauntlet& live) {
    const std::vector<RunResult>& table = live.progress().high_scores;
    const auto row = std::ranges::find(table, live.run_id(), &RunResult::id);
    if (row == table.end()) return std::nullopt;
    return static_cast<int>(row - table.begin()) + 1;
}

std::vector<int> feats_of_run(const LiveGauntlet& live) {
    std::vector<int> feats;
    for (const auto& [id, run] : live.progress().feats)
        if (const std::optional<int> feat = index_named(live.content().feats, id);
            feat && run == live.run_id())
            feats.push_back(*feat);
    return feats;
}

// Returns the unearned feat that the player has come closest to.
std::optional<int> nearest_feat(const Content& content, const Progress& progress, const RunTally& tally) {
    std::optional<int> nearest;
    float best = -1;
    for (int feat = 0; feat < std::ssize(content.feats); ++feat) {
        const Feat& entry = content.feats[feat];
        const float share = real(count_toward(entry, progress, tally)) / real(entry.at_least);
        if (progress.unlocks(content, feat) || share <= best) continue;
        nearest = feat;
        best = share;
    }
    return nearest;
}

}  // namespace

SummaryScene::SummaryScene(const Context& ctx, LiveGauntlet& live)
    : MenuScreen(ctx, {theme::margin, 476, 304, 53}),
      live_(live),
      content_(live.content()),
      words_(ctx.text, content_),
      view_(live.view()),
      result_(result_of(content_, view_, live.run_id(), {})),
      rank_(rank_of(live)),
      feats_(feats_of_run(live)) {
    menu.set_items(items());
    guard_choice();
    tweens().move("grown", grown_, {.seconds = 1.0F});
    context.audio.play(result_.won ? Sound::MatchWon : Sound::MatchLost);
    if (result_.won) fire_confetti(entities(), context.cosmetic);
}

std::vector<MenuItem> SummaryScene::items() {
    std::vector<MenuItem> items{{"menu.run_again", "rematch", [this] { go_again(); }}, title_item(context)};
    if (rank_)
        items.insert(items.begin() + 1,
                     open_item(context, "menu.sign_run", "pen", route::RunInitials{result_.id}));
    return items;
}

// After a win, or if another run is waiting, there is something to choose in the lobby.
void SummaryScene::go_again() {
    const bool started =
        !result_.won && !live_.run_under_way() &&
        (live_.start_fresh(view_.setup.tier, view_.setup.glove) || live_.start_fresh(view_.setup.tier));
    context.navigator.go(started ? Route{route::Gauntlet{}} : Route{route::GauntletLobby{}});
}

void SummaryScene::handle(const Input& input) {
    input.action == Action::NextTab ? context.open(route::Build{}) : MenuScreen::handle(input);
}

void SummaryScene::draw(Canvas& canvas) const {
    const Catalogue& text = context.text;
    const int tier = view_.setup.tier;
    const bool opened = result_.won && !view_.custom && live_.top_tier() == tier + 1;
    canvas.text(text(result_.won ? "summary.won" : "summary.lost"), {theme::margin, 62},
                neon(theme::banner, result_.won ? theme::gold : theme::machine, Align::Left));
    draw_fitted(
        canvas,
        opened ? text("summary.tier_open", {{"number", tier + 2}}) : ending_of(text, content_, result_),
        {theme::margin, 122}, 800, plain());
    canvas.text(text("summary.seed", {{"seed", std::to_string(view_.setup.seed)}, {"number", tier + 1}}),
                {stage.w - theme::margin, 122}, caption(theme::muted, Align::Right));
    draw_cause(canvas);
    draw_figures(canvas);
    draw_feats(canvas);
    draw_build_card(canvas, text, content_, result_.build, {784, 152, 448, 499});
    const Layer waiting(canvas, {.opacity = menu_shown_.value()});
    menu.draw(canvas);
}

void SummaryScene::draw_cause(Canvas& canvas) const {
    constexpr Rect card{theme::margin, 152, 400, 308};
    canvas.panel(card, {.border = result_.won ? theme::gold : theme::machine});
    const std::optional<int> habit = index_named(content_.habits, result_.killer_habit);
    if (result_.won) {
        canvas.sprite("gauntlet/trophy", Rect::around(card.centre(), 270), {});
    } else if (!habit) {
        draw_enemy(canvas, content_.enemies[view_.boss()], Mood::Smug, Rect::around(card.centre(), 260));
    } else {
        const float middle = card.centre().x;
        draw_enemy(canvas, content_.enemies[view_.fight.foe.enemy], Mood::Smug,
                   Rect::around({middle, card.y + 96}, 176));
        canvas.text(context.text(view_.fight.exposed ? "summary.habit_called" : "summary.habit_missed"),
                    {middle, card.y + 200}, caption(theme::muted, Align::Centre));
        draw_paragraph(canvas, words_.habit(*habit), {card.x + 16, card.y + 218, card.w - 32, 82},
                       caption(theme::gold, Align::Centre));
    }
}

void SummaryScene::draw_figures(Canvas& canvas) const {
    constexpr Rect card{464, 152, 304, 308};
    const Catalogue& text = context.text;
    const float middle = card.centre().x;
    canvas.panel(card, {});
    canvas.text(text("summary.score"), {middle, card.y + 28}, caption(theme::muted, Align::Centre));
    canvas.text(std::to_string(rounded(real(result_.score) * grown_)), {middle, card.y + 78},
                neon(theme::banner, theme::gold));
    if (rank_ || view_.custom)
        draw_fitted(canvas, text(rank_ ? "summary.rank" : "summary.custom", {{"number", rank_.value_or(0)}}),
                    {middle, card.y + 130}, card.w - 24, caption(theme::gold, Align::Centre));
    float y = card.y + 176;
    for (const Measure measure : {Measure::Stops, Measure::Wins, Measure::RightCalls, Measure::BestHit}) {
        canvas.text(text.in("summary.figure", id_of(measure)), {card.x + 20, y}, cramped(caption()));
        canvas.text(std::to_string(rounded(real(view_.tally[measure]) * grown_)), {card.right() - 20, y},
                    heavy(theme::body, theme::ink, Align::Right));
        y += 34;
    }
}

void SummaryScene::draw_feats(Canvas& canvas) const {
    constexpr Rect card{368, 476, 400, 175};
    constexpr Rect inside{card.x + 20, card.y, card.w - 40, card.h};
    const Catalogue& text = context.text;
    const Vec2 title{inside.x, card.y + 30};
    if (!feats_.empty()) {
        canvas.panel(card, lit_panel(theme::gold));
        draw_fitted(canvas,
                    feats_.size() == 1 ? text("summary.feat", {{"name", words_.feat_name(feats_.front())}})
                                       : text("summary.feats", {{"number", static_cast<int>(feats_.size())}}),
                    title, inside.w, heavy(theme::body, theme::gold));
        const std::vector<CollectionEntry> prizes = unlocked_by(text, content_, feats_);
        if (prizes.empty()) draw_icon(canvas, "trophy", {inside.x + 28, card.y + 88}, 56, theme::gold);
        // Many prizes take two rows, so that each stays large enough to make out.
        const int count = static_cast<int>(prizes.size());
        const int rows = count > 9 ? 2 : 1;
        const int columns = std::max(1, (count + rows - 1) / rows);
        const float pitch = std::min(rows == 1 ? 72.0F : 42.0F, inside.w / real(columns));
        for (int index = 0; index < count; ++index) {
            const int row = index / columns;
            const Vec2 at{inside.x + pitch * (real(index % columns) + 0.5F),
                          card.y + 88 + pitch * (real(row) - real(rows - 1) / 2)};
            prizes[index].draw(canvas, Rect::around(at, pitch - 4), theme::white);
        }
        std::string line = prizes.empty() ? words_.about_feat(feats_.front()) : unlocks_line(text, prizes);
        if (!prizes.empty() && canvas.text_width(line, caption()) > inside.w)
            line = text("summary.unlocks_many", {{"number", static_cast<int>(prizes.size())}});
        draw_fitted(canvas, line, {inside.x, card.bottom() - 28}, inside.w, caption(theme::ink));
    } else if (const std::optional<int> next = nearest_feat(content_, live_.progress(), view_.tally)) {
        const Feat& feat = content_.feats[*next];
        const int count = count_toward(feat, live_.progress(), view_.custom ? RunTally{} : view_.tally);
        canvas.panel(card, {});
        draw_fitted(canvas, text("summary.next_feat", {{"name", words_.feat_name(*next)}}), title, inside.w,
                    heavy(theme::body));
        draw_paragraph(canvas, words_.about_feat(*next), {inside.x, card.y + 50, inside.w, 80}, caption());
        draw_meter(canvas, {inside.x, card.bottom() - 32, inside.w, 12},
                   std::min(1.0F, grown_ * real(count) / real(feat.at_least)), theme::gold);
    }
}

}  // namespace sg::gauntlet
