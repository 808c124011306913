// How a round went, in a colour, an icon, a word and a sentence.
#pragma once

#include "scenes/screen.hpp"

namespace sg {

class ResultBanner {
public:
    struct Message {
        std::string icon;
        std::string headline;
        std::string sentence;
        Color color;
    };

    explicit ResultBanner(Tweens& tweens) : tweens_(tweens) {}

    void show(Message message) {
        message_ = std::move(message);
        tweens_.move(shown_, {.seconds = 0.3F, .curve = ease::out});
    }

    void hide() { tweens_.move(shown_, {.from = shown_, .to = 0, .seconds = 0.15F}); }

    void draw(Canvas& canvas) const {
        if (shown_ <= 0) return;
        constexpr Vec2 centre{stage.w / 2, 176};

        const Layer layer(
            canvas,
            {.opacity = shown_, .scale = std::lerp(0.5F, 1.0F, shown_), .pivot = centre + Vec2{0, 20}});
        draw_with_icon(canvas, message_.icon, message_.headline, centre, neon(theme::banner, message_.color));
        draw_fitted(canvas, message_.sentence, centre + Vec2{0, 54}, 700, plain(theme::ink, Align::Centre));
    }

private:
    Tweens& tweens_;
    Message message_;
    float shown_ = 0;
};

}  // namespace sg
