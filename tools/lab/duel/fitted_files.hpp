// Writes the files of assets/oracle, in the form that the game parses.
#pragma once

#include <string>

#include "core/oracle/people/people_weights.hpp"
#include "core/oracle/people/percentiles.hpp"

namespace sg::prediction {

std::string to_text(const PeopleWeights& weights);
std::string to_text(const Percentiles& table);

}  // namespace sg::prediction
