#include "synth/voice.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "synth/filter.hpp"
#include "synth/oscillator.hpp"

namespace sg::synth {
namespace {

constexpr double vibrato_rate = 5.5;
constexpr double vibrato_onset = 0.35;  // seconds; delayed so that short notes stay in tune
// Pitch and cutoff change slowly and are costly to compute, so they are updated once per this many frames.
constexpr std::size_t control_period = 16;

// Falls from 1 to under 2% in `duration`.
double exponential_decay(double time, double duration) {
    return std::exp(-4 * time / duration);
}

double sweep_at(const Sweep& sweep, double time) {
    return sweep.amount * exponential_decay(time, sweep.time);
}

double bend_at(const Instrument& instrument, double time) {
    const double depth = instrument.vibrato / 100 * std::min(1.0, time / vibrato_onset);
    return sweep_at(instrument.pitch_sweep, time) +
           depth * std::sin(2 * std::numbers::pi * vibrato_rate * time);
}

// Adds one oscillator, through its own filter and envelope, to the note.
void add_layer(Frames& note, const Instrument& instrument, double pitch, double held, double phase,
               Frame share) {
    Oscillator carrier(instrument.wave, phase);
    Oscillator modulator(Wave::Sine, 0);
    Filter filter(instrument.filter, instrument.resonance);
    double frequency = 0;
    for (std::size_t i = 0; i < note.size(); ++i) {
        const double time = static_cast<double>(i) / sample_rate;
        if (i % control_period == 0) {
            frequency = frequency_of(pitch + bend_at(instrument, time));
            filter.set_cutoff(instrument.cutoff * std::exp2(sweep_at(instrument.filter_sweep, time)));
        }
        const double level = envelope_level(instrument.envelope, time, held);
        // Modulation follows the level, so that a bell mellows as it fades.
        const double depth = level * instrument.fm_depth / (2 * std::numbers::pi);
        const double shift = depth > 0 ? depth * modulator.next(frequency * instrument.fm_ratio) : 0;
        const double sample = level * filter.next(carrier.next(frequency, shift));
        note[i].left += sample * share.left;
        note[i].right += sample * share.right;
    }
}

}  // namespace

std::size_t frames_in(double seconds) {
    return static_cast<std::size_t>(std::llround(seconds * sample_rate));
}

double frequency_of(double pitch) {
    return 440 * std::exp2((pitch - 69) / 12);
}

double envelope_level(const Envelope& envelope, double time, double held) {
    const double rise = std::min(1.0, time / envelope.attack);
    const double fall = exponential_decay(std::max(0.0, time - envelope.attack), envelope.decay);
    const double release = std::clamp(1 - (time - held) / envelope.release, 0.0, 1.0);
    return rise * std::lerp(envelope.sustain, 1.0, fall) * release * release;
}

Frames render_note(const Instrument& instrument, int pitch, double held) {
    Frames note(frames_in(held + instrument.envelope.release));
    const double left = instrument.gain * std::min(1.0, 1 - instrument.pan);
    const double right = instrument.gain * std::min(1.0, 1 + instrument.pan);
    if (instrument.detune > 0) {
        // Add a flat and a sharp copy on opposite sides. Their phases differ, to avoid a spike at the start.
        const double offset = instrument.detune / 100;
        add_layer(note, instrument, pitch, held, 0, {left * 0.55, right * 0.55});
        add_layer(note, instrument, pitch - offset, held, 0.13, {left * 0.5, right * 0.1});
        add_layer(note, instrument, pitch + offset, held, 0.29, {left * 0.1, right * 0.5});
    } else {
        add_layer(note, instrument, pitch, held, 0, {left, right});
    }
    return note;
}

}  // namespace sg::synth
