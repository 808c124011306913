// How likely a run of guesses is under each style of play, human sloppiness included.
#pragma once

#include <array>
#include <span>

#include "core/vault/view.hpp"

namespace sg {

// By Style, each divided by the likelihood under uniform play. The guesses lie in their open ranges, and
// none timed out.
std::array<double, 3> style_likelihoods(std::span<const Attempt> guesses);

}  // namespace sg
