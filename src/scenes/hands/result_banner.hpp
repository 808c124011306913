// How a round went, in a colour, an icon, a word and a sentence.
#pragma once

#include "scenes/screen.hpp"

namespace sg {

class ResultBanner final : public Actor {
public:
    struct Message {
        std::string icon;
        std::string headline;
        std::string sentence;
        Color color;
    };

    struct Layout {
        Vec2 centre;  // of the headline
        float headline_size;
        float pivot_drop;     // the banner grows from a point this far below the headline
        float sentence_drop;  // how far below the headline the sentence is
        float width;
        TextStyle sentence_style;
    };
    static constexpr Layout full_size{
        {stage.w / 2, 176}, theme::banner, 20, 54, 700, plain(theme::ink, Align::Centre)};

    explicit ResultBanner(Scene& scene, const Layout& layout = full_size) : Actor(scene), layout_(layout) {}

    std::string_view name() const override { return "result"; }
    Rect bounds(const Look& look) const override {
        const float top = layout_.centre.y - layout_.headline_size / 2;
        const float bottom = layout_.centre.y + layout_.sentence_drop + layout_.sentence_style.size / 2;
        return growth().place({layout_.centre.x - layout_.width / 2, top, layout_.width, bottom - top}, look);
    }

    void show(Message message = {}) {
        message_ = std::move(message);
        tweens().move("appear", shown_, {.seconds = 0.3F, .curve = ease::out});
    }
    void show_at_once() { shown_ = 1; }
    void hide() { tweens().move("disappear", shown_, {.from = shown_, .to = 0, .seconds = 0.15F}); }

    void draw(Canvas& canvas) const { draw(canvas, message_); }
    // For a screen that words the message anew in each frame.
    void draw(Canvas& canvas, const Message& message) const {
        if (shown_ <= 0) return;
        const Layer layer(canvas, growth());
        // The headline may be a long name. The icon takes about the width of one letter.
        TextStyle headline = neon(layout_.headline_size, message.color);
        for (const float size : {theme::heading, theme::large})
            if (canvas.text_width(message.headline, headline) + headline.size > layout_.width)
                headline.size = std::min(headline.size, size);
        draw_with_icon(canvas, message.icon, message.headline, layout_.centre, headline);
        draw_fitted(canvas, message.sentence, layout_.centre + Vec2{0, layout_.sentence_drop}, layout_.width,
                    roomy(layout_.sentence_style));
    }

private:
    Transform growth() const {
        return {.opacity = shown_,
                .scale = std::lerp(0.5F, 1.0F, shown_),
                .pivot = layout_.centre + Vec2{0, layout_.pivot_drop}};
    }

    Layout layout_;
    Message message_;
    float shown_ = 0;
};

}  // namespace sg
