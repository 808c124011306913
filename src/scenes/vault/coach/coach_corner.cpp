#include "scenes/vault/coach/coach_corner.hpp"

#include "scenes/vault/coach/coach_words.hpp"
#include "scenes/vault/coach/style_meters.hpp"
#include "scenes/vault/law_look.hpp"

namespace sg {
namespace {

constexpr Rect coach_area{548, 404, 684, 112};

}  // namespace

void draw_coach_face(Canvas& canvas, Rect area, std::optional<Grade> grade) {
    const char* face = "vault/coach_calm";
    if (grade == Grade::Best) face = "vault/coach_pleased";
    if (grade >= Grade::Fair) face = "vault/coach_wince";
    canvas.sprite(face, area, {});
}

void CoachCorner::refresh() {
    const VaultView& view = vault_.view();
    const Review review = review_of(view);
    last_ = review.guesses.empty() ? std::nullopt : std::optional(review.guesses.back());
    advice_ = last_ ? std::optional(advice_on(view.terms, *last_)) : std::nullopt;
    tweens_.move("coach", said_, {.seconds = 0.4F});
    if (!view.terms.law.classic()) return;
    reading_ = read_style(view.attempts);
    entropy_ = recent_entropy(vault_.finished());
}

bool CoachCorner::handle(const Input& input) {
    const bool clicked = input.action == Action::Click && coach_area.contains(input.pointer);
    if (input.action != Action::NextTab && !clicked) return false;
    figures_ = !figures_;
    context_.audio.play(Sound::Move);
    tweens_.move("coach", said_, {.seconds = 0.2F});
    return true;
}

std::string CoachCorner::words() const {
    const Catalogue& text = context_.text;
    const VaultView& view = vault_.view();
    if (!last_ || !advice_) return tip_words(text, view.terms);
    if (advice_->remark != Remark::Best || view.over()) return advice_words(text, view.terms, *last_);
    return text("coach.both",
                {{"first", text("coach.praise")}, {"second", outlook_words(text, view, *last_)}});
}

void CoachCorner::draw(Canvas& canvas) const {
    canvas.panel(coach_area, {.border = last_ && last_->slip() ? theme::draw : theme::edge});
    std::optional<Grade> mood = last_ ? std::optional(last_->grade) : std::nullopt;
    // He does not grin at an alarm, even if the guess was right.
    if (last_ && mood == Grade::Best && vault_.view().trips_left.value_or(0) < last_->position.trips_left)
        mood.reset();
    if (!figures_)
        draw_coach_face(canvas, Rect::around({coach_area.x + 54, coach_area.centre().y}, 92), mood);
    const Layer layer(canvas, {.opacity = said_});
    if (figures_)
        draw_figures(canvas);
    else
        draw_paragraph(canvas, words(),
                       {coach_area.x + 108, coach_area.y + 4, coach_area.w - 120, coach_area.h - 8},
                       caption(theme::ink));
}

void CoachCorner::draw_figures(Canvas& canvas) const {
    const Catalogue& text = context_.text;
    const VaultTerms& terms = vault_.view().terms;
    const bool styled = last_ && terms.law.classic();
    const Rect lines{coach_area.x + 20, coach_area.y + 3, coach_area.w - 32, styled ? 55 : coach_area.h - 6};
    draw_paragraph(canvas, last_ ? figure_words(text, terms, *last_) : text("coach.figures.none"), lines,
                   caption(theme::ink));
    if (styled)
        draw_style_meters(canvas, text, reading_, entropy_, {lines.x, lines.bottom() - 2, lines.w, 52});
}

}  // namespace sg
