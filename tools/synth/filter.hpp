// A resonant two-pole filter that stays stable while its cutoff moves.
#pragma once

#include "synth/score.hpp"

namespace sg::synth {

// The state-variable design, with trapezoidal integrators.
class Filter {
public:
    Filter(FilterKind kind, double resonance) : kind_(kind), damping_(1 / resonance) {}

    void set_cutoff(double frequency);
    double next(double input);

private:
    FilterKind kind_;
    double damping_;
    double gain_ = 0;
    double band_state_ = 0;
    double low_state_ = 0;
};

}  // namespace sg::synth
