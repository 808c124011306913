// The screen for starting or resuming a run. It also shows the high scores.
#pragma once

#include "scenes/gauntlet/score_table.hpp"
#include "scenes/widgets/menu.hpp"
#include "session/gauntlet/live_gauntlet.hpp"

namespace sg::gauntlet {

class LobbyScene final : public MenuScreen {
public:
    LobbyScene(const Context& ctx, LiveGauntlet& live)
        : MenuScreen(ctx, {theme::margin, 216, 520, 56}), live_(live) {
        live_.leave();
        menu.set_items(items());
    }

    std::string_view name() const override { return "gauntlet_lobby"; }
    std::optional<Mode> mode() const override { return Mode::Gauntlet; }
    std::optional<Scenery> scenery() const override { return Scenery::Fairground; }

    void draw(Canvas& canvas) const override {
        draw_heading(canvas, context.text("menu.gauntlet"));
        draw_paragraph(canvas, context.text("lobby.about"), {theme::margin, 100, 520, 100}, plain());
        menu.draw(canvas);
        const float below = live_.in_progress() || live_.fault() ? 350 : 540;
        draw_paragraph(canvas, footnote(), {theme::margin, below, 520, live_.fault() ? 280.0F : 90.0F},
                       caption());
        draw_score_table(canvas, context.text, live_.progress(), {608, 40, 624, 610});
    }

private:
    std::vector<MenuItem> items() {
        const auto begin_if = [this](bool started) {
            started ? context.navigator.go(route::Gauntlet{}) : context.audio.play(Sound::Deny);
        };
        const MenuItem bestiary = open_item(context, "menu.bestiary", "book", route::Bestiary{});
        if (live_.in_progress()) return {{"lobby.continue", "play", [=] { begin_if(true); }}, bestiary};
        if (live_.fault()) return {title_item(context)};
        const bool daily_done = live_.daily_played();
        return {{"lobby.new", "play", [=, this] { begin_if(live_.start_fresh(tier_)); }},
                tier_item(),
                {daily_done ? "lobby.daily_done" : "lobby.daily", "calendar",
                 [=, this] { begin_if(live_.start_daily()); }},
                {"lobby.seeded", "seed", [this] { context.navigator.open(route::SeedEntry{tier_}); }},
                bestiary};
    }

    MenuItem tier_item() {
        const int tiers = static_cast<int>(live_.content().balance.tiers.size());
        const int open = live_.top_tier() + 1;
        return {.label_id = "lobby.tier",
                .value =
                    [=, this] {
                        return context.text("lobby.tier_of", {{"number", tier_ + 1}, {"count", tiers}});
                    },
                .adjust = [=, this](int by) { tier_ = (tier_ + by + open) % open; }};
    }

    std::string footnote() const {
        const Catalogue& text = context.text;
        if (live_.in_progress()) {
            const RunView& view = live_.view();
            const int floor = static_cast<int>(view.path.size()) + (view.phase == Phase::Map ? 1 : 0);
            return text("lobby.waiting",
                        {{"place", text("gauntlet.place", {{"act", view.act + 1}, {"floor", floor}})},
                         {"health", view.hero.health}});
        }
        if (live_.fault()) return text.say(*live_.fault());
        if (tier_ == 0) return text(live_.top_tier() == 0 ? "lobby.tier_locked" : "lobby.tier_base");
        const EnemyBonus& tier = live_.content().balance.tiers[tier_];
        return text(
            "lobby.tier_about",
            {{"health", tier.health}, {"damage", tier.damage}, {"score", score_bonus_percent(tier_)}});
    }

    LiveGauntlet& live_;
    int tier_ = 0;
};

}  // namespace sg::gauntlet
