#include "core/duel/match_me.hpp"

#include <algorithm>
#include <cstdlib>

namespace sg {
namespace {

// During a match, the difficulty changes only when the score gap is at least this wide and has grown by this
// much. So luck seldom changes it, and a shrinking gap never does.
constexpr int gap_in_match = 3;
constexpr int step_in_match = 20;
// A short match ends before the gap gets that wide, so a final gap of this size also changes the difficulty.
constexpr int gap_at_end = 2;
constexpr int step_at_end = 10;

}  // namespace

MatchMeStep match_me_after(const Match& match, Swing swing) {
    const int lead = match.score.player - match.score.machine;
    swing = {std::max(swing.high, lead), std::min(swing.low, lead)};
    const int gap = std::abs(lead);
    const int growth = lead > 0 ? lead - swing.low : swing.high - lead;
    const bool over = match.winner().has_value();
    const int step = over ? step_at_end : step_in_match;
    const int moved = std::clamp(match.difficulty + (lead > 0 ? step : -step), 0, full_difficulty);
    if (std::min(gap, growth) < (over ? gap_at_end : gap_in_match) || moved == match.difficulty)
        return {swing, match.difficulty};

    const char* const ahead = over ? "match_me.won" : "match_me.lead";
    const char* const behind = over ? "match_me.lost" : "match_me.trail";
    return {{lead, lead},
            moved,
            Notice{lead > 0 ? ahead : behind,
                   {{"gap", std::to_string(gap)}, {"percent", std::to_string(moved)}}}};
}

}  // namespace sg
