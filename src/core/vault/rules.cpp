#include "core/vault/rules.hpp"

#include <algorithm>

#include "core/vault/clues.hpp"
#include "core/vault/narrowing.hpp"
#include "core/vault/solver.hpp"

namespace sg {
namespace {

std::string_view without_blanks(std::string_view text) {
    constexpr std::array<std::string_view, 6> blanks{" ", "\t", "\r", "\n", "\u00A0", "\u3000"};
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        for (const std::string_view blank : blanks) {
            if (text.starts_with(blank)) text.remove_prefix(blank.size());
            if (text.ends_with(blank)) text.remove_suffix(blank.size());
        }
    }
    return text;
}

// Returns the typed number, or 0 if the text is not a positive whole number.
int number_typed(std::string_view text) {
    constexpr int beyond_any_range = 200'000'000;  // ten times this still fits an int
    // In UTF-8, the full-width digits are these two bytes and then 0x90 to 0x99.
    constexpr std::string_view wide_lead = "\xEF\xBC";
    int number = 0;
    while (!text.empty()) {
        const bool wide = text.size() > wide_lead.size() && text.starts_with(wide_lead);
        if (wide) text.remove_prefix(wide_lead.size());
        const int digit = static_cast<unsigned char>(text.front()) - (wide ? 0x90 : '0');
        if (digit < 0 || digit > 9) return 0;
        number = std::min(beyond_any_range, number * 10 + digit);
        text.remove_prefix(1);
    }
    return number;
}

void spend_attempt(VaultView& view, const Attempt& attempt) {
    view.attempts.push_back(attempt);
    view.possible = narrowed(view.possible, attempt.guess, attempt.answer, view.terms.lies() ? 1 : 0);
    if (!view.possible.empty())
        view.open = {view.possible.front().range.low, view.possible.back().range.high};
    if (attempt.answer == Answer::Hit)
        view.status = VaultStatus::Won;
    else if (view.attempts_left() <= 0)
        view.status = VaultStatus::Lost;
}

Attempt answered(const VaultGame& game, int guess, int ordinal, Range open) {
    const bool lie = game.terms.lies() && ordinal == game.lie_on && guess != game.secret;
    return {.guess = guess,
            .answer = lie ? false_answer(guess, game.secret) : true_answer(guess, game.secret),
            .open = open,
            .lie = lie};
}

int stars_at_stake(const VaultView& view) {
    if (view.over() && view.status != VaultStatus::Won) return 0;
    const int over_par = static_cast<int>(view.attempts.size()) + (view.over() ? 0 : 1) - view.par;
    const int stars = 1 + (over_par <= 2 ? 1 : 0) + (over_par <= 0 ? 1 : 0);
    const auto opened = std::ranges::count(view.clues, ClueState::Open, &ClueView::state);
    return std::max(0, stars - static_cast<int>(opened));
}

}  // namespace

std::variant<int, Refusal> check_guess(const VaultView& view, std::string_view typed) {
    const int number = number_typed(without_blanks(typed));
    if (number == 0) return Refusal::NotANumber;
    if (view.open.contains(number)) return number;
    const bool tried = std::ranges::find(view.attempts, number, &Attempt::guess) != view.attempts.end();
    return tried ? Refusal::AlreadyTried : Refusal::OutOfRange;
}

VaultView view_of(const VaultGame& game) {
    VaultView view{.terms = game.terms, .possible = {{game.terms.range, 0}}, .open = game.terms.range};
    view.par = game.terms.lies() ? liar_needs(view.possible) : par_for(view.open.size());
    int guesses = 0;
    for (const VaultMove& move : game.moves) {
        if (view.over()) break;
        switch (move.kind) {
            case VaultMove::Kind::Guess:
                spend_attempt(view, answered(game, move.value, ++guesses, view.open));
                update_heat(view, game.secret);
                break;
            case VaultMove::Kind::Timeout: spend_attempt(view, {.open = view.open}); break;
            case VaultMove::Kind::OpenClue: unseal(view, all_clues.at(move.value), game.secret); break;
            case VaultMove::Kind::GiveUp: view.status = VaultStatus::Abandoned; break;
        }
    }
    view.possible_count = count_of(view.possible);
    view.stars = stars_at_stake(view);
    offer_hints(view);
    if (view.over())
        view.secret = game.secret;
    else
        for (Attempt& attempt : view.attempts) attempt.lie = false;
    return view;
}

}  // namespace sg
