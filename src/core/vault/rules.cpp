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

void show_safe(VaultView& view, const Safe& safe) {
    const Position& position = safe.position();
    const Law& law = view.terms.law;
    view.status = safe.status();
    view.spent = safe.spent();
    view.open = position.open;
    view.possible = position.possible();
    view.possible_count = count_of(view.possible);
    if (law.trips > 0) view.trips_left = position.trips_left;
    if (law.toll) view.coins_left = std::max(0, view.terms.attempts_allowed() - safe.spent());
    view.pending_guess = position.pending == 0 ? std::nullopt : std::optional(position.pending);
}

// True if the move is a slip. On the last attempt no guess is better than another.
bool slips_with(const VaultMove& move, const VaultView& view, const Solver& solver,
                const Position& position) {
    if (move.kind != VaultMove::Kind::Guess && move.kind != VaultMove::Kind::Timeout) return false;
    if (!view.terms.law.toll && view.attempts_left() == 1) return false;
    const int best = solver.needs(position);
    const int worst = move.kind == VaultMove::Kind::Guess ? solver.needs_with(position, move.value)
                                                          : best + cost_of_timeout;
    return worst > best && worst > view.par - view.spent;
}

int stars_at_stake(const VaultView& view) {
    if (view.over() && view.status != VaultStatus::Won) return 0;
    if (view.terms.stars_by_slips()) return std::max(1, most_stars - view.slips);
    const int over_par = view.spent + (view.over() ? 0 : 1) - view.par;
    const int stars = 1 + (over_par <= 2 ? 1 : 0) + (over_par <= 0 ? 1 : 0);
    const auto opened = std::ranges::count(view.clues, ClueState::Open, &ClueView::state);
    return std::max(0, stars - static_cast<int>(opened));
}

}  // namespace

std::variant<int, Refusal> check_guess(const VaultView& view, std::string_view typed) {
    const int number = number_typed(without_blanks(typed));
    if (number == 0) return Refusal::NotANumber;
    if (number == view.pending_guess) return Refusal::AlreadyTried;
    if (view.open.contains(number)) return number;
    // A secret that flees can return to a number, so an earlier guess is not what rules it out.
    const bool tried = view.terms.law.flight == 0 &&
                       std::ranges::find(view.attempts, number, &Attempt::guess) != view.attempts.end();
    return tried ? Refusal::AlreadyTried : Refusal::OutOfRange;
}

void play_guess(VaultView& view, Safe& safe, int guess) {
    const Safe::Reply reply = safe.answer(guess);
    if (view.pending_guess)
        std::ranges::find(view.attempts, Answer::Pending, &Attempt::answer)->answer = reply.heard;
    view.attempts.push_back({.guess = guess, .answer = reply.answer, .open = view.open, .lie = reply.lie});
    show_safe(view, safe);
}

VaultView view_of(const VaultGame& game) {
    const Solver solver(game.terms.law, game.terms.range);
    VaultView view{.terms = game.terms, .par = solver.par()};
    Safe safe(game);
    show_safe(view, safe);
    for (const VaultMove& move : game.moves) {
        if (view.over()) break;
        const bool slip = slips_with(move, view, solver, safe.position());
        switch (move.kind) {
            case VaultMove::Kind::Guess:
                play_guess(view, safe, move.value);
                update_heat(view, safe.secret());
                break;
            case VaultMove::Kind::Timeout:
                safe.time_out();
                view.attempts.push_back({.open = view.open});
                show_safe(view, safe);
                break;
            case VaultMove::Kind::OpenClue: unseal(view, all_clues.at(move.value), safe.secret()); break;
            case VaultMove::Kind::GiveUp: view.status = VaultStatus::Abandoned; break;
        }
        if (!slip) continue;
        view.attempts.back().slip = true;
        ++view.slips;
    }
    view.stars = stars_at_stake(view);
    offer_hints(view);
    if (view.over())
        view.secret = safe.secret();
    else
        for (Attempt& attempt : view.attempts) attempt.lie = false;
    return view;
}

}  // namespace sg
