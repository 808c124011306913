// A sitting of matches against the machine, which always has its next throw locked in.
#pragma once

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "core/duel/match.hpp"
#include "core/opponents/opponent.hpp"
#include "core/rng.hpp"

namespace sg {

class Duel {
public:
    Duel(std::string_view opponent, Format format, std::uint64_t seed);

    const Match& match() const { return match_; }
    // Every round of the sitting: opponents see across rematches and switches.
    const std::vector<Exchange>& history() const { return history_; }

    void start_match(Format format);
    // Answers the locked throw and locks the next. The match must not be over.
    Round play(Throw thrown, Timestamp at);

    // Each locks a new throw, and makes a match under way custom.
    void switch_opponent(std::string_view id);
    void set_difficulty(int percent);

private:
    void lock();
    void note_tuning();

    Rng rng_;
    Match match_;
    std::vector<Exchange> history_;
    std::unique_ptr<Opponent> opponent_;
    Throw locked_ = Throw::Rock;
};

}  // namespace sg
