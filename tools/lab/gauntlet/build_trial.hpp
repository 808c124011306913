// Judges a build by trying it in a few scripted fights, under the real rules.
#pragma once

#include "core/gauntlet/run_view.hpp"

namespace sg::lab {

// Returns the logarithm of the damage that the hero deals for the harm that it takes, in the way of fighting
// that suits it best. So a build that is a tenth stronger scores about 0.1 more. `only` is the one throw that
// the player uses, if it uses only one.
double build_strength(const gauntlet::Content& content, const gauntlet::RunView& view,
                      const gauntlet::Hero& hero, std::optional<Throw> only);

}  // namespace sg::lab
