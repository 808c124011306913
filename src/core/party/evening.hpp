// An evening's games, and what follows from them: the tally, and whose turn is next.
#pragma once

#include "core/party/guest.hpp"
#include "core/vault/law.hpp"
#include "core/versus/quirks.hpp"

namespace sg {

enum class PartyGameKind : std::uint8_t { Couch, Race, Tournament, Final };

inline constexpr auto party_game_ids =
    std::to_array<std::string_view>({"couch", "race", "tournament", "final"});

// Returns the crowns for winning a game. The tally counts crowns.
constexpr int crowns_for(PartyGameKind kind) {
    return kind == PartyGameKind::Final ? 3 : 1;
}

struct PartyGame {
    std::int64_t id = 0;
    PartyGameKind kind = PartyGameKind::Couch;
    Bout bout;                  // a race uses only its seats
    std::optional<int> winner;  // a seat; empty if the game was not played to its end
    Law law;                    // a race's safe
    int hit_among = 0;          // how many numbers were possible when a race's secret was hit
    Timestamp at;               // of the last move

    std::optional<int> seat_of(GuestId guest) const;
};

// Oldest first.
using Evening = std::vector<PartyGame>;

struct Standing {
    Guest guest;
    int crowns = 0;
    int played = 0;             // finished games
    std::array<int, 3> wins{};  // on the couch, in races and in tournaments
    int streak = 0;             // wins since their last loss
    int best_streak = 0;
    int rank = 1;  // guests with the same crowns share a rank

    int won() const { return wins[0] + wins[1] + wins[2]; }
};

Standing standing_of(const Evening& evening, const Guest& guest);
// Returns the guests who are not removed: most crowns first, then those who are here.
std::vector<Standing> standings(const Evening& evening, std::span<const Guest> guests);
// Returns the guests who are here. Whoever has waited longest for a game comes first.
std::vector<Guest> queue_of(const Evening& evening, std::span<const Guest> guests);
// Returns the latest finished game on the couch or at the safe, or null. Its winner stays on.
const PartyGame* last_won_game(const Evening& evening);

// Returns the guest's latest rounds under these rules, at most Verdict::most_rounds of them.
std::vector<Turn> turns_of(const Evening& evening, GuestId guest, const RuleSet& rules);
// Returns every round between two guests under these rules, with `left` as the player.
std::vector<Exchange> rounds_between(const Evening& evening, GuestId left, GuestId right,
                                     const RuleSet& rules);

}  // namespace sg
