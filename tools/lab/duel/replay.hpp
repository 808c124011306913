// Scores an opponent against throws that people made in recorded games.
#pragma once

#include <cstdint>
#include <filesystem>
#include <iosfwd>
#include <string>

#include "core/opponents/opponent.hpp"
#include "lab/duel/recorded_games.hpp"

namespace sg::lab {

struct ReplayScore {
    // About the length of an arcade match.
    static constexpr int opening_length = 20;

    struct Tally {
        int rounds = 0;
        int net_wins = 0;

        double per_100() const { return rounds == 0 ? 0 : 100.0 * net_wins / rounds; }
    };

    int games = 0;
    Tally overall;
    Tally opening;

    // Pass a new opponent for each game. Each round it throws, and then sees both recorded throws.
    void add_game(Opponent& opponent, const RecordedGame& game, Rng& rng);
};

void print_replay_score(const ReplayScore& score, const std::string& subject, bool json, std::ostream& out);
void print_replay(const std::string& id, const std::filesystem::path& csv, std::uint64_t seed, bool json,
                  std::ostream& out);

}  // namespace sg::lab
