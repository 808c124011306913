#include "scenes/vault/clue_cards.hpp"

#include "scenes/vault/vault_art.hpp"
#include "text/locale.hpp"

namespace sg {
namespace {

constexpr std::array carded_clues{Clue::Heat, Clue::Prime, Clue::Parity, Clue::DigitSum};

Rect clue_card(Clue clue) {
    if (clue == Clue::Halving) return {560, 154, 400, 36};  // a line under the safe's answer
    return {clue_area.x + 173 * real(static_cast<int>(clue)), clue_area.y, 165, clue_area.h};
}

// Returns the action that opens a clue. Clues that are never on offer together share one.
Action clue_action(Clue clue) {
    return std::array{Action::Choice1, Action::Choice2, Action::Choice2, Action::Choice3,
                      Action::Choice3}[static_cast<int>(clue)];
}

std::string clue_words(const Catalogue& text, Clue clue, const ClueView& seen) {
    const std::vector<Value> values{{"count", seen.value}};
    switch (clue) {
        case Clue::Heat:
            return text.in("clue.heat",
                           std::array{"cold", "warm", "hot"}[static_cast<int>(warmth_of(seen.value))],
                           values);
        case Clue::Prime:
            return seen.value > 0 ? text("clue.prime.near", values)
                                  : text(seen.value == 0 ? "clue.prime.yes" : "clue.prime.none");
        case Clue::Parity: return text(seen.even ? "clue.parity.even" : "clue.parity.odd", values);
        case Clue::DigitSum:
        case Clue::Halving: break;
    }
    return text("clue.sum", values);
}

// Returns sentences that say what dynamic difficulty changed, and why.
std::vector<std::string> adaptation_notes(const Catalogue& text, const VaultTerms& terms) {
    const Adaptation& adapted = terms.adaptation;
    std::vector<std::string> notes;
    const std::vector<Value> sizes{
        {"count", adapted.losses_in_a_row}, {"size", terms.range.size()}, {"full", adapted.full_size}};
    if (adapted.shrink_change != 0)
        notes.push_back(text(adapted.shrink_change > 0 ? "adapt.shrunk" : "adapt.restored", sizes));
    else if (adapted.shrink_steps > 0)
        notes.push_back(text("adapt.still_small", sizes));
    if (terms.countdown_seconds > 0)
        notes.push_back(text(
            adapted.seconds_per_guess > 0 ? "adapt.countdown" : "adapt.first_countdown",
            {{"seconds", terms.countdown_seconds}, {"pace", format_decimal(adapted.seconds_per_guess, 1)}}));
    if (adapted.drift != Drift::None)
        notes.push_back(text(adapted.drift == Drift::Toward ? "adapt.toward" : "adapt.away",
                             {{"percent", adapted.win_percent}}));
    if (notes.empty()) notes.push_back(text(terms.dynamic ? "adapt.nothing" : "adapt.fixed"));
    return notes;
}

}  // namespace

bool ClueCards::handle(const Input& input) {
    if (!input.is_press()) return false;
    const std::optional<Clue> armed = std::exchange(armed_, std::nullopt);
    for (const Clue clue : all_clues) {
        const bool clicked = input.action == Action::Click && clue_card(clue).contains(input.pointer);
        const bool asked = clicked || input.action == clue_action(clue);
        if (!asked || view().clue(clue).state != ClueState::Sealed) continue;
        if (armed == clue) return vault_.open_clue(clue);
        armed_ = clue;
        context_.audio.play(Sound::Move);
        return true;
    }
    return false;
}

std::vector<Hint> ClueCards::halving_hint() const {
    if (view().clue(Clue::Halving).state != ClueState::Sealed) return {};
    return {{clue_action(Clue::Halving), armed_ == Clue::Halving ? "touch.again" : "touch.halving"}};
}

void ClueCards::draw(Canvas& canvas) const {
    const ClueState first = view().clue(Clue::Heat).state;
    if (first == ClueState::NotYet || first == ClueState::Gone) {
        draw_notes(canvas);
        return;
    }
    for (const Clue clue : carded_clues) draw_card(canvas, clue);
}

void ClueCards::draw_halving(Canvas& canvas) const {
    const Rect line = clue_card(Clue::Halving);
    const Vec2 at{line.x + 12, line.centre().y};
    const Prompt prompt = context_.input.prompt(clue_action(Clue::Halving), InputMode::Dial);
    draw_prompt(canvas, prompt, at + Vec2{18, 0});
    canvas.text(context_.text(armed_ == Clue::Halving ? "clue.again" : "clue.halving"), at + Vec2{48, 0},
                caption(theme::gold));
}

void ClueCards::draw_card(Canvas& canvas, Clue clue) const {
    const Catalogue& text = context_.text;
    const ClueView& seen = view().clue(clue);
    const Rect card = clue_card(clue);
    const Vec2 middle = card.centre();
    const bool sealed = seen.state == ClueState::Sealed;
    const bool open = seen.state == ClueState::Open;
    Color color = sealed ? theme::gold : theme::muted;
    if (open) color = clue == Clue::Heat ? color_of(warmth_of(seen.value)) : theme::player;

    canvas.panel(card, sealed && armed_ == clue ? lit_panel(color)
                                                : PanelStyle{.border = sealed || open ? color : theme::edge});
    draw_with_icon(canvas, id_of(clue), text.in("clue.name", id_of(clue)), {middle.x, card.y + 24},
                   heavy(theme::small, color, Align::Centre));
    const Rect body{card.x + 8, card.y + 44, card.w - 16, 52};
    if (open) {
        draw_paragraph(canvas, clue_words(text, clue, seen), body, caption(theme::ink, Align::Centre));
    } else if (!sealed) {
        draw_paragraph(canvas, text(seen.state == ClueState::Gone ? "clue.gone" : "clue.later"), body,
                       caption(theme::muted, Align::Centre));
    } else if (armed_ == clue) {
        draw_paragraph(canvas, text("clue.again"), body, caption(theme::ink, Align::Centre));
    } else {
        draw_prompt(canvas, context_.input.prompt(clue_action(clue), InputMode::Dial),
                    {middle.x - 36, body.centre().y});
        draw_with_icon(canvas, "star", "-1", {middle.x + 2, body.centre().y},
                       heavy(theme::body, theme::gold));
    }
}

void ClueCards::draw_notes(Canvas& canvas) const {
    const Catalogue& text = context_.text;
    canvas.panel(clue_area, {});
    const std::vector<std::string> notes = adaptation_notes(text, view().terms);
    float y = clue_area.centre().y - 15 * real(notes.size() - 1);
    for (const std::string& note : notes)
        draw_with_icon(canvas, "sliders", note, {clue_area.x + 20, std::exchange(y, y + 30)},
                       cramped(caption()));
}

}  // namespace sg
