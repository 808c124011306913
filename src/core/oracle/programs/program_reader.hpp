// The Oracle's general model, mainly for bots: many guesses at both sides' throws, combined by mixers.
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
    // Splits each mixer's weight among the guesses that supported `expected`.
    void give_evidence(int expected, const std::array<float, mixer_count>& weights,
                       std::vector<Evidence>& evidence) const;

private:
    void fill(GuessSheet& sheet) const;

    GuessPanel player_panel_;
    GuessPanel mirror_panel_;  // predicts the machine's throws, as a rival would
    GuessSheet sheet_;
    GuessTable named_{};
    std::vector<Mixer> mixers_;
    MixerOdds odds_{};
};

}  // namespace sg::prediction
