// Plays any screen by touch: surrounds the stage with keys, and turns fingers into the inputs of a mouse and
// a pad.
#pragma once

#include <map>

#include "engine/input/stroke.hpp"
#include "scenes/director.hpp"
#include "scenes/touch/lens.hpp"
#include "scenes/touch/stage_survey.hpp"
#include "scenes/touch/touch_layout.hpp"

namespace sg {

// A part of the window that a canvas draws in. A point is drawn at `origin + point * scale` inside `area`.
struct PixelView {
    Rect area;
    float scale = 1;
    Vec2 origin;
};

class TouchScreen {
public:
    struct Outlets {
        std::function<void(const Input&)> to_game;
        // A pointer over the overlay's panel, and how far it has pulled the panel down. Both are in pixels.
        std::function<void(Vec2 at, bool down, float pulled)> to_panel;
    };
    struct Frame {
        Vec2 pixels;
        float pixels_a_point = 1;
        bool overlay_open = false;
        bool list_open = false;  // the overlay has a list open, which may reach outside its panel
    };

    TouchScreen(Director& director, Outlets outlets) : director_(director), outlets_(std::move(outlets)) {}

    // Lays out the screen on top. Call before `handle` and before `draw`.
    void arrange(const Frame& frame);
    void handle(const FingerChanged& finger);
    // Forgets the fingers that are down, whose release may never come.
    void let_go();
    void step();
    void draw(Canvas& canvas, const std::function<void(const PixelView&)>& set_view);

    const TouchLayout& layout() const { return layout_; }
    // Returns the area of the stage that the lens shows.
    Rect magnified() const { return lens_.shown(); }
    // Returns the pixels in one deck unit.
    float unit() const { return unit_; }
    Rect to_pixels(Rect area) const;

private:
    enum class Surface : std::uint8_t { Stage, SmallStage, Lens, Panel };
    struct HeldKey {
        DeckKey key;
        float seconds_to_repeat = 0;
    };
    struct Touch {
        std::int64_t finger = 0;
        Surface surface = Surface::Stage;
        Stroke stroke;
        bool sliding = false;  // it has hold of a slider
        float pulled = 0;      // how far it has moved down since the last notch of scrolling
    };

    void press(std::int64_t finger, Vec2 at);
    std::optional<Surface> surface_at(Vec2 at) const;
    void move(Touch& touch, Vec2 at);
    void move_on_panel(const Touch& touch, Vec2 by, bool began) const;
    void lift(const Touch& touch);
    void scroll(Touch& touch, float by) const;
    void point(const Touch& touch, Vec2 at);
    Vec2 to_stage(Surface surface, Vec2 at) const;
    Vec2 aimed_at(Surface surface, Vec2 at) const;
    Rect subject() const;
    bool shows_words() const;
    void draw_stage(Canvas& canvas, const std::function<void(const PixelView&)>& set_view, Rect area,
                    float zoom, Vec2 corner) const;
    void draw_deck(Canvas& canvas) const;

    Director& director_;
    Outlets outlets_;
    Frame frame_;
    float unit_ = 1;
    TouchLayout layout_;
    TouchNeeds needs_;
    StageTargets targets_;  // as last drawn
    Lens lens_;
    const Screen* screen_ = nullptr;  // only to notice that it has changed
    float screen_seconds_ = 0;
    bool screen_drawn_ = false;
    std::map<std::int64_t, HeldKey> held_keys_;
    std::optional<Touch> touch_;
    std::optional<Vec2> looked_at_;  // the last tap on the small stage
};

}  // namespace sg
