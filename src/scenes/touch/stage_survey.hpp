// A canvas that draws nothing, and notes where a screen has its buttons and its focus. So a screen needs no
// list of its targets for a finger.
#pragma once

#include <optional>
#include <vector>

#include "engine/canvas.hpp"

namespace sg {

struct StageTargets {
    // Returns the nearest point of a target, or the point itself if no target is within `reach`.
    Vec2 snapped(Vec2 point, float reach) const;

    std::vector<Rect> buttons;  // every panel and arrow of a button's size
    std::optional<Rect> focus;
    std::optional<Rect> dialog;
};

class StageSurvey final : public Canvas {
public:
    // Text is measured on `ruler`.
    explicit StageSurvey(Canvas& ruler) : ruler_(ruler) {}

    const StageTargets& targets() const { return targets_; }

    // What lies under a dialog is out of reach.
    void veil(Color /*color*/) override { targets_ = {}; }
    void panel(Rect area, const PanelStyle& style) override;
    void sprite(std::string_view art, Rect area, const SpriteStyle& style) override;
    bool has_art(std::string_view art) override { return ruler_.has_art(art); }
    float text_width(std::string_view line, const TextStyle& style) override {
        ruler_.set_look(look());
        return ruler_.text_width(line, style);
    }

    void backdrop(std::string_view /*art*/) override {}
    void fill(Rect /*area*/, Color /*color*/) override {}
    void glow(Rect /*area*/, Color /*color*/) override {}
    void stroke(std::span<const Vec2> /*points*/, float /*width*/, Color /*color*/) override {}
    void image(const Image& /*frame*/, Rect /*area*/) override {}
    void line(Vec2 /*from*/, Vec2 /*to*/, float /*width*/, Color /*color*/) override {}
    void text(std::string_view /*line*/, Vec2 /*at*/, const TextStyle& /*style*/) override {}

private:
    Canvas& ruler_;
    StageTargets targets_;
};

}  // namespace sg
