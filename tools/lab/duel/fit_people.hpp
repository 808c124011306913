// Fits the Oracle's priors and log-linear weights to recorded games.
#pragma once

#include <span>

#include "core/oracle/people/people_weights.hpp"
#include "lab/duel/recorded_games.hpp"

namespace sg::lab {

// The same games always give the same weights.
prediction::PeopleWeights fit_people(std::span<const RecordedGame> games);

}  // namespace sg::lab
