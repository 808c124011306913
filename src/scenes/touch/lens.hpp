// Chooses the part of the stage that an upright phone shows magnified.
#pragma once

#include <algorithm>
#include <array>
#include <optional>

#include "engine/theme.hpp"
#include "engine/tween.hpp"

namespace sg {

class Lens {
public:
    // Sets its size, in deck units.
    void resize(Vec2 size) { size_ = size; }
    // Glides to the subject, as close as shows all of its width, and keeps the height of the focus in view.
    // It waits while the player has the lens.
    void follow(Rect subject, const std::optional<Rect>& focus) {
        if (steered_) return;
        for (const float zoom : zooms) {
            zoom_ = zoom;
            if (subject.w * zoom <= size_.x) break;
        }
        Vec2 centre = subject.centre();
        if (focus) {
            const float slack = std::max(0.0F, (size_.y / zoom_ - focus->h) / 2 - theme::gap);
            centre.y = std::clamp(centre.y, focus->centre().y - slack, focus->centre().y + slack);
        }
        aim_ = kept_on_stage(centre);
    }
    // The next three functions give the player the lens, until `release`.
    void hold_still() { steered_ = true; }
    void look_at(Vec2 point) {
        steered_ = true;
        zoom_ = zooms.front();
        aim_ = kept_on_stage(point);
    }
    // Drags the picture by this many deck units. Returns the part of that which the stage's edge stopped.
    Vec2 drag(Vec2 by) {
        steered_ = true;
        const Vec2 wanted = kept_on_stage(aim_) - by * (1 / zoom_);
        aim_ = kept_on_stage(wanted);
        arrive();
        return (aim_ - wanted) * zoom_;
    }
    void release() { steered_ = false; }

    void step() {
        x_.step_toward(aim_.x);
        y_.step_toward(aim_.y);
    }
    void arrive() {
        x_.jump_to(aim_.x);
        y_.jump_to(aim_.y);
    }

    // Returns the deck units in one stage unit.
    float zoom() const { return zoom_; }
    // Returns the area of the stage that it shows, which may reach past the stage's edges.
    Rect shown() const {
        return Rect::around(kept_on_stage({x_.value(), y_.value()}), size_.x / zoom_, size_.y / zoom_);
    }

private:
    // There are only a few, because the canvas rasterises everything again for each.
    static constexpr std::array zooms{0.96F, 0.76F, 0.66F};

    Vec2 kept_on_stage(Vec2 centre) const {
        const Vec2 half{std::min(size_.x / zoom_, stage.w) / 2, std::min(size_.y / zoom_, stage.h) / 2};
        return {std::clamp(centre.x, half.x, stage.w - half.x),
                std::clamp(centre.y, half.y, stage.h - half.y)};
    }

    Vec2 size_;
    float zoom_ = zooms.front();
    Vec2 aim_;
    Glide x_{0, 12};
    Glide y_{0, 12};
    bool steered_ = false;
};

}  // namespace sg
