#include "synth/loudness.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <numbers>

#include "synth/mixer.hpp"
#include "synth/source.hpp"

namespace sg::synth {
namespace {

// The first test signal of EBU Tech 3341.
TEST(Loudness, AKilohertzSineAtMinus23DecibelsOnBothSpeakersIsMinus23Lufs) {
    for (const int channels : {1, 2}) {
        Audio sine{.channels = channels};
        for (int frame = 0; frame < sample_rate; ++frame) {
            const double wave = std::sin(2 * std::numbers::pi * 1000 * frame / sample_rate);
            sine.samples.insert(sine.samples.end(), channels,
                                static_cast<std::int16_t>(32767 * std::pow(10, -23.0 / 20) * wave));
        }
        EXPECT_NEAR(loudness_of(sine), -23, 0.1);
    }
}

TEST(Loudness, IsTheSameWhateverASoundsWavePitchGainAndLength) {
    const auto level = [](const std::string& instrument, const std::string& sound) {
        return loudness_of(render_sound(
            parse_source("[instrument.lead]\n" + instrument + "\n[sound.tune]\n" + sound).at(0)));
    };
    EXPECT_NEAR(level("gain = 0.05", "play.lead = 'A2'"), -21, 0.05);
    EXPECT_NEAR(level("wave = 'square'", "play.lead = 'A6+C7 - - - - -'"), -21, 0.05);
    EXPECT_NEAR(level("wave = 'noise'", "music = true\nplay.lead = 'x . x x'"), -21, 0.05);
    EXPECT_NEAR(level("", "soft = true\nplay.lead = 'A4'"), -24, 0.05);
}

TEST(Loudness, ASilentSoundStaysSilent) {
    const Audio audio =
        render_sound(parse_source("[instrument.lead]\ngain = 0\n[sound.rest]\nplay.lead = 'x'").at(0));
    EXPECT_EQ(audio.samples, std::vector<std::int16_t>{0});
}

}  // namespace
}  // namespace sg::synth
