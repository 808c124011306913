// The Duel's results as far as the hands have shown them. A round is saved before the hands open, and the
// overlay is in view all the while, so reading the records directly would give each result away.
#pragma once

#include "session/duel/live_duel.hpp"
#include "session/duel/records.hpp"

namespace sg {

struct RevealedDuel {
    std::size_t rounds = 0;  // of this visit
    std::optional<RoundSaved> last_round;
    std::optional<Notice> adjustment;
    DuelStats stats;
    std::map<std::string, Tally> by_opponent;
    std::map<int, Tally> by_difficulty;

    void follow(const LiveDuel& duel, const Records& records) {
        rounds = duel.visit_rounds().size();
        last_round = duel.last_saved();
        if (!duel.saving()) adjustment = duel.last_adjustment();
        stats = records.duel();
        by_opponent = records.by_opponent();
        by_difficulty = records.by_difficulty();
    }
};

}  // namespace sg
