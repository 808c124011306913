// Match formats, scoring, and the record of a round.
#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/duel/throw.hpp"
#include "core/opponents/ladder.hpp"

namespace sg {

using Timestamp = std::chrono::sys_seconds;

enum class Format : std::uint8_t { BestOf3, BestOf5, FirstTo10, Endless, Showdown };
enum class Side : std::uint8_t { Player, Machine };

inline constexpr std::array all_formats{Format::Showdown, Format::BestOf3, Format::BestOf5, Format::FirstTo10,
                                        Format::Endless};
// Showdown is left out: only a computer raises the stake.
inline constexpr std::array couch_formats{Format::BestOf3, Format::BestOf5, Format::FirstTo10,
                                          Format::Endless};
// Endless is left out: an online match needs an end that both players agree on.
inline constexpr std::array online_formats{Format::BestOf3, Format::BestOf5, Format::FirstTo10};

inline constexpr int full_difficulty = 100;
// The ladder uses long matches, because a short match is mostly luck.
inline constexpr Format ladder_format = Format::Showdown;
// The points for a Showdown round in which the rival has raised the stake.
inline constexpr int raised_stake = 4;

// First to 10 was the ladder's format in 0.1.0, and still counts.
constexpr bool earns_crown(Format format) {
    return format == ladder_format || format == Format::FirstTo10;
}

struct Score {
    int player = 0;
    int machine = 0;

    void add(Outcome outcome, int stake = 1);

    bool operator==(const Score&) const = default;
};

// A commitment to the computer's throw, in hexadecimal. The hash is shown before the player throws, and the
// salt only afterwards.
struct Seal {
    std::string salt;
    std::string hash;

    bool operator==(const Seal&) const = default;
};

struct Round {
    int number = 0;  // from 1 in each match, draws included
    Exchange throws;
    Score score;  // after this round
    Timestamp at;
    std::string opponent;
    int difficulty = full_difficulty;
    Seal seal;
    int stake = 1;  // the points that the round's winner got

    Outcome outcome() const { return throws.outcome(); }
    bool operator==(const Round&) const = default;
};

// The public state of a match. It leaves out the computer's locked throw.
struct Match {
    std::string opponent;
    Format format = Format::BestOf3;
    int difficulty = full_difficulty;
    int rounds = 0;
    Score score;
    bool custom = false;  // changed in the overlay, so it does not count for the leaderboard
    int stake = 1;        // the points for winning the next round
    int right_calls = 0;  // the opponent's wins in a row
    // True against the top rival, until the player holds every lower crown.
    bool crown_locked = false;

    // Counts a round at the current stake.
    void add(Outcome outcome);
    std::optional<Side> winner() const;
    // True if a player who leaves now can come back to it. An endless match has no result to wait for.
    bool can_resume() const { return rounds > 0 && format != Format::Endless && !winner(); }
    // True if the player has won on the ladder's terms, even if the rival's crown is locked.
    bool beats_rival() const {
        return earns_crown(format) && rung_of(opponent) > 0 && !custom && winner() == Side::Player;
    }
    bool climbs_ladder() const { return beats_rival() && !crown_locked; }
    bool tops_ladder() const { return climbs_ladder() && opponent == ladder_ids.back(); }
};

std::string_view id_of(Format format);
std::optional<Format> parse_format(std::string_view id);
// Returns how many points take the match, or nothing for an endless format.
std::optional<int> wins_needed(Format format);
std::optional<Side> winner_at(Format format, Score score);

}  // namespace sg
