// The drawing interface that scenes use. All positions and sizes are in stage units.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string_view>

#include "engine/geometry.hpp"
#include "engine/image.hpp"
#include "engine/look.hpp"
#include "engine/theme.hpp"

namespace sg {

enum class Align : std::uint8_t { Left, Centre, Right };
enum class Weight : std::uint8_t { Text, Display };

struct TextStyle {
    float size = theme::body;
    Color color = theme::ink;
    Align align = Align::Left;
    Weight weight = Weight::Text;
    bool glow = false;
    float room = theme::modest_text_scale;  // the most that the large-text setting may enlarge it
};

struct SpriteStyle {
    Color tint = theme::white;
    bool mirrored = false;
    float degrees = 0;  // clockwise, about the centre
};

struct PanelStyle {
    Color fill = theme::panel;
    Color border = theme::edge;
    float radius = theme::radius;
    Color glow{};
};

// Moves, scales or fades everything that is drawn inside a Layer.
struct Transform {
    Vec2 offset;
    float opacity = 1;
    float scale = 1;
    Vec2 pivot;
    float squeeze = 1;  // extra horizontal scale

    // Returns where a Layer with this transform draws `area`.
    Rect place(Rect area, const Look& look) const {
        const float size = look.reduced_motion ? 1 : scale;
        const Vec2 zoom{size * squeeze, size};
        const Vec2 corner = pivot + (Vec2{area.x, area.y} - pivot) * zoom;
        return Rect{corner.x, corner.y, area.w * zoom.x, area.h * zoom.y}.moved(look.reduced_motion ? Vec2{}
                                                                                                    : offset);
    }
};

// Each new size or colour of a shape, picture or text makes and caches a new texture. Do not animate those;
// animate a Layer's transform or the alpha.
class Canvas {
public:
    virtual ~Canvas() = default;

    // `backdrop` and `veil` cover the whole window, not only the stage. In a fully transparent Layer, a
    // backdrop is only preloaded.
    virtual void backdrop(std::string_view art) = 0;
    virtual void veil(Color color) = 0;

    virtual void fill(Rect area, Color color) = 0;
    virtual void panel(Rect area, const PanelStyle& style) = 0;
    virtual void glow(Rect area, Color color) = 0;
    virtual void stroke(std::span<const Vec2> points, float width, Color color) = 0;
    // Draws a picture. `art` is a path under assets/art, without ".svg". A fully transparent tint only
    // preloads it.
    virtual void sprite(std::string_view art, Rect area, const SpriteStyle& style) = 0;
    virtual bool has_art(std::string_view art) = 0;
    // The next two functions cache nothing. Use them for content that changes every frame.
    virtual void image(const Image& frame, Rect area) = 0;
    virtual void line(Vec2 from, Vec2 to, float width, Color color) = 0;
    // Draws one line, with its capital letters vertically centred on `at.y`.
    virtual void text(std::string_view line, Vec2 at, const TextStyle& style) = 0;
    virtual float text_width(std::string_view line, const TextStyle& style) = 0;

    void set_look(const Look& look) { look_ = look; }
    const Look& look() const { return look_; }
    // Returns the size at which text in this style is drawn, after the large-text setting.
    float size_of(const TextStyle& style) const { return look_.size_of(style.size, style.room); }

protected:
    Vec2 placed(Vec2 point) const { return point * layers_.zoom + layers_.offset; }
    Rect placed(Rect area) const {
        const Vec2 corner = placed(Vec2{area.x, area.y});
        return {corner.x, corner.y, area.w * layers_.zoom.x, area.h * layers_.zoom.y};
    }
    float opacity() const { return layers_.opacity; }
    Vec2 zoom() const { return layers_.zoom; }

private:
    friend class Layer;
    // The combined effect of all open layers.
    struct Layers {
        Vec2 offset;
        Vec2 zoom{1, 1};
        float opacity = 1;
    };
    Layers layers_;
    Look look_;
};

using Painter = std::function<void(Canvas&)>;

// Transforms everything drawn during its lifetime. With reduced motion, only the fade is applied.
class Layer {
public:
    Layer(Canvas& canvas, Transform transform) : canvas_(canvas), outer_(canvas.layers_) {
        if (canvas.look_.reduced_motion)
            transform = {
                .opacity = transform.opacity, .pivot = transform.pivot, .squeeze = transform.squeeze};
        const Vec2 zoom{transform.scale * transform.squeeze, transform.scale};
        canvas.layers_ = {canvas.placed(transform.offset + transform.pivot - transform.pivot * zoom),
                          outer_.zoom * zoom, outer_.opacity * transform.opacity};
    }
    Layer(const Layer&) = delete;
    ~Layer() { canvas_.layers_ = outer_; }

private:
    Canvas& canvas_;
    Canvas::Layers outer_;
};

}  // namespace sg
