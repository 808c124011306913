// A canvas that notes what is drawn, measured with the real fonts, and finds faults of layout.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "engine/canvas.hpp"
#include "platform/fonts/fonts.hpp"

namespace sg {

class ProbeCanvas final : public Canvas {
public:
    struct Mark {
        std::string name;  // the words, or the art
        Rect box;
        Color color;
        float size = 0;
        float opacity = 1;
        float zoom = 1;
    };

    void backdrop(std::string_view art) override {
        clear();
        sprite(art, stage, {});
    }
    // What lies under a dialog no longer counts.
    void veil(Color /*color*/) override { clear(); }
    void fill(Rect /*area*/, Color /*color*/) override {}
    void panel(Rect area, const PanelStyle& /*style*/) override { panels_.push_back(placed(area)); }
    void glow(Rect /*area*/, Color color) override {
        brightest_glow_ = std::max(brightest_glow_, color.alpha * opacity());
    }
    void stroke(std::span<const Vec2> /*points*/, float /*width*/, Color /*color*/) override {}
    void sprite(std::string_view art, Rect area, const SpriteStyle& style) override;
    bool has_art(std::string_view art) override;
    void image(const Image& /*pixels*/, Rect /*area*/) override {}
    void line(Vec2 /*from*/, Vec2 /*to*/, float /*width*/, Color /*color*/) override {}
    void text(std::string_view line, Vec2 at, const TextStyle& style) override;
    float text_width(std::string_view line, const TextStyle& style) override;

    const Mark* find_text(std::string_view words) const;
    const Mark* find_art(std::string_view art) const;
    float brightest_glow() const { return brightest_glow_; }
    // All the words, with a space between lines.
    std::string words() const;
    // Every word, picture and panel with its place and colour, to compare one frame with another.
    std::string transcript() const;
    // Text that is clipped, tiny, untranslated, overlapping or short of a glyph, and art that has no file.
    std::vector<std::string> faults();

private:
    void clear();
    void check_text(const Mark& mark, std::vector<std::string>& found);

    Fonts fonts_;
    std::vector<Mark> texts_;
    std::vector<Mark> sprites_;
    std::vector<Rect> panels_;
    float brightest_glow_ = 0;
};

}  // namespace sg
