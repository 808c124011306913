#include "core/vault/planning.hpp"

#include <algorithm>
#include <cmath>

#include "core/vault/adaptation.hpp"
#include "core/vault/narrowing.hpp"
#include "core/vault/rules.hpp"
#include "core/vault/solver.hpp"
#include "core/vault/solvers/liar.hpp"

namespace sg {
namespace {

struct DailySafe {
    Law law;
    Range highs;  // the top of the range varies, so that last week's opening is no use
};

const DailySafe& daily_safe_on(std::chrono::sys_days day) {
    static constexpr auto from_monday = std::to_array<DailySafe>({
        {*law_named("alarm"), {50, 129}},
        {*law_named("echo"), {40, 88}},
        {*law_named("toll"), {12, 30}},
        {*law_named("runner"), {60, 140}},
        {liar_law, {100, 100}},
        {{.trips = 3, .flight = 10}, {60, 140}},
        {{.trips = 3, .toll = true}, {12, 24}},
    });
    // Until this Monday every Daily was a liar. A date never changes its puzzle.
    constexpr std::chrono::sys_days first_week = std::chrono::year(2026) / 12 / 28;
    const std::chrono::weekday weekday = day < first_week ? std::chrono::Friday : std::chrono::weekday(day);
    return from_monday.at(weekday.iso_encoding() - 1);
}

int draw_secret(const VaultTerms& terms, Rng& rng) {
    const Range range = terms.range;
    if (terms.adaptation.drift == Drift::None || rng.percent(50)) return rng.within(range);
    // Use weights to truncate the bell curve. Clamping a normal draw would make the two ends too likely.
    std::vector<int> weights;
    for (int number = range.low; number <= range.high; ++number) {
        const double sigmas = (position_in(range, number) - terms.adaptation.bell_centre) / bell_sigma;
        weights.push_back(1 + static_cast<int>(10'000 * std::exp(-sigmas * sigmas / 2)));
    }
    return range.low + rng.weighted(weights);
}

int attempts_over(Range range, const VaultOptions& options) {
    return options.attempts == VaultOptions::automatic ? par_for(range.size()) : options.attempts;
}

bool counts_down(const VaultOptions& options) {
    return options.dynamic && options.countdown;
}

}  // namespace

VaultGame plan_classic(const VaultOptions& options, std::span<const VaultGame> earlier, Rng& rng) {
    VaultGame game;
    VaultTerms& terms = game.terms;
    terms.preset = options.preset;
    terms.hints = terms.hints_shown = options.hints;
    terms.dynamic = options.dynamic;
    if (options.dynamic) terms.adaptation = adaptation_after(earlier, options.range);
    if (counts_down(options)) terms.countdown_seconds = countdown_for(terms.adaptation.seconds_per_guess);
    terms.range = shrunk(options.range, terms.adaptation.shrink_steps);
    terms.attempts = attempts_over(terms.range, options);
    game.secret = draw_secret(terms, rng);
    return game;
}

VaultGame plan_safe(const Law& law, Rng& rng, Range range) {
    VaultGame game{.terms = {.law = law, .range = range, .hints = false, .hints_shown = false}};
    // A liar allows one attempt more than par.
    game.terms.attempts = Solver(law, game.terms.range).par() + (law.lies > 0 ? 1 : 0);
    game.secret = draw_secret(game.terms, rng);
    if (law.lies > 0) game.lie_on = rng.below(latest_lie + 1);
    return game;
}

VaultGame plan_heist(const HeistSafe& safe, Rng& rng) {
    VaultGame game = plan_safe(safe.law, rng, safe.range);
    const Solver solver(safe.law, safe.range);
    const Position opening = opening_position(safe.law, safe.range);
    game.terms.purpose = VaultPurpose::Heist;
    game.terms.heist_safe = safe.id;
    game.terms.attempts = solver.par() + safe.spare;
    std::vector<int> secrets;
    for (int number = safe.range.low; number <= safe.range.high; ++number)
        if (solver.needs_with(opening, number) > solver.par()) secrets.push_back(number);
    if (!secrets.empty()) game.secret = secrets[rng.below(static_cast<int>(secrets.size()))];
    // A lie that is due after the game has ended would teach nothing.
    if (safe.law.lies > 0) game.lie_on = rng.within({1, std::min(latest_lie, par_for(safe.range.size()))});
    return game;
}

Law daily_law(std::chrono::sys_days day) {
    return daily_safe_on(day).law;
}

VaultGame plan_daily(std::chrono::sys_days day) {
    // Offsets the Daily's seeds, so that a small --seed cannot reproduce a Daily's puzzle.
    constexpr std::uint64_t daily_seeds = 0xDA11'7A01'0000'0000;
    const auto number = static_cast<int>(day.time_since_epoch().count());
    Rng rng(daily_seeds + static_cast<std::uint32_t>(number), Stream::Secret);
    const DailySafe& safe = daily_safe_on(day);
    // The range has a stream of its own, so that drawing it does not change the earlier Dailies' secrets.
    const int high = Rng(daily_seeds + static_cast<std::uint32_t>(number), Stream::Map).within(safe.highs);
    VaultGame game = plan_safe(safe.law, rng, {1, high});
    game.terms.purpose = VaultPurpose::Daily;
    game.terms.day = number;
    return game;
}

void retune(VaultGame& game, const VaultOptions& before, const VaultOptions& after,
            std::span<const VaultGame> earlier) {
    const VaultView view = view_of(game);
    if (view.over() || !game.terms.follows_options()) return;
    VaultTerms& terms = game.terms;
    if (after.attempts != before.attempts && after.range == before.range) {
        const int attempts = attempts_over(terms.range, after);
        if (attempts > static_cast<int>(view.attempts.size())) terms.attempts = attempts;
    }
    if (after.hints != before.hints) {
        terms.hints_shown = after.hints;
        terms.hints = terms.hints || after.hints;
    }
    if (counts_down(after) != counts_down(before)) {
        terms.countdown_seconds =
            counts_down(after) ? countdown_for(adaptation_after(earlier, terms.range).seconds_per_guess) : 0;
    }
    terms.custom = terms.custom || terms != view.terms;
}

void set_difficulty(VaultGame& game, int percent) {
    const VaultView view = view_of(game);
    if (view.over() || game.terms.daily()) return;
    VaultTerms& terms = game.terms;
    terms.difficulty = std::clamp(percent, 0, full_difficulty);
    while (view_of(game).over()) terms.difficulty -= 1;
    terms.custom =
        game.moves.empty() ? terms.difficulty != full_difficulty : terms.custom || terms != view.terms;
}

bool options_wait(const VaultTerms& terms, const VaultOptions& options) {
    const int unshrunk_size = terms.dynamic ? terms.adaptation.full_size : terms.range.size();
    return options.range.low != terms.range.low || options.range.size() != unshrunk_size ||
           options.dynamic != terms.dynamic || attempts_over(terms.range, options) != terms.attempts ||
           options.hints != terms.hints_shown || counts_down(options) != (terms.countdown_seconds > 0);
}

}  // namespace sg
