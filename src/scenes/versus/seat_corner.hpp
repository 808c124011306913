// One seat's corner of a bout: its portrait, its name, and whether it has picked.
#pragma once

#include "scenes/versus/entrants.hpp"

namespace sg {

class SeatCorner final : public Actor {
public:
    // The corner keeps a reference to `bout`, which must outlive it.
    SeatCorner(const Context& context, Scene& scene, const Bout& bout, int seat)
        : Actor(scene), context_(context), bout_(bout), seat_(seat) {}

    std::string_view name() const override { return seat_ == 0 ? "player" : "rival"; }
    Rect bounds(const Look& /*look*/) const override {
        return Rect::around({stage.w / 2 - inward() * 564, 72}, 120);
    }

    // Shows this seat's reaction to a round. `outcome` is always from the left seat's side.
    void react(Outcome outcome) {
        const Outcome own = seat_ == 0 ? outcome : reversed(outcome);
        mood_ = std::array{Mood::Smug, Mood::Rattled, Mood::Locked}[index_of(own)];
    }

    // Draws the corner. An empty `status_id` shows no status.
    void draw(Canvas& canvas, std::string_view status_id) const {
        const Align align = seat_ == 0 ? Align::Left : Align::Right;
        const Rect portrait = bounds(canvas.look());
        const float x = portrait.centre().x + inward() * 66;
        const Color color = seat_colors(bout_.seats)[seat_];
        draw_entrant(canvas, bout_.seats[seat_], portrait, color, mood_);
        draw_name(canvas, name_in(context_.text, bout_, seat_), {x, 50}, 280,
                  heavy(theme::large + 6, color, align));
        if (status_id.empty()) return;
        const bool locked = bout_.picked[seat_];
        draw_with_icon(canvas, locked ? "lock" : "unlock", context_.text(status_id), {x, 94},
                       heavy(theme::body, locked ? theme::gold : theme::muted, align));
    }

private:
    float inward() const { return seat_ == 0 ? 1 : -1; }

    const Context& context_;
    const Bout& bout_;
    int seat_;
    Mood mood_ = Mood::Locked;
};

}  // namespace sg
