// The likelihood of a series of guesses under each style of play, allowing for human error.
#pragma once

#include <array>
#include <span>

#include "core/vault/view.hpp"

namespace sg {

// Returns each Style's likelihood, relative to random play. Every guess must be in its open range, with no
// timeouts.
std::array<double, 3> style_likelihoods(std::span<const Attempt> guesses);

}  // namespace sg
