// What a source file describes: sounds made of tracks, each an instrument playing notes.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace sg::synth {

inline constexpr int sample_rate = 44100;
inline constexpr int steps_per_beat = 4;

enum class Wave : std::uint8_t { Sine, Triangle, Saw, Square, Noise };
enum class FilterKind : std::uint8_t { None, Low, Band, High };

// Times are in seconds; `sustain` is a level.
struct Envelope {
    double attack = 0.002;
    double decay = 0.2;
    double sustain = 1;
    double release = 0.02;
};

// An offset that starts at `amount` and dies away over `time` seconds.
struct Sweep {
    double amount = 0;
    double time = 0.1;
};

// The fields are explained at the top of assets/sound/effects.toml.
struct Instrument {
    Wave wave = Wave::Sine;
    double gain = 1;
    Envelope envelope;
    Sweep pitch_sweep;  // semitones
    double vibrato = 0;
    double fm_depth = 0;
    double fm_ratio = 2;
    FilterKind filter = FilterKind::None;
    double cutoff = 1000;
    double resonance = 0.7;
    Sweep filter_sweep;  // octaves
    double detune = 0;
    double pan = 0;
    double echo = 0;
    double duck = 0;
};

struct Note {
    int start = 0;   // in steps
    int length = 1;  // in steps
    int pitch = 60;  // MIDI number
    double velocity = 1;

    bool operator==(const Note&) const = default;
};

struct Phrase {
    std::vector<Note> notes;
    int steps = 0;
};

struct Track {
    Instrument instrument;
    Phrase phrase;
};

struct Sound {
    std::string name;
    bool music = false;  // music is a stereo loop; an effect is mono and plays once
    bool soft = false;
    double tempo = 120;
    double peak = 0.8;  // the highest allowed
    double echo_steps = 3;
    double echo_feedback = 0.4;
    int steps = 0;
    std::vector<Track> tracks;

    double step_seconds() const { return 60 / tempo / steps_per_beat; }
};

}  // namespace sg::synth
