#include "synth/mixer.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <map>
#include <utility>
#include <vector>

#include "synth/loudness.hpp"
#include "synth/voice.hpp"

namespace sg::synth {
namespace {

constexpr double inaudible = 0.001;  // fraction of the peak level
constexpr double quietest_echo = 0.01;
constexpr double echo_brightness = 0.45;  // how fast the one-pole filter in the echo follows its input
constexpr double duck_fall = 0.03;        // fraction of a beat
constexpr double duck_rise = 0.6;
constexpr double full_scale = 32767;
constexpr double standard_lufs = -21;
constexpr double soft_lufs = -24;

struct Buses {
    Frames mix;
    std::vector<double> echo_send;
};

// How far a ducked track is turned down for the kick drum, from 0 to 1.
double duck_depth(double beats) {
    const double phase = beats - std::floor(beats);
    return phase < duck_fall ? phase / duck_fall : std::max(0.0, 1 - (phase - duck_fall) / duck_rise);
}

void add_note(Buses& buses, const Sound& sound, const Instrument& instrument, const Frames& note, int step,
              double velocity) {
    const std::size_t start = frames_in(step * sound.step_seconds());
    if (buses.mix.size() < start + note.size()) {
        buses.mix.resize(start + note.size());
        buses.echo_send.resize(start + note.size());
    }
    const double beats_per_frame = sound.tempo / 60 / sample_rate;
    for (std::size_t at = start; const Frame& frame : note) {
        const double gain =
            velocity * (1 - instrument.duck * duck_depth(static_cast<double>(at) * beats_per_frame));
        buses.mix[at].left += gain * frame.left;
        buses.mix[at].right += gain * frame.right;
        buses.echo_send[at] += gain * instrument.echo * (frame.left + frame.right) / 2;
        ++at;
    }
}

void add_track(Buses& buses, const Sound& sound, const Track& track) {
    // Cache rendered notes, because music repeats most of them.
    std::map<std::pair<int, int>, Frames> rendered;
    const int passes = sound.music ? sound.steps / track.phrase.steps : 1;
    for (int pass = 0; pass < passes; ++pass) {
        for (const Note& note : track.phrase.notes) {
            Frames& frames = rendered[{note.pitch, note.length}];
            if (frames.empty())
                frames = render_note(track.instrument, note.pitch, note.length * sound.step_seconds());
            add_note(buses, sound, track.instrument, frames, pass * track.phrase.steps + note.start,
                     note.velocity);
        }
    }
}

// Adds low-passed echoes that alternate between left and right, each quieter than the last.
void add_echo(Buses& buses, const Sound& sound) {
    double dulled = 0;
    for (double& sample : buses.echo_send) {
        dulled += echo_brightness * (sample - dulled);
        sample = dulled;
    }
    const std::size_t delay = frames_in(sound.echo_steps * sound.step_seconds());
    double gain = 1;
    for (std::size_t repeat = 1; gain > quietest_echo; ++repeat) {
        buses.mix.resize(buses.mix.size() + delay);
        const auto side = repeat % 2 == 1 ? &Frame::left : &Frame::right;
        for (std::size_t at = repeat * delay; const double sample : buses.echo_send)
            buses.mix[at++].*side += gain * sample;
        gain *= sound.echo_feedback;
    }
}

void fold_into_loop(Frames& mix, std::size_t length) {
    for (std::size_t i = length; i < mix.size(); ++i) {
        mix[i % length].left += mix[i].left;
        mix[i % length].right += mix[i].right;
    }
    mix.resize(length);
}

double loudest(const Frames& mix) {
    double peak = 0;
    for (const Frame& frame : mix) peak = std::max({peak, std::abs(frame.left), std::abs(frame.right)});
    return peak;
}

void fold_to_mono(Frames& mix) {
    for (Frame& frame : mix) frame.left = frame.right = (frame.left + frame.right) / 2;
}

// Keeps at least one frame, so that even a silent effect is a valid audio file.
void trim_silence(Frames& mono) {
    const double threshold = loudest(mono) * inaudible;
    while (!mono.empty() && std::abs(mono.back().left) <= threshold) mono.pop_back();
    mono.emplace_back();
}

Audio quantise(const Frames& mix, int channels, double peak) {
    const double level = loudest(mix);
    const double scale = level > 0 ? peak * full_scale / level : 0;
    Audio audio{.channels = channels, .samples = {}};
    audio.samples.reserve(mix.size() * static_cast<std::size_t>(channels));
    for (const Frame& frame : mix) {
        audio.samples.push_back(static_cast<std::int16_t>(std::lround(frame.left * scale)));
        if (channels == 2)
            audio.samples.push_back(static_cast<std::int16_t>(std::lround(frame.right * scale)));
    }
    return audio;
}

// Scales the mix to the standard loudness, or as near to it as the sound's highest allowed peak permits.
Audio levelled(const Frames& mix, const Sound& sound) {
    const int channels = sound.music ? 2 : 1;
    const double excess = loudness_of(quantise(mix, channels, 1)) - (sound.soft ? soft_lufs : standard_lufs);
    return quantise(mix, channels, std::min(sound.peak, std::pow(10, -excess / 20)));
}

}  // namespace

Audio render_sound(const Sound& sound) {
    Buses buses;
    for (const Track& track : sound.tracks) add_track(buses, sound, track);
    add_echo(buses, sound);
    if (sound.music) {
        fold_into_loop(buses.mix, frames_in(sound.steps * sound.step_seconds()));
    } else {
        fold_to_mono(buses.mix);
        trim_silence(buses.mix);
    }
    return levelled(buses.mix, sound);
}

}  // namespace sg::synth
