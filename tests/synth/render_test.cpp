#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <string>

#include "synth/filter.hpp"
#include "synth/mixer.hpp"
#include "synth/oscillator.hpp"
#include "synth/source.hpp"
#include "synth/voice.hpp"

namespace sg::synth {
namespace {

// At this tempo a step is 4410 frames.
Audio render_tune(const std::string& instrument, const std::string& sound) {
    return render_sound(
        parse_source("[instrument.lead]\n" + instrument + "\n[sound.tune]\ntempo = 150\n" + sound).at(0));
}

TEST(SynthVoice, ConcertAIs440Hertz) {
    EXPECT_DOUBLE_EQ(frequency_of(69), 440);
    EXPECT_DOUBLE_EQ(frequency_of(57), 220);
}

TEST(SynthVoice, AnEnvelopeStartsAndEndsInSilence) {
    const Envelope envelope{.attack = 0.5, .decay = 1, .sustain = 1, .release = 1};
    EXPECT_DOUBLE_EQ(envelope_level(envelope, 0, 2), 0);
    EXPECT_DOUBLE_EQ(envelope_level(envelope, 0.25, 2), 0.5);
    EXPECT_DOUBLE_EQ(envelope_level(envelope, 2.5, 2), 0.25);
    EXPECT_DOUBLE_EQ(envelope_level(envelope, 3, 2), 0);
}

TEST(SynthVoice, ASquareWaveIsHalfWayUpAtItsEdges) {
    Oscillator square(Wave::Square, 0);
    for (const double expected : {0, 1, 0, -1}) EXPECT_DOUBLE_EQ(square.next(sample_rate / 4.0), expected);
}

TEST(SynthVoice, ALowPassFilterIsThreeDecibelsDownAtItsCutoff) {
    Oscillator sine(Wave::Sine, 0);
    Filter filter(FilterKind::Low, std::sqrt(0.5));
    filter.set_cutoff(441);
    for (int i = 0; i < 1000; ++i) filter.next(sine.next(441));
    double peak = 0;
    for (int i = 0; i < 100; ++i) peak = std::max(peak, filter.next(sine.next(441)));
    EXPECT_NEAR(peak, std::sqrt(0.5), 1e-6);
}

TEST(SynthMixer, AnEffectIsMonoWithinItsPeakAndSilentAtBothEnds) {
    const Audio audio = render_tune("wave = 'saw'", "peak = 0.125\nplay.lead = 'A4'");
    EXPECT_EQ(audio.channels, 1);
    EXPECT_EQ(std::max<int>(std::ranges::max(audio.samples), -std::ranges::min(audio.samples)), 4096);
    EXPECT_EQ(audio.samples.front(), 0);
    EXPECT_EQ(audio.samples.back(), 0);
}

TEST(SynthMixer, WhatRingsPastTheEndOfALoopIsHeardAtItsStart) {
    const std::string ringing = "release = 0.15\necho = 0.5";
    Audio early = render_tune(ringing, "music = true\npeak = 0.1\nplay.lead = 'A4 . . .'");
    const Audio late = render_tune(ringing, "music = true\npeak = 0.1\nplay.lead = '. . . A4'");
    ASSERT_EQ(late.samples.size(), 4U * 4410 * 2);
    std::ranges::rotate(early.samples, early.samples.begin() + 4410L * 2);
    EXPECT_TRUE(
        std::ranges::equal(early.samples, late.samples, [](int a, int b) { return std::abs(a - b) <= 1; }));
}

TEST(SynthMixer, NoiseIsTheSameEveryTime) {
    EXPECT_EQ(render_tune("wave = 'noise'", "play.lead = 'x'").samples,
              render_tune("wave = 'noise'", "play.lead = 'x'").samples);
}

}  // namespace
}  // namespace sg::synth
