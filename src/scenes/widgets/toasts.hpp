// Messages that show one after another, and never take input. They appear beside the prompts, where they
// cover nothing.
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

    bool showing() const { return !waiting_.empty(); }

    // Draws at the right of `room`. A long message turns its pages.
    void draw(Canvas& canvas, Rect room) const {
        if (waiting_.empty()) return;
        constexpr float fade_seconds = 0.25F;
        const bool with_icon = room.w > 300;
        const float indent = with_icon ? 52 : 12;
        const float trim = indent + 14;
        const TextStyle style = canvas.look().text_scale > theme::modest_text_scale
                                    ? roomy(caption(theme::ink))
                                    : cramped(caption(theme::ink));
        const float pitch = canvas.size_of(style);
        const std::vector<std::string> lines =
            wrapped(canvas, waiting_.front().message, room.w - trim, style);
        float width = 0;
        for (const std::string& line : lines) width = std::max(width, canvas.text_width(line, style) + 1);
        const Rect box{room.right() - width - trim, room.y, width + trim, room.h};

        const int count = static_cast<int>(lines.size());
        const int a_page = static_cast<int>(room.h / pitch);
        const int pages = (count + a_page - 1) / a_page;
        const int first = a_page * static_cast<int>(real(pages) * age_ / lifetime());
        const int shown = std::min(a_page, count - first);

        const Layer layer(canvas,
                          {.opacity = std::min({age_, lifetime() - age_, fade_seconds}) / fade_seconds});
        canvas.panel(box, lit_panel(theme::gold));
        if (with_icon)
            draw_icon(canvas, waiting_.front().icon, {box.x + 28, box.centre().y}, 28, theme::gold);
        for (int row = 0; row < shown; ++row)
            canvas.text(lines[first + row],
                        {box.x + indent, box.centre().y + pitch * (real(row) - real(shown - 1) / 2)}, style);
    }

private:
    // Returns how long to show the current toast. It counts bytes, because a Chinese character has three
    // bytes and takes about as long to read as three letters.
    float lifetime() const { return std::min(20.0F, 3 + real(waiting_.front().message.size()) / 18); }

    std::deque<Toast> waiting_;  // the front one is showing
    float age_ = 0;
};

}  // namespace sg
