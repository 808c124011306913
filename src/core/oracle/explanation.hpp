// Turns weighted evidence into a reason that is true of the rounds played.
#pragma once

#include <span>
#include <vector>

#include "core/opponents/reading.hpp"
#include "core/oracle/evidence.hpp"
#include "core/oracle/people/people_weights.hpp"

namespace sg::prediction {

std::vector<Leader> leaders_of(std::span<const Evidence> evidence);
// Sets the reading's reason, from the strongest evidence that really does point to `reading.expected`.
// If no evidence is better than chance, the reason is a hunch.
void give_reason(Reading& reading, std::span<const Evidence> evidence, const RecentRounds& rounds,
                 const PeopleWeights& people);

}  // namespace sg::prediction
