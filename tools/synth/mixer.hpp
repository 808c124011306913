// Mixes a sound's tracks, with their echo and ducking, into finished audio.
#pragma once

#include "synth/score.hpp"
#include "synth/wav.hpp"

namespace sg::synth {

// Music is exactly one loop long, and whatever rings past its end is heard at its start.
// An effect lasts until it has died away.
Audio render_sound(const Sound& sound);

}  // namespace sg::synth
