// Messages that slide in at the top, one after another, and never take input.
#pragma once

#include <algorithm>
#include <deque>
#include <string>

#include "engine/canvas.hpp"
#include "engine/tween.hpp"
#include "scenes/widgets/labels.hpp"

namespace sg {

struct Toast {
    std::string message;
    std::string_view icon = "info";
};

class Toasts {
public:
    void add(Toast toast) { waiting_.push_back(std::move(toast)); }

    void step() {
        if (waiting_.empty()) return;
        age_ += step_seconds;
        if (age_ < lifetime()) return;
        waiting_.pop_front();
        age_ = 0;
    }

    void draw(Canvas& canvas, float left) const {
        if (waiting_.empty()) return;
        constexpr float slide_seconds = 0.25F;
        constexpr float widest = 330;
        constexpr TextStyle style = caption(theme::ink);
        const std::string& message = waiting_.front().message;
        const std::vector<std::string> lines = wrapped(canvas, message, widest, style);
        float width = 0;
        for (const std::string& line : lines) width = std::max(width, canvas.text_width(line, style) + 1);
        const float height = real(lines.size()) * canvas.size_of(style) * theme::line_spacing + 28;
        const Rect box{left, 14, width + 88, height};

        const float shown = ease::out(std::min({age_, lifetime() - age_, slide_seconds}) / slide_seconds);
        const Layer layer(canvas, {.offset = {0, (shown - 1) * 40}, .opacity = shown});
        canvas.panel(box, lit_panel(theme::gold));
        draw_icon(canvas, waiting_.front().icon, {box.x + 34, box.centre().y}, 28, theme::gold);
        draw_paragraph(canvas, message, {box.x + 64, box.y, widest, box.h}, style);
    }

private:
    // Returns how long to show the current toast. It counts bytes, because a Chinese character has three
    // bytes and takes about as long to read as three letters.
    float lifetime() const { return std::min(12.0F, 3 + real(waiting_.front().message.size()) / 18); }

    std::deque<Toast> waiting_;  // the front one is showing
    float age_ = 0;
};

}  // namespace sg
