#include "synth/filter.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace sg::synth {

void Filter::set_cutoff(double frequency) {
    // Limit the frequency, because the tangent goes to infinity at half the sample rate.
    gain_ = std::tan(std::numbers::pi * std::min(frequency / sample_rate, 0.45));
}

double Filter::next(double input) {
    if (kind_ == FilterKind::None) return input;
    const double high =
        (input - (damping_ + gain_) * band_state_ - low_state_) / (1 + gain_ * (damping_ + gain_));
    const double band = gain_ * high + band_state_;
    const double low = gain_ * band + low_state_;
    band_state_ = gain_ * high + band;
    low_state_ = gain_ * band + low;
    if (kind_ == FilterKind::Low) return low;
    return kind_ == FilterKind::Band ? band * damping_ : high;
}

}  // namespace sg::synth
