#include "scenes/gauntlet/lobby/lobby_scene.hpp"

#include "scenes/gauntlet/art.hpp"
#include "scenes/gauntlet/build_card.hpp"
#include "scenes/gauntlet/score_table.hpp"
#include "scenes/widgets/cycle.hpp"

namespace sg::gauntlet {
namespace {

constexpr Rect lobby_details{608, 40, 624, 610};
constexpr Rect kit_card{608, 40, 624, 392};
constexpr Rect tier_card{608, 448, 624, 202};

// Opens the run that Continue leads to, and returns its state.
std::optional<RunView> open_unfinished(LiveGauntlet& live) {
    live.leave();
    if (!live.in_progress() || !live.run_under_way()) return std::nullopt;
    return live.view();
}

}  // namespace

LobbyScene::LobbyScene(const Context& ctx, LiveGauntlet& live)
    : MenuScreen(ctx, {theme::margin, 212, 520, 55}),
      live_(live),
      unfinished_(open_unfinished(live)),
      content_(live.content()),
      words_(ctx.text, content_),
      day_(live.today()) {
    menu.set_items(items());
}

void LobbyScene::handle(const Input& input) {
    const auto pointed = pointed_item(input.pointer, static_cast<int>(content_.gloves.size()),
                                      [this](int glove) { return glove_portrait(glove); });
    if (input.action == Action::Click && pointed && shows_gloves())
        context.focus_on(glove_, *pointed);
    else
        MenuScreen::handle(input);
}

bool LobbyScene::shows_gloves() const {
    constexpr std::array items{"lobby.new", "lobby.tier", "lobby.glove", "lobby.seeded"};
    return std::ranges::count(items, menu.focused().label_id) > 0;
}

Rect LobbyScene::glove_portrait(int glove) const {
    const float count = real(content_.gloves.size());
    const float pitch = std::min(84.0F, (kit_card.w - 32) / count);
    return Rect::around({kit_card.centre().x + pitch * (real(glove) - (count - 1) / 2), 382}, pitch - 8);
}

// A new day has its own Daily, and makes an unfinished one the run to continue.
void LobbyScene::update() {
    if (live_.today() != day_) context.navigator.go(route::GauntletLobby{});
}

void LobbyScene::begin_if(bool started) const {
    started ? context.navigator.go(route::Gauntlet{}) : context.audio.play(Sound::Deny);
}

std::vector<MenuItem> LobbyScene::items() {
    if (live_.fault()) return {title_item(context)};
    const char* const unplayed = live_.daily_under_way() ? "lobby.daily_continue" : "lobby.daily";
    const MenuItem daily{live_.daily_played() ? "lobby.daily_done" : unplayed, "calendar",
                         [this] { begin_if(live_.start_daily()); }};
    const MenuItem collection = open_item(context, "menu.bestiary", "book", route::Bestiary{});
    const MenuItem history = open_item(context, "past_runs.heading", "clock", route::PastRuns{});
    if (unfinished_)
        return {{"lobby.continue", "play", [this] { begin_if(true); }}, daily, collection, history};
    const auto ask_for_seed = [this] {
        tier_ <= live_.top_tier() ? context.navigator.open(route::SeedEntry{tier_, glove_}) : begin_if(false);
    };
    return {{"lobby.new", "play", [this] { begin_if(live_.start_fresh(tier_, glove_)); }},
            tier_item(),
            glove_item(),
            daily,
            {"lobby.seeded", "seed", ask_for_seed},
            collection,
            history};
}

MenuItem LobbyScene::glove_item() {
    const int count = static_cast<int>(content_.gloves.size());
    return {.label_id = "lobby.glove",
            .value = [this] { return words_.glove_name(glove_); },
            .adjust = [=, this](int by) { glove_ = (glove_ + by + count) % count; }};
}

MenuItem LobbyScene::tier_item() {
    const int count = static_cast<int>(content_.tiers.size());
    return {
        .label_id = "lobby.tier",
        .value = [=,
                  this] { return context.text("lobby.tier_of", {{"number", tier_ + 1}, {"count", count}}); },
        .adjust = [=, this](int by) { tier_ = (tier_ + by + count) % count; }};
}

void LobbyScene::draw(Canvas& canvas) const {
    const Catalogue& text = context.text;
    draw_heading(canvas, text("menu.gauntlet"));
    draw_paragraph(canvas, text("lobby.about"), {theme::margin, 96, 520, 104}, plain());
    menu.draw(canvas);
    if (live_.fault())
        draw_paragraph(canvas, text.say(*live_.fault()), {theme::margin, 350, 520, 280}, caption());
    if (unfinished_) {
        const std::string place =
            text("gauntlet.place", {{"act", unfinished_->act + 1}, {"floor", floor_shown(*unfinished_)}});
        draw_paragraph(canvas,
                       text("lobby.waiting", {{"place", place}, {"health", unfinished_->hero.health}}),
                       {theme::margin, 480, 520, 110}, caption());
    }
    draw_details(canvas);
}

// The right half of the screen follows the focus.
void LobbyScene::draw_details(Canvas& canvas) const {
    const std::string& focused = menu.focused().label_id;
    if (live_.fault() || focused == "menu.bestiary" || focused == "past_runs.heading") {
        draw_score_table(canvas, context.text, live_.progress(), lobby_details);
    } else if (focused.starts_with("lobby.daily")) {
        draw_kit(canvas, daily_setup(content_, live_.today()).glove, true);
        draw_paragraph(canvas, context.text("lobby.daily_about"), {kit_card.x + 24, 346, kit_card.w - 48, 70},
                       caption(theme::muted, Align::Centre));
        draw_tier(canvas, 0);
    } else if (unfinished_) {
        draw_build_card(canvas, context.text, content_, final_build(content_, unfinished_->hero), kit_card);
        draw_tier(canvas, unfinished_->setup.tier);
    } else {
        const bool open = live_.progress().unlocks(content_, content_.gloves[glove_].feat);
        draw_kit(canvas, glove_, open || focused == "lobby.seeded");
        draw_glove_row(canvas);
        draw_tier(canvas, tier_);
    }
}

void LobbyScene::draw_kit(Canvas& canvas, int glove, bool open) const {
    const Glove& kit = content_.gloves[glove];
    const Vec2 picture{kit_card.x + 140, kit_card.y + 156};
    const float left = kit_card.x + 276;
    const float width = kit_card.right() - 20 - left;
    canvas.panel(kit_card, {});
    draw_glove(canvas, kit, picture, 232, open ? theme::white : silhouette);
    draw_fitted(canvas, words_.glove_name(glove), {left, 84}, width,
                heavy(theme::large, open ? theme::player : theme::muted));
    draw_with_icon(canvas, "heart", std::to_string(kit.health), {left, 128}, plain(theme::health));
    draw_with_icon(canvas, "coin", std::to_string(kit.coins), {left + 120, 128}, plain(theme::gold));
    draw_skill(canvas, content_, kit.special, {left + 14, 168}, 30, theme::gold);
    draw_fitted(canvas, words_.skill_name(kit.special), {left + 36, 168}, width - 36, plain());
    const std::string rule =
        kit.effects.empty() ? context.text("lobby.plain_glove") : words_.effects(kit.effects);
    draw_paragraph(canvas, rule, {left, 192, width, 140}, caption(theme::ink));
    if (open || !kit.feat) return;
    draw_icon(canvas, "lock", picture - Vec2{0, 64}, 56, theme::gold);
    draw_paragraph(canvas,
                   context.text("collection.locked", {{"feat", words_.feat_name(*kit.feat)},
                                                      {"about", words_.about_feat(*kit.feat)}}),
                   {picture.x - 116, picture.y - 24, 232, 140}, caption(theme::gold, Align::Centre));
}

void LobbyScene::draw_glove_row(Canvas& canvas) const {
    const int count = static_cast<int>(content_.gloves.size());
    if (count == 1) return;
    for (int glove = 0; glove < count; ++glove) {
        const Rect area = glove_portrait(glove);
        const bool open = live_.progress().unlocks(content_, content_.gloves[glove].feat);
        canvas.panel(area, glove == glove_ ? focus_panel : PanelStyle{});
        draw_glove(canvas, content_.gloves[glove], area.centre(), area.w - 10,
                   open ? theme::white : silhouette);
        if (!open) draw_icon(canvas, "lock", area.centre(), 24, theme::muted);
    }
}

void LobbyScene::draw_tier(Canvas& canvas, int tier) const {
    const Catalogue& text = context.text;
    const Tier& entry = content_.tiers[tier];
    const bool open = tier <= live_.top_tier();
    const Rect inside{tier_card.x + 24, tier_card.y, tier_card.w - 48, tier_card.h};
    canvas.panel(tier_card, {});
    draw_fitted(canvas, text("lobby.tier_named", {{"number", tier + 1}, {"name", words_.tier_name(tier)}}),
                {inside.x, inside.y + 36}, inside.w - 170,
                heavy(theme::large, open ? theme::machine : theme::muted));
    if (tier > 0)
        canvas.text(text("lobby.tier_score", {{"score", score_bonus_percent(tier)}}),
                    {inside.right(), inside.y + 38}, cramped(caption(theme::gold, Align::Right)));

    std::string rule =
        tier == 0 && entry.effects.empty() ? text("lobby.tier_base") : words_.effects(entry.effects);
    const auto add = [&](const char* id, int percent) {
        if (percent == 0) return;
        const std::string more = text(id, {{"percent", percent}});
        rule = rule.empty() ? more : text("effect.both", {{"first", rule}, {"second", more}});
    };
    add("lobby.tier_health", entry.bonus.health);
    add("lobby.tier_damage", entry.bonus.damage);
    draw_paragraph(canvas, rule, {inside.x, inside.y + 60, inside.w, 88}, caption(theme::ink));

    const Vec2 foot{inside.x, inside.bottom() - 30};
    if (!open)
        draw_with_icon(canvas, "lock", text("lobby.tier_needs", {{"number", tier}}), foot,
                       caption(theme::gold));
    else if (tier > 1)
        canvas.text(text("lobby.tier_stacks"), foot, caption());
    else if (tier == live_.top_tier() && tier + 1 < std::ssize(content_.tiers))
        canvas.text(text("lobby.tier_locked"), foot, caption());
}

}  // namespace sg::gauntlet
