#include "scenes/duel/difficulty_labels.hpp"

#include "scenes/widgets/labels.hpp"

namespace sg {

std::string DifficultyLabels::custom_note() const {
    if (!match_.custom) return "";
    return context_.text(match_.difficulty == full_difficulty ? "duel.custom" : "difficulty.custom",
                         {{"percent", match_.difficulty}});
}

std::string opening_terms(const Catalogue& text, const LiveDuel& duel, Format format) {
    if (!duel.opens_with_match_me(format) && duel.opening_difficulty(format) == full_difficulty)
        return text("difficulty.full");
    return text(duel.opens_with_match_me(format) ? "difficulty.matched" : "difficulty.fixed",
                {{"percent", duel.opening_difficulty(format)}});
}

void DifficultyLabels::add(const RoundSaved& saved) {
    constexpr float reading_seconds = 6;
    follow(saved.match);
    if (!saved.adjustment) return;
    notice_ = *saved.adjustment;
    seconds_left_ = reading_seconds;
    context_.audio.play(Sound::Notice);
}

void DifficultyLabels::draw(Canvas& canvas, const LiveDuel& duel) const {
    // Hide the note if the player has since moved the slider, which clears the last adjustment.
    if (seconds_left_ == 0 || !duel.last_adjustment()) return;
    constexpr Rect box{226, 20, 204, 100};
    const Layer layer(canvas, {.opacity = std::min(1.0F, 4 * seconds_left_)});
    canvas.panel(box, lit_panel(theme::gold));
    draw_paragraph(canvas, context_.text.say(notice_), box.grown(-8), caption(theme::ink, Align::Centre));
}

}  // namespace sg
