#include "scenes/vault/coach/review_scene.hpp"

#include <algorithm>

#include "scenes/vault/coach/coach_corner.hpp"
#include "scenes/vault/coach/coach_words.hpp"
#include "scenes/vault/vault_art.hpp"
#include "scenes/widgets/charts.hpp"

namespace sg {
namespace {

constexpr Rect review_panel{theme::margin, 104, stage.w - 2 * theme::margin, 460};
constexpr int review_rows = 9;

Rect review_row(float index) {
    return {review_panel.x + 12, review_panel.y + 52 + 44 * index, review_panel.w - 24, 42};
}

}  // namespace

ReviewScene::ReviewScene(const Context& ctx, const VaultView& view)
    : Screen(ctx), terms_(view.terms), review_(review_of(view)) {
    tweens().move("grown", grown_, {.seconds = 0.6F});
}

void ReviewScene::handle(const Input& input) {
    if (input.action == Action::Back || input.action == Action::Confirm) {
        context.go_back();
        return;
    }
    if (input.action == Action::NextTab) figures_ = !figures_;
    int focus =
        focus_ + input.along(Action::Up, Action::Down) + input.along(Action::ScrollUp, Action::ScrollDown);
    for (int row = 0; row < review_rows; ++row)
        if (input.action == Action::Click && review_row(real(row)).contains(input.pointer))
            focus = first_ + row;
    focus = std::clamp(focus, 0, std::max(0, static_cast<int>(review_.guesses.size()) - 1));
    context.focus_on(focus_, focus);
    first_ = std::clamp(first_, focus_ - review_rows + 1, focus_);
}

void ReviewScene::draw(Canvas& canvas) const {
    const Catalogue& text = context.text;
    draw_heading(canvas, text("menu.review"));
    canvas.text(vault_title(text, terms_), {review_panel.right(), 60},
                heavy(theme::body, theme::muted, Align::Right));
    canvas.panel(review_panel, {});
    for (const auto& [id, x] :
         {std::pair{"guess", 120.0F}, {"open", 290.0F}, {"skill", 690.0F}, {"luck", 980.0F}})
        canvas.text(text.in("review", id), {x, review_panel.y + 28}, caption());
    if (review_.guesses.empty()) return;

    canvas.panel(review_row(focus_shown_.value()), {theme::raised, theme::player, 8});
    for (int index = first_;
         index < std::min<int>(first_ + review_rows, static_cast<int>(review_.guesses.size())); ++index)
        draw_guess(canvas, review_.guesses[index], index + 1, review_row(real(index - first_)).centre().y);

    constexpr Rect bubble{review_panel.x, review_panel.bottom() + 12, review_panel.w, 76};
    canvas.panel(bubble, {.border = theme::gold});
    draw_coach_face(canvas, Rect::around({bubble.x + 42, bubble.centre().y}, 68),
                    review_.guesses[focus_].grade);
    draw_paragraph(canvas, remark(review_.guesses[focus_]),
                   {bubble.x + 88, bubble.y, bubble.w - 104, bubble.h}, plain());
}

void ReviewScene::draw_guess(Canvas& canvas, const GuessReview& guess, int number, float y) const {
    const Attempt& attempt = guess.attempt;
    canvas.text(std::to_string(number), {98, y}, caption(theme::muted, Align::Right));
    draw_with_icon(canvas, icon_of(attempt.answer), attempt.guess > 0 ? std::to_string(attempt.guess) : "-",
                   {120, y}, heavy(theme::body, color_of(attempt.answer)));
    if (attempt.lie) draw_icon(canvas, "mask", {250, y}, 30, theme::gold);

    // Draw the numbers that were possible as a bar of fixed width. Mark the player's guess and the best guess
    // on it.
    const Rect span{340, y - 5, 260, 10};
    const auto x_of = [&](int value) {
        return span.x + span.w * (real(value - attempt.open.low) + 0.5F) / real(attempt.open.size());
    };
    canvas.text(std::to_string(attempt.open.low), {span.x - 8, y}, caption(theme::muted, Align::Right));
    canvas.text(std::to_string(attempt.open.high), {span.right() + 8, y}, caption());
    canvas.panel(span, solid_panel(theme::edge, 5));
    // Several guesses can tie for best. If the player's is one of them, the line marks theirs.
    const int best = guess.grade == Grade::Best ? attempt.guess : guess.best_guess;
    canvas.fill(Rect::around({x_of(best), y}, 3, 28), theme::gold);
    if (attempt.guess == 0) return;
    canvas.panel(Rect::around({x_of(attempt.guess), y}, 16), solid_panel(theme::ink, 8));

    const float worth = 1 - real(static_cast<int>(guess.grade)) / 4;
    draw_meter(canvas, {690, y - 6, 130, 12}, grown_ * worth, color_of(guess.grade));
    canvas.text(context.text.in("grade", id_of(guess.grade)), {834, y}, caption(color_of(guess.grade)));
    if (guess.slip() && terms_.stars_by_slips()) draw_icon(canvas, "warning", {668, y}, 22, theme::draw);
    const double luck = guess.gained_bits - guess.expected_bits;
    draw_balance(canvas, {980, y - 6, 120, 12}, grown_ * static_cast<float>(luck) / 2, theme::gold);
    canvas.text(context.text.in("review.fortune", luck_word(luck)), {1114, y}, caption(theme::ink));
}

std::string ReviewScene::remark(const GuessReview& guess) const {
    const Catalogue& text = context.text;
    const std::string words =
        figures_ ? figure_words(text, terms_, guess) : advice_words(text, terms_, guess);
    return guess.attempt.lie ? text("review.lied", {{"remark", words}}) : words;
}

}  // namespace sg
