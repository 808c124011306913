#include "core/party/evening.hpp"

#include <algorithm>

#include "core/versus/verdict.hpp"

namespace sg {
namespace {

bool played_under(const PartyGame& game, const RuleSet& rules) {
    return game.bout.rules && game.bout.rules->source == rules.source;
}

}  // namespace

std::optional<int> PartyGame::seat_of(GuestId guest) const {
    for (const int seat : both_seats)
        if (bout.seats[seat].is_person() && bout.seats[seat].guest == guest) return seat;
    return std::nullopt;
}

Standing standing_of(const Evening& evening, const Guest& guest) {
    Standing standing{guest};
    for (const PartyGame& game : evening) {
        const std::optional<int> seat = game.seat_of(guest.id);
        if (!seat || !game.winner) continue;
        standing.played += 1;
        standing.streak = game.winner == seat ? standing.streak + 1 : 0;
        standing.best_streak = std::max(standing.best_streak, standing.streak);
        if (game.winner != seat) continue;
        standing.crowns += crowns_for(game.kind);
        standing.wins[static_cast<int>(std::min(game.kind, PartyGameKind::Tournament))] += 1;
    }
    return standing;
}

std::vector<Standing> standings(const Evening& evening, std::span<const Guest> guests) {
    std::vector<Standing> table;
    for (const Guest& guest : guests)
        if (!guest.removed) table.push_back(standing_of(evening, guest));
    std::ranges::sort(table, {}, [guests](const Standing& each) {
        return std::tuple{-each.crowns, !each.guest.here, find_guest(guests, each.guest.id)};
    });
    for (std::size_t at = 1; at < table.size(); ++at)
        table[at].rank =
            table[at].crowns == table[at - 1].crowns ? table[at - 1].rank : static_cast<int>(at) + 1;
    return table;
}

std::vector<Guest> queue_of(const Evening& evening, std::span<const Guest> guests) {
    std::vector<Guest> queue;
    for (const Guest& guest : guests)
        if (guest.here && !guest.removed) queue.push_back(guest);
    const auto games_waited = [&evening](const Guest& guest) {
        const auto is_theirs = [&guest](const PartyGame& game) {
            return game.winner && game.seat_of(guest.id);
        };
        return std::ranges::find_if(evening.rbegin(), evening.rend(), is_theirs) - evening.rbegin();
    };
    std::ranges::sort(queue, {}, [&](const Guest& guest) {
        return std::pair{-games_waited(guest), find_guest(guests, guest.id)};
    });
    return queue;
}

const PartyGame* last_won_game(const Evening& evening) {
    const auto found = std::ranges::find_if(evening.rbegin(), evening.rend(), [](const PartyGame& game) {
        return game.winner && game.kind <= PartyGameKind::Race;
    });
    return found == evening.rend() ? nullptr : &*found;
}

std::vector<Turn> turns_of(const Evening& evening, GuestId guest, const RuleSet& rules) {
    std::vector<Turn> turns;
    for (const PartyGame& game : evening)
        if (const std::optional<int> seat = game.seat_of(guest); seat && played_under(game, rules))
            std::ranges::copy(turns_in(game.bout, *seat), std::back_inserter(turns));
    if (turns.size() > Verdict::most_rounds) turns.erase(turns.begin(), turns.end() - Verdict::most_rounds);
    return turns;
}

std::vector<Exchange> rounds_between(const Evening& evening, GuestId left, GuestId right,
                                     const RuleSet& rules) {
    std::vector<Exchange> rounds;
    for (const PartyGame& game : evening)
        if (const std::optional<int> seat = game.seat_of(left);
            seat && game.seat_of(right) && played_under(game, rules))
            for (const Exchange throws : game.bout.rounds) rounds.push_back(seen_from(*seat, throws));
    return rounds;
}

}  // namespace sg
