#include "synth/oscillator.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace sg::synth {
namespace {

constexpr double max_phase_step = 0.45;  // just short of the Nyquist frequency

double wrap_phase(double phase) {
    return phase - std::floor(phase);
}

// 1 at the start of a cycle, falling to 0 one sample away on either side.
double nearness_to_edge(double phase, double step) {
    return std::max(0.0, 1 - std::min(phase, 1 - phase) / step);
}

// PolyBLEP: what to add around a jump from -1 up to 1 at phase 0.
double smooth_jump(double phase, double step) {
    const double nearness = nearness_to_edge(phase, step);
    return phase < 0.5 ? -nearness * nearness : nearness * nearness;
}

// PolyBLAMP: what to add around phase 0 when the slope rises there by 1 a cycle.
double smooth_corner(double phase, double step) {
    const double nearness = nearness_to_edge(phase, step);
    return step * nearness * nearness * nearness / 6;
}

}  // namespace

Oscillator::Oscillator(Wave wave, double phase)
    : wave_(wave), phase_(phase), noise_(0x9E3779B9U + static_cast<std::uint32_t>(phase * 1e6)) {}

double Oscillator::next(double frequency, double shift) {
    const double step = std::min(frequency / sample_rate, max_phase_step);
    const double phase = wrap_phase(phase_ + shift);
    const double opposite = phase < 0.5 ? phase + 0.5 : phase - 0.5;
    phase_ = wrap_phase(phase_ + step);
    switch (wave_) {
        case Wave::Sine: return std::sin(2 * std::numbers::pi * phase);
        case Wave::Triangle:
            return 1 - 4 * std::abs(phase - 0.5) +
                   8 * (smooth_corner(phase, step) - smooth_corner(opposite, step));
        case Wave::Saw: return 2 * phase - 1 - smooth_jump(phase, step);
        case Wave::Square:
            return (phase < 0.5 ? 1 : -1) + smooth_jump(phase, step) - smooth_jump(opposite, step);
        case Wave::Noise: return next_noise();
    }
    return 0;
}

// Xorshift, because the standard distributions differ between libraries.
double Oscillator::next_noise() {
    noise_ ^= noise_ << 13U;
    noise_ ^= noise_ >> 17U;
    noise_ ^= noise_ << 5U;
    return noise_ / 2147483648.0 - 1;
}

}  // namespace sg::synth
