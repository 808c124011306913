// The half of the Oracle that assumes nothing: guesses at both sides' throws, and mixers over them.
#pragma once

#include "core/oracle/programs/mixers.hpp"

namespace sg::prediction {

inline constexpr std::size_t mixer_count = 9;
using MixerOdds = std::array<Odds, mixer_count>;

class ProgramReader {
public:
    ProgramReader();

    const RecentRounds& rounds() const { return player_panel_.rounds(); }
    const MixerOdds& odds() const { return odds_; }
    void observe(Exchange throws);
    // Shares each mixer's weight among the guesses that led it towards `expected`.
    void give_evidence(int expected, const std::array<float, mixer_count>& weights,
                       std::vector<Evidence>& evidence) const;

private:
    void fill(GuessSheet& sheet) const;

    GuessPanel player_panel_;
    GuessPanel mirror_panel_;  // sees the game from the other chair, as a rival predicting the machine would
    GuessSheet sheet_;
    GuessTable named_{};
    std::vector<Mixer> mixers_;
    MixerOdds odds_{};
};

}  // namespace sg::prediction
