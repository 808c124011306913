// Match formats, scoring, and the record of a round.
#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/duel/throw.hpp"

namespace sg {

using Timestamp = std::chrono::sys_seconds;

enum class Format : std::uint8_t { BestOf3, BestOf5, FirstTo10, Endless };
enum class Side : std::uint8_t { Player, Machine };

inline constexpr std::array all_formats{Format::BestOf3, Format::BestOf5, Format::FirstTo10, Format::Endless};
// Endless is left out: an online match needs an end that both players agree on.
inline constexpr std::array online_formats{Format::BestOf3, Format::BestOf5, Format::FirstTo10};

inline constexpr int full_difficulty = 100;
// The ladder uses long matches, because a short match is mostly luck.
inline constexpr Format ladder_format = Format::FirstTo10;

struct Score {
    int player = 0;
    int machine = 0;

    void add(Outcome outcome);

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

    std::optional<Side> winner() const;
    bool climbs_ladder() const { return format == ladder_format && !custom && winner() == Side::Player; }
};

std::string_view id_of(Format format);
std::optional<Format> parse_format(std::string_view id);
// Returns how many round wins take the match, or nothing for an endless format.
std::optional<int> wins_needed(Format format);
std::optional<Side> winner_at(Format format, Score score);

}  // namespace sg
