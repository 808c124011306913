// Base of a run's screens. It keeps the state shown so far, queues saved moves, and draws the hero.
#pragma once

#include <deque>

#include "scenes/gauntlet/art.hpp"
#include "scenes/screen.hpp"
#include "session/gauntlet/live_gauntlet.hpp"
#include "session/gauntlet/words.hpp"

namespace sg::gauntlet {

// The data that the widgets on a run's screens need for drawing.
struct RunContext {
    RunContext(const Context& ctx, const LiveGauntlet& live, const RunView& shown)
        : context(ctx),
          content(live.content()),
          progress(live.progress()),
          view(shown),
          words(ctx.text, content) {}

    const Context& context;
    const Content& content;
    const Progress& progress;
    const RunView& view;
    Words words;
};

class RunScreen : public Screen {
public:
    RunScreen(const Context& ctx, LiveGauntlet& game);

    std::optional<Mode> mode() const override { return Mode::Gauntlet; }
    std::optional<Music> music() const override { return Music::Gauntlet; }
    std::optional<Scenery> scenery() const override;
    // Between the health bars in a fight, and right of the heading elsewhere.
    void handle(const Input& input) final;
    void update() final;
    void animate() final;

protected:
    virtual void act(const Input& input) = 0;
    virtual void step() {}
    // Called once for each saved move. Call `show_next` when the move should appear on screen.
    virtual void on_saved(const MoveSaved& /*saved*/) { show_next(); }
    // Return true to keep this screen open, to finish an animation after the run has entered its next phase.
    virtual bool still_animating() const { return false; }

    void show_next();
    const std::deque<MoveSaved>& unshown() const { return unshown_; }
    // Plays the move only if the screen is up to date, so that a choice never applies to a state that the
    // player has not seen.
    bool choose(const Move& move) const;
    // Draws level, coins, health and block, within {24, 16, 380, 72}.
    void draw_hero(Canvas& canvas) const;
    // Draws the hero, a heading, and the place in the run.
    void draw_header(Canvas& canvas, std::string_view heading, Color color) const;
    void draw_act_and_floor(Canvas& canvas, Vec2 at, Align align) const;

    LiveGauntlet& live;
    RunContext run;

private:
    route::Pause pause_menu() const;
    void take_events();

    RunView shown_;
    Phase own_phase_;
    std::deque<MoveSaved> unshown_;
    HealthBar health_;
    Glide coins_;
};

}  // namespace sg::gauntlet
