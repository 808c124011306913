// Measures the files that the build made, as a player hears them: after decoding.
#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <span>

#include "synth/bytes_of.hpp"
#include "synth/loudness.hpp"
#include "synth/ogg.hpp"

namespace sg::synth {
namespace {

std::filesystem::directory_iterator built_sounds() {
    const std::filesystem::path bin = std::filesystem::read_symlink("/proc/self/exe").parent_path();
    return std::filesystem::directory_iterator(bin / "../share/second-guess/sound");
}

// Returns the largest change from one frame of stereo samples to the next.
int largest_step(std::span<const std::int16_t> samples) {
    int largest = 0;
    for (std::size_t at = 2; at < samples.size(); ++at)
        largest = std::max(largest, std::abs(samples[at] - samples[at - 2]));
    return largest;
}

// A click is a step at the join that is larger than those in the 10 ms on either side.
void expect_no_click_at_the_join(std::span<const std::int16_t> loop) {
    constexpr std::size_t near = 882;
    const std::vector join{loop[loop.size() - 2], loop.back(), loop[0], loop[1]};
    EXPECT_LE(largest_step(join), std::max(largest_step(loop.first(near)), largest_step(loop.last(near))));
}

TEST(BuiltSounds, AreWithinThreeUnitsOfEachOtherBelowFullScaleAndSmallAndMusicLoopsCleanly) {
    int sounds = 0;
    std::uintmax_t effect_bytes = 0;
    std::uintmax_t music_bytes = 0;
    for (const auto& file : built_sounds()) {
        SCOPED_TRACE(file.path());
        const Audio audio = decode_ogg(bytes_of(file));
        EXPECT_NEAR(loudness_of(audio), -22.5, 1.55);
        const auto [low, high] = std::ranges::minmax(audio.samples);
        EXPECT_LE(std::max<int>(-low, high), 0.85 * 32767);
        const bool music = audio.channels == 2;
        if (music) expect_no_click_at_the_join(audio.samples);
        (music ? music_bytes : effect_bytes) += file.file_size();
        ++sounds;
    }
    EXPECT_GT(sounds, 60);
    // A browser fetches every effect before the first throw.
    EXPECT_LT(effect_bytes, 800'000U);
    EXPECT_LT(music_bytes, 7'000'000U);
}

}  // namespace
}  // namespace sg::synth
