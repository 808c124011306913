#include "synth/loudness.hpp"

#include <ebur128.h>

#include <algorithm>
#include <limits>
#include <memory>
#include <new>

#include "synth/score.hpp"

namespace sg::synth {
namespace {

struct DestroyMeter {
    void operator()(ebur128_state* meter) const { ebur128_destroy(&meter); }
};

}  // namespace

double loudness_of(const Audio& audio) {
    const auto channels = static_cast<unsigned>(audio.channels);
    const std::unique_ptr<ebur128_state, DestroyMeter> meter(
        ebur128_init(channels, sample_rate, EBUR128_MODE_M));
    if (!meter) throw std::bad_alloc();
    if (channels == 1) ebur128_set_channel(meter.get(), 0, EBUR128_DUAL_MONO);

    constexpr std::size_t frames_a_reading = sample_rate / 20;
    const std::size_t frames = audio.samples.size() / channels;
    double loudest = -std::numeric_limits<double>::infinity();
    for (std::size_t at = 0; at < frames; at += frames_a_reading) {
        ebur128_add_frames_short(meter.get(), &audio.samples[at * channels],
                                 std::min(frames_a_reading, frames - at));
        double momentary = loudest;
        ebur128_loudness_momentary(meter.get(), &momentary);
        loudest = std::max(loudest, momentary);
    }
    return loudest;
}

}  // namespace sg::synth
