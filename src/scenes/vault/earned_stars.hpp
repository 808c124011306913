// Three stars, of which the earned ones light up one after another.
#pragma once

#include "scenes/screen.hpp"
#include "scenes/vault/vault_art.hpp"

namespace sg {

class EarnedStars final : public Actor {
public:
    EarnedStars(const Context& context, Scene& scene, int earned) : Actor(scene) {
        for (int star = 0; star < earned; ++star)
            tweens().after("star", 0.3F + 0.25F * real(star), [this, &context, star] {
                lit_ += 1;
                context.audio.play_pitched(Sound::Star, 4 * star);
            });
    }

    std::string_view name() const override { return "result"; }
    Rect bounds(const Look& /*look*/) const override { return area; }
    void draw(Canvas& canvas) const { draw_stars(canvas, area.centre(), area.h, lit_); }

private:
    static constexpr Rect area = Rect::around({safe_area.centre().x, 562}, 244, 76);

    int lit_ = 0;
};

}  // namespace sg
