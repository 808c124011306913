#include "scenes/widgets/card_row.hpp"

#include "scenes/widgets/labels.hpp"

namespace sg {

bool CardRow::handle(const Input& input) {
    const int before = focus_;
    focus_ = (focus_ + input.along(Action::Left, Action::Right) + count_) % count_;
    for (int index = 0; index < count_; ++index)
        if (card(real(index)).contains(input.pointer)) focus_ = index;
    if (focus_ != before) context_.audio.play(Sound::Move);
    return input.action == Action::Confirm ||
           (input.action == Action::Click && card(real(focus_)).contains(input.pointer));
}

void CardRow::draw(Canvas& canvas, const std::vector<Face>& faces, bool lit) const {
    for (int index = 0; index < count_; ++index) canvas.panel(card(real(index)), {});
    if (lit) canvas.panel(card(shown_.value()), focus_panel);
    for (int index = 0; index < count_; ++index) {
        const Face& face = faces[index];
        const Rect area = card(real(index));
        const float middle = area.centre().x;
        const bool chosen = index == focus_;
        const float lift = 10 * std::max(0.0F, 1 - std::abs(shown_.value() - real(index)));
        canvas.sprite(face.art, Rect::around({middle, area.y + 136 - lift}, 232),
                      {chosen ? theme::white : theme::unchosen});
        draw_fitted(canvas, face.name, {middle, area.y + 276}, area.w - 32,
                    heavy(theme::large, chosen ? theme::player : theme::ink, Align::Centre));
        draw_paragraph(canvas, face.about, {area.x + 16, area.y + 300, area.w - 32, area.h - 356},
                       caption(chosen ? theme::ink : theme::muted, Align::Centre));
        canvas.text(face.badge, {middle, area.bottom() - 32}, heavy(theme::body, theme::gold, Align::Centre));
    }
}

Rect CardRow::card(float index) const {
    const float pitch = (area_.w + theme::gap) / real(count_);
    return {area_.x + pitch * index, area_.y, pitch - theme::gap, area_.h};
}

}  // namespace sg
