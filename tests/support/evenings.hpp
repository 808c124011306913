// Evenings for tests: games written by hand, and whole evenings of simulated guests.
#pragma once

#include "core/opponents/opponent.hpp"
#include "core/party/evening.hpp"
#include "core/versus/picks.hpp"
#include "support/throws.hpp"

namespace sg {

// Their ids count from 1.
inline std::vector<Guest> guests_called(const std::vector<std::string>& names) {
    std::vector<Guest> guests;
    for (const std::string& name : names) {
        guests.push_back(newcomer(name, guests));
        guests.back().id = std::ssize(guests);
    }
    return guests;
}

// A plain game of classic throws, each side's written as letters.
inline PartyGame couch_game(const Guest& left, std::string_view lefts, const Guest& right,
                            std::string_view rights, Format format = Format::BestOf3) {
    Bout bout{bare_classic_rules(), format, {left.entrant(), right.entrant()}};
    for (std::size_t at = 0; at < lefts.size(); ++at)
        bout.rounds.push_back(bout.rules->exchange(throw_lettered(lefts[at]), throw_lettered(rights.at(at))));
    return {.bout = bout, .winner = bout.winner()};
}

inline PartyGame game_won(const Guest& winner, const Guest& loser, PartyGameKind kind = PartyGameKind::Race,
                          int hit_among = 0) {
    return {.kind = kind,
            .bout = {.seats = {winner.entrant(), loser.entrant()}},
            .winner = 0,
            .hit_among = hit_among};
}

// Gives the games a classic rule set whose gestures have names, for tests that read the screen.
inline Evening under(const SharedRules& classic, Evening evening) {
    for (PartyGame& game : evening)
        if (game.bout.rules) game.bout.rules = classic;
    return evening;
}

// Three games between the first four guests, in which every award is earned.
inline Evening eventful_evening(std::span<const Guest> guests) {
    Evening evening{couch_game(guests[0], "rrrrrrrr", guests[1], "rrrppsss", Format::BestOf5),
                    couch_game(guests[2], "rrpspprsspsr", guests[3], "psssrprpsrrp", Format::FirstTo10),
                    game_won(guests[0], guests[2], PartyGameKind::Race, 17)};
    std::int64_t id = 0;
    for (PartyGame& game : evening) game.id = ++id;
    return evening;
}

// Returns an allowed throw. Guests with an even `style` are random, and the others each have a habit.
inline Throw guest_throw(const Bout& bout, int seat, std::size_t style, Rng& rng) {
    const Exchange last = bout.rounds.empty() ? Exchange{} : seen_from(seat, bout.rounds.back());
    const std::array habits{Throw::Paper,
                            last.player,
                            last.machine,
                            shifted(last.machine, 1),
                            shifted(last.player, 1),
                            bout.stake_of(bout.rounds.size()).lit().value_or(uniform_throw(rng))};
    Throw thrown =
        style % 2 == 1 && rng.below(5) > 0 ? habits[style / 2 % habits.size()] : uniform_throw(rng);
    while (thrown == bout.spent(seat)) thrown = uniform_throw(rng);
    return thrown;
}

// Games of every kind between these guests. Some are left unfinished.
inline Evening simulated_evening(std::span<const Guest> guests, std::uint64_t seed) {
    Rng rng(seed, Stream::SimulatedPlayer);
    Evening evening;
    for (int games = 1 + rng.below(8); games > 0; --games) {
        const std::vector<Guest> order = rng.shuffled(std::vector(guests.begin(), guests.end()));
        const auto kind = static_cast<PartyGameKind>(rng.below(4));
        if (kind == PartyGameKind::Race) {
            evening.push_back(game_won(order[0], order[1], kind, rng.below(30)));
            continue;
        }
        const bool staked = kind == PartyGameKind::Couch;
        Bout bout{bare_classic_rules(),
                  staked ? Format::FirstTo10 : Format::BestOf5,
                  {order[0].entrant(), order[1].entrant()}};
        if (staked) bout.stakes = deal_stakes(*bout.rules, rng);
        Picks picks;
        while (!bout.winner() && rng.below(60) > 0)
            for (const int seat : both_seats)
                picks.take(bout, seat,
                           guest_throw(bout, seat, seed + static_cast<std::size_t>(order[seat].id), rng));
        evening.push_back({.kind = kind, .bout = bout, .winner = bout.winner()});
    }
    return evening;
}

}  // namespace sg
