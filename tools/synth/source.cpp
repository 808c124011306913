#include "synth/source.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <string>

#include "synth/fields.hpp"
#include "synth/notation.hpp"
#include "synth/source_error.hpp"

namespace sg::synth {
namespace {

// A faster attack or release would be heard as a click.
constexpr double shortest_time = 0.001;
constexpr double longest_time = 10;
constexpr double longest_sound = 180;

using Instruments = std::map<std::string, Instrument, std::less<>>;

toml::table parse_toml(std::string_view text) {
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& error) {
        throw SourceError(static_cast<int>(error.source().begin.line), std::string(error.description()));
    }
}

// Names must be lower case, so that they are safe as file names and cannot be confused with notes.
std::string checked_name(const toml::key& key) {
    const std::string_view name = key.str();
    if (name.size() < 2 ||
        name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != std::string_view::npos) {
        throw SourceError(static_cast<int>(key.source().begin.line),
                          fmt::format("the name '{}' must be two or more of a-z, 0-9 and _", name));
    }
    return std::string(name);
}

Notation read_notation(const toml::node& node) {
    if (!node.is_string()) throw SourceError(line_of(node), "notes must be a string");
    const std::string& text = node.as_string()->get();
    // Count lines back from the end, because TOML drops a line break that follows the opening quotes.
    const int line =
        static_cast<int>(node.source().end.line) - static_cast<int>(std::ranges::count(text, '\n'));
    return {.text = text, .line = std::max(line, line_of(node))};
}

Instrument read_instrument(Fields fields) {
    Instrument instrument;
    fields.read("wave", instrument.wave, {"sine", "triangle", "saw", "square", "noise"});
    fields.read("gain", instrument.gain, 0, 10);
    fields.read("attack", instrument.envelope.attack, shortest_time, longest_time);
    fields.read("decay", instrument.envelope.decay, shortest_time, longest_time);
    fields.read("sustain", instrument.envelope.sustain, 0, 1);
    fields.read("release", instrument.envelope.release, shortest_time, longest_time);
    fields.read("sweep", instrument.pitch_sweep.amount, -60, 60);
    fields.read("sweep_time", instrument.pitch_sweep.time, shortest_time, longest_time);
    fields.read("vibrato", instrument.vibrato, 0, 200);
    fields.read("fm_depth", instrument.fm_depth, 0, 10);
    fields.read("fm_ratio", instrument.fm_ratio, 0.1, 16);
    fields.read("filter", instrument.filter, {"none", "low", "band", "high"});
    fields.read("cutoff", instrument.cutoff, 20, 18000);
    fields.read("resonance", instrument.resonance, 0.5, 20);
    fields.read("filter_sweep", instrument.filter_sweep.amount, -8, 8);
    fields.read("filter_time", instrument.filter_sweep.time, shortest_time, longest_time);
    fields.read("detune", instrument.detune, 0, 100);
    fields.read("pan", instrument.pan, -1, 1);
    fields.read("echo", instrument.echo, 0, 1);
    fields.read("duck", instrument.duck, 0, 1);
    fields.reject_unknown_keys();
    return instrument;
}

std::vector<Track> read_tracks(const toml::table& table, const Instruments& instruments,
                               const Patterns& patterns) {
    std::vector<Track> tracks;
    for (const auto& [key, node] : table) {
        const auto instrument = instruments.find(key.str());
        if (instrument == instruments.end()) {
            throw SourceError(line_of(node), fmt::format("there is no instrument '{}'", key.str()));
        }
        tracks.push_back(
            {.instrument = instrument->second, .phrase = parse_phrase(read_notation(node), patterns)});
        if (tracks.back().phrase.notes.empty()) {
            throw SourceError(line_of(node), fmt::format("track '{}' has no notes", key.str()));
        }
    }
    return tracks;
}

// Rejects a music track that does not divide the loop, which is nearly always a miscounted bar.
void check_tracks_fit(const Sound& sound, const toml::table& table) {
    auto track = sound.tracks.begin();
    for (const auto& [key, node] : table) {
        const int steps = (track++)->phrase.steps;
        if (sound.steps % steps != 0) {
            throw SourceError(line_of(node),
                              fmt::format("track '{}' has {} steps, which do not divide the loop's {}",
                                          key.str(), steps, sound.steps));
        }
    }
}

Sound read_sound(const toml::key& key, const toml::node& node, const Instruments& instruments,
                 const Patterns& patterns) {
    Sound sound;
    sound.name = checked_name(key);
    Fields fields(node, sound.name);
    fields.read("music", sound.music);
    fields.read("soft", sound.soft);
    fields.read("tempo", sound.tempo, 20, 2000);
    fields.read("peak", sound.peak, 0.01, 1);
    fields.read("echo_steps", sound.echo_steps, 0.1, 16);
    fields.read("echo_feedback", sound.echo_feedback, 0, 0.8);
    const toml::table& play = fields.table("play");
    fields.reject_unknown_keys();

    sound.tracks = read_tracks(play, instruments, patterns);
    if (sound.tracks.empty())
        throw SourceError(line_of(node), fmt::format("sound '{}' plays nothing", sound.name));
    for (const Track& track : sound.tracks) sound.steps = std::max(sound.steps, track.phrase.steps);
    if (sound.steps * sound.step_seconds() > longest_sound) {
        throw SourceError(line_of(node),
                          fmt::format("sound '{}' is longer than {} seconds", sound.name, longest_sound));
    }
    if (sound.music) check_tracks_fit(sound, play);
    return sound;
}

}  // namespace

std::vector<Sound> parse_source(std::string_view text) {
    const toml::table root = parse_toml(text);
    Fields fields(root, "the file");
    const toml::table& instrument_table = fields.table("instrument");
    const toml::table& pattern_table = fields.table("pattern");
    const toml::table& sound_table = fields.table("sound");
    fields.reject_unknown_keys();

    Instruments instruments;
    for (const auto& [key, node] : instrument_table) {
        instruments.emplace(checked_name(key), read_instrument(Fields(node, key.str())));
    }
    Patterns patterns;
    for (const auto& [key, node] : pattern_table) patterns.emplace(checked_name(key), read_notation(node));
    std::vector<Sound> sounds;
    for (const auto& [key, node] : sound_table)
        sounds.push_back(read_sound(key, node, instruments, patterns));
    if (sounds.empty()) throw SourceError(1, "the file has no [sound.NAME] table");
    return sounds;
}

}  // namespace sg::synth
