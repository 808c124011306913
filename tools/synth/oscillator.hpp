// The raw waveforms, smoothed to reduce aliasing on high notes.
#pragma once

#include <cstdint>

#include "synth/score.hpp"

namespace sg::synth {

class Oscillator {
public:
    // `phase` is in cycles, from 0 to 1. It also seeds the noise, so that two oscillators can differ.
    Oscillator(Wave wave, double phase);

    // The next sample, from -1 to 1. `shift`, in cycles, offsets this one sample, for modulation.
    double next(double frequency, double shift = 0);

private:
    double next_noise();

    Wave wave_;
    double phase_;
    std::uint32_t noise_;
};

}  // namespace sg::synth
