// The raw waveforms, with their corners rounded so that high notes alias little.
#pragma once

#include <cstdint>

#include "synth/score.hpp"

namespace sg::synth {

class Oscillator {
public:
    // `phase` is in cycles, from 0 to 1. Noise starts from it too, so two oscillators can differ.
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
