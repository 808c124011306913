// Blends the mixers and the people model, weighted by their recent performance.
#pragma once

#include "core/oracle/programs/program_reader.hpp"

namespace sg::prediction {

// The voters are the mixers, followed by the people model.
inline constexpr std::size_t voter_count = mixer_count + 1;
inline constexpr std::size_t people_voter = mixer_count;
using Ballots = std::array<Odds, voter_count>;

class Vote {
public:
    std::array<float, voter_count> shares() const;
    Odds count(const Ballots& ballots) const;
    void learn(const Ballots& ballots, int thrown);

private:
    std::array<float, voter_count> long_scores_{};
    std::array<float, voter_count> short_scores_{};
};

}  // namespace sg::prediction
