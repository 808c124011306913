// What the screens of a run share: the run as far as it has been shown, its moves, and the hero's corner.
#pragma once

#include <deque>

#include "scenes/gauntlet/art.hpp"
#include "scenes/screen.hpp"
#include "session/gauntlet/live_gauntlet.hpp"
#include "session/gauntlet/words.hpp"

namespace sg::gauntlet {

// All that a part of such a screen draws from.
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
    float toast_left() const override { return 424; }  // between the two health bars
    void handle(const Input& input) final;
    void update() final;
    void animate() final;

protected:
    virtual void act(const Input& input) = 0;
    virtual void step() {}
    // Each saved move comes here once, and `show_next` makes it the shown one.
    virtual void on_saved(const MoveSaved& /*saved*/) { show_next(); }
    // Whether it has more to show, now that the run has moved on to another screen.
    virtual bool lingers() const { return false; }

    void show_next();
    const std::deque<MoveSaved>& unshown() const { return unshown_; }
    // For a choice, which must not land on a state that the player has not seen yet.
    bool choose(const Move& move) const;
    void draw_hero(Canvas& canvas) const;
    void draw_whereabouts(Canvas& canvas, Vec2 at, Align align) const;

    LiveGauntlet& live;
    RunContext run;

private:
    route::Pause pause_menu() const;
    void take_events();

    RunView shown_;
    Phase own_phase_;
    std::deque<MoveSaved> unshown_;
    HealthBar health_;
    Glide experience_;
};

}  // namespace sg::gauntlet
