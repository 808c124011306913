#include "scenes/vault/vault_status.hpp"

#include <algorithm>

#include "scenes/vault/law_look.hpp"
#include "scenes/vault/vault_art.hpp"
#include "scenes/widgets/charts.hpp"

namespace sg {
namespace {

constexpr Vec2 answer_place{answer_panel.x + 24, answer_panel.y + 42};
constexpr Rect guess_strip{548, 208, 684, 76};
constexpr int most_slots = 22;
constexpr double hurry_seconds = 5;

void draw_past_guess(Canvas& canvas, const Attempt& attempt, Rect box, bool low) {
    const std::string number = attempt.guess > 0 ? std::to_string(attempt.guess) : "-";
    canvas.panel(box,
                 {.border = attempt.heat ? color_of(warmth_of(*attempt.heat)) : theme::edge, .radius = 8});
    // Also show the heat as a bar's length, so that the player need not rely on colour.
    if (attempt.heat)
        canvas.fill({box.x + 6, box.bottom() - 7, (box.w - 12) * real(*attempt.heat) / 10, 3}, theme::ink);
    canvas.text(number, box.centre() + (low ? Vec2{-7, 0} : Vec2{0, -14}),
                cramped(heavy(low ? theme::small : theme::body, theme::ink, Align::Centre)));
    draw_icon(canvas, icon_of(attempt.answer), box.centre() + (low ? Vec2{box.w / 2 - 10, 0} : Vec2{0, 16}),
              low ? 14 : 24, color_of(attempt.answer));
}

// Returns what the law did with the last miss. Of several things, returns the most urgent.
std::string law_comment(const Catalogue& text, const VaultView& game) {
    const Law& law = game.terms.law;
    if (game.trips_left && last_heard(game).answer == Answer::Lower)
        return text("law.tripped", {{"count", *game.trips_left}});
    if (game.pending_guess) return text("law.awaited", {{"guess", *game.pending_guess}});
    if (law.flight > 0)
        return text("law.fled",
                    {{"range", range_text(game.open)}, {"count", game.open.size()}, {"low", game.open.low}});
    if (game.coins_left)
        return text("law.paid", {{"guess", game.attempts.back().guess}, {"left", *game.coins_left}});
    return text("vault.left", {{"count", game.attempts_left()}});
}

}  // namespace

Rect VaultStatusBoard::bounds(const Look& /*look*/) const {
    return answer_panel;
}

void VaultStatusBoard::announce() {
    refusal_.reset();
    tweens().move("appear", said_, {.seconds = 0.3F});
}

void VaultStatusBoard::refuse(Refusal refusal, const std::string& entered) {
    announce();
    refusal_ = refusal;
    refused_ = entered;
}

void VaultStatusBoard::draw(Canvas& canvas, bool clock_stopped) const {
    draw_header(canvas);
    canvas.panel(answer_panel, {});
    draw_answer(canvas);
    draw_countdown(canvas, clock_stopped);
    draw_guess_strip(canvas, context_.text, view(), refusal_ ? 1 : said_);
}

void VaultStatusBoard::draw_header(Canvas& canvas) const {
    const VaultView& game = view();
    constexpr float y = 50;
    // A Daily's whole title is too long for the header.
    const std::string title =
        game.terms.daily() ? context_.text("vault.name.daily") : vault_title(context_.text, game.terms);
    draw_fitted(canvas, title, {answer_panel.x + 4, y}, 236, cramped(heavy(theme::body, theme::player)));
    canvas.text(
        context_.text(game.terms.law.toll ? "vault.spent" : "vault.used",
                      {{"used", game.spent}, {"count", game.terms.attempts_allowed()}, {"par", game.par}}),
        {1030, y}, cramped(caption(theme::ink, Align::Right)));
    draw_with_icon(canvas, "clock", clock_text(vault_.clock_ms()), {1044, y}, cramped(caption()));
    draw_stars(canvas, {1184, y}, 28, game.stars);
}

void VaultStatusBoard::draw_answer(Canvas& canvas) const {
    const Catalogue& text = context_.text;
    const VaultView& game = view();
    const Layer layer(canvas, {.opacity = said_, .scale = 0.8F + 0.2F * said_, .pivot = answer_place});
    const std::string refusal = refusal_ ? refusal_text(text, *refusal_, refused_, game.open) : "";
    const std::string comment = refusal_ ? text("vault.no_cost") : comment_on(text, game);
    draw_answer_lines(canvas, text, game, refusal, offers_halving() ? "" : comment);
}

void draw_answer_lines(Canvas& canvas, const Catalogue& text, const VaultView& game, std::string_view refusal,
                       std::string_view comment) {
    constexpr Vec2 at = answer_place;
    if (!refusal.empty()) {
        draw_with_icon(canvas, "warning", refusal, at, heavy(theme::large, theme::draw));
    } else if (game.attempts.empty()) {
        canvas.text(text(game.terms.law.lies > 0 ? "vault.may_lie" : "vault.crack"), at,
                    neon(theme::heading, theme::gold, Align::Left));
    } else {
        const Attempt& last = last_heard(game);
        draw_with_icon(canvas, icon_of(last.answer),
                       text.in("vault.answer", id_of(last.answer), {{"guess", last.guess}}), at,
                       neon(theme::heading, color_of(last.answer), Align::Left));
    }
    if (!comment.empty())
        draw_fitted(canvas, comment, at + Vec2{0, 46}, answer_panel.right() - at.x - 16,
                    roomy(caption(theme::ink)));
}

std::string comment_on(const Catalogue& text, const VaultView& game) {
    if (game.over()) return text("vault.secret_was", {{"number", *game.secret}});
    if (caught_lying(game)) return text("vault.liar_caught");
    if (game.terms.law.lies > 0)
        return text(game.attempts.empty() ? "vault.liar_rule" : "vault.liar_doubt", {{"par", game.par}});
    if (game.suggestion) return text("vault.halve", {{"number", *game.suggestion}});
    if (!game.attempts.empty()) return law_comment(text, game);
    return text(game.terms.stars_by_slips() ? "vault.par_and_stars" : "vault.par",
                {{"par", cost_text(text, game.terms.law, game.par)}});
}

void VaultStatusBoard::draw_countdown(Canvas& canvas, bool clock_stopped) const {
    const std::optional<double> left = vault_.seconds_left();
    if (!left || view().terms.countdown_seconds == 0) return;
    const Vec2 centre{answer_panel.right() - 62, answer_panel.centre().y};
    const Color color = *left <= hurry_seconds ? theme::loss : theme::player;
    draw_ring(canvas, centre, 46, std::array{Slice{1, color}},
              static_cast<float>(*left / view().terms.countdown_seconds));
    if (clock_stopped)
        draw_icon(canvas, "pause", centre, 30, theme::muted);
    else
        canvas.text(std::to_string(static_cast<int>(std::ceil(*left))), centre,
                    heavy(theme::large, theme::ink, Align::Centre));
}

void draw_guess_strip(Canvas& canvas, const Catalogue& text, const VaultView& game, float newest_opacity) {
    const Law& law = game.terms.law;
    int slots = strip_length(game.terms.range.size());
    if (!law.toll) slots = std::min(game.terms.attempts_allowed(), law.classic() ? slots : most_slots);
    const int used = static_cast<int>(game.attempts.size());
    const bool two_rows = slots > 11;
    const int columns = two_rows ? (slots + 1) / 2 : slots;
    const float pitch = (guess_strip.w + 4) / real(columns);
    for (int slot = 0; slot < slots; ++slot) {
        const int row = slot / columns;
        const Rect box{guess_strip.x + pitch * real(slot % columns), guess_strip.y + 40 * real(row),
                       pitch - 4, two_rows ? 36 : guess_strip.h};
        // When the strip is full, skip the oldest guesses.
        const int index = slot + std::max(0, used - slots);
        if (index >= used) {
            canvas.panel(box, {.fill = theme::ground, .border = theme::raised, .radius = 8});
            if (law.toll) continue;  // guesses are not counted
            const bool par = !two_rows && slot + 1 == game.par;
            canvas.text(text(par ? "vault.par_slot" : "vault.slot", {{"number", slot + 1}}), box.centre(),
                        cramped(heavy(two_rows || par ? theme::small : theme::body,
                                      par ? theme::gold : theme::edge, Align::Centre)));
            continue;
        }
        const Layer layer(canvas, {.opacity = index == used - 1 ? newest_opacity : 1});
        draw_past_guess(canvas, game.attempts[index], box, two_rows);
    }
}

}  // namespace sg
