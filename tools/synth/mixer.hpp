// Mixes a sound's tracks, with their echo and ducking, into finished audio of a standard loudness.
#pragma once

#include "synth/audio.hpp"
#include "synth/score.hpp"

namespace sg::synth {

// Music is exactly one loop long, and sound past its end wraps round to its start. An effect lasts until it
// is silent.
Audio render_sound(const Sound& sound);

}  // namespace sg::synth
