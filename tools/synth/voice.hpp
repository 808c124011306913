// Plays one note on one instrument.
#pragma once

#include <cstddef>
#include <vector>

#include "synth/score.hpp"

namespace sg::synth {

struct Frame {
    double left = 0;
    double right = 0;
};

using Frames = std::vector<Frame>;

std::size_t frames_in(double seconds);
double frequency_of(double pitch);

// The level `time` seconds into a note that is held for `held` seconds. It starts and ends at 0.
double envelope_level(const Envelope& envelope, double time, double held);

// The whole note, release included, at full velocity and before any echo or ducking.
Frames render_note(const Instrument& instrument, int pitch, double held);

}  // namespace sg::synth
