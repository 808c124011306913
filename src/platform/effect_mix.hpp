// Adds sound effects to the music, through a limiter, so that no pile of effects can clip.
#pragma once

#include <cstdint>
#include <mutex>
#include <span>
#include <vector>

namespace sg {

// All samples are interleaved stereo. The game's thread and the audio thread may both call it.
class EffectMix {
public:
    static constexpr float ceiling = 0.85F;  // fraction of full scale, or -1.4 dB
    static constexpr std::size_t most_voices = 16;

    // `samples` must stay valid until they have played. If every voice is busy, the oldest is replaced.
    void play(std::span<const std::int16_t> samples);
    void stop();
    // Sets the effects' gain, from 0 to 1.
    void set_gain(float gain);
    // Adds the next part of each effect to `music`, in place.
    void add_to(std::span<std::int16_t> music);

private:
    std::mutex mutex_;
    std::vector<std::span<const std::int16_t>> voices_;  // the samples still to play, oldest voice first
    float gain_ = 1;
    float limiter_gain_ = 1;
};

// Returns the interleaved stereo samples at another pitch, which also changes their speed.
std::vector<std::int16_t> repitched(std::span<const std::int16_t> samples, int semitones);

}  // namespace sg
