// Measures loudness as EBU R 128 defines it.
#pragma once

#include "synth/audio.hpp"

namespace sg::synth {

// Returns the maximum momentary loudness in LUFS: that of the loudest 400 ms. Unlike integrated loudness, it
// suits sounds of any length. Mono counts as played on both speakers. Silence gives minus infinity.
double loudness_of(const Audio& audio);

}  // namespace sg::synth
