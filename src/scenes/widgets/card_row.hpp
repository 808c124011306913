// A row of picture cards with a moving focus.
#pragma once

#include <string>

#include "scenes/screen.hpp"
#include "scenes/widgets/cycle.hpp"

namespace sg {

class CardRow {
public:
    struct Face {
        std::string art;
        std::string name;
        std::string about;
        std::string badge;
    };

    CardRow(const Context& context, Rect area, int count, int focus = 0)
        : context_(context), area_(area), count_(count), focus_(focus), shown_(real(focus)) {}

    int focus() const { return focus_; }
    bool contains(Vec2 pointer) const { return area_.contains(pointer); }

    // Moves the focus. Returns true if the player chose the focused card.
    bool handle(const Input& input) {
        const int stepped = (focus_ + input.along(Action::Left, Action::Right) + count_) % count_;
        const auto pointed =
            pointed_item(input.pointer, count_, [this](int index) { return card(real(index)); });
        context_.focus_on(focus_, pointed.value_or(stepped));
        return input.action == Action::Confirm || (input.action == Action::Click && pointed);
    }

    void step() { shown_.step_toward(real(focus_)); }

    // Draws the cards, one for each of `faces`. Pass false for `lit` while the focus is elsewhere on the
    // screen.
    void draw(Canvas& canvas, const std::vector<Face>& faces, bool lit = true) const {
        for (int index = 0; index < count_; ++index) canvas.panel(card(real(index)), {});
        if (lit) canvas.panel(card(shown_.value()), focus_panel);
        for (int index = 0; index < count_; ++index) {
            const Face& face = faces[index];
            const Rect area = card(real(index));
            const float middle = area.centre().x;
            const bool chosen = index == focus_;
            const float lift = 10 * std::max(0.0F, 1 - std::abs(shown_.value() - real(index)));
            const float size = std::min(232.0F, area.w - 8);
            const float below_art = area.y + size + 20;
            canvas.sprite(face.art, Rect::around({middle, below_art - size / 2 - lift}, size),
                          {chosen ? theme::white : theme::unchosen});
            draw_fitted(canvas, face.name, {middle, below_art + 24}, area.w - 32,
                        roomy(heavy(theme::large, chosen ? theme::player : theme::ink, Align::Centre)));
            draw_paragraph(canvas, face.about,
                           {area.x + 16, below_art + 48, area.w - 32, area.bottom() - below_art - 104},
                           caption(chosen ? theme::ink : theme::muted, Align::Centre));
            canvas.text(face.badge, {middle, area.bottom() - 32},
                        heavy(theme::body, theme::gold, Align::Centre));
        }
    }

private:
    Rect card(float index) const {
        const float pitch = (area_.w + theme::gap) / real(count_);
        return {area_.x + pitch * index, area_.y, pitch - theme::gap, area_.h};
    }

    const Context& context_;
    Rect area_;
    int count_;
    int focus_;
    Glide shown_;
};

}  // namespace sg
