// Sparks and confetti.
#pragma once

#include "core/rng.hpp"
#include "engine/entity.hpp"

namespace sg {

void burst_sparks(Entities& entities, Rng& cosmetic, Vec2 from, Color color, int count);
// Fires confetti from both lower corners of the stage.
void fire_confetti(Entities& entities, Rng& cosmetic);

}  // namespace sg
