#include "platform/mixer.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstring>
#include <numbers>
#include <thread>

#include "support/scratch_folder.hpp"
#include "synth/ogg.hpp"

namespace sg {
namespace {

using Samples = std::vector<std::int16_t>;

TEST(EffectMix, QuietEffectsAreAddedExactlyAndCarryOnInTheNextBuffer) {
    const Samples effect{100, -100, 200, -200, 300, -300};
    EffectMix mix;
    mix.set_gain(0.5F);
    mix.play(effect);
    for (const Samples& expected : {Samples{51, -48, 103, -96}, {151, -148, 3, 4}, {1, 2, 3, 4}}) {
        Samples music{1, 2, 3, 4};
        mix.add_to(music);
        EXPECT_EQ(music, expected);
    }
}

TEST(EffectMix, EveryVoiceAtFullScaleIsTurnedDownAndNotClipped) {
    Samples tone;
    for (int frame = 0; frame < 2000; ++frame)
        tone.insert(tone.end(), 2, static_cast<std::int16_t>(32767 * std::sin(frame * 0.0628318)));
    EffectMix mix;
    for (int voice = 0; voice < 40; ++voice) mix.play(tone);
    Samples output = tone;
    mix.add_to(output);
    EXPECT_EQ(std::ranges::max(output), 27851);
    EXPECT_EQ(std::ranges::min(output), -27851);
    // After its first crest, the wave keeps its shape.
    for (std::size_t at = 100; at < tone.size(); ++at) ASSERT_NEAR(output[at], 0.85 * tone[at], 200) << at;

    Samples later(120000, 1000);
    mix.add_to(later);
    EXPECT_EQ(later.back(), 1000);
}

TEST(EffectMix, ANewEffectReplacesTheOldestWhenEveryVoiceIsBusy) {
    const Samples oldest{1000, 1000};
    const Samples newer{1, 1};
    EffectMix mix;
    mix.play(oldest);
    for (std::size_t voice = 0; voice < EffectMix::most_voices; ++voice) mix.play(newer);
    Samples output{0, 0};
    mix.add_to(output);
    EXPECT_EQ(output, (Samples{16, 16}));
}

// The speaker is SDL's disk driver, which cannot be opened while its file's folder is missing.
struct AudioDevice : testing::Test {
    AudioDevice() {
        setenv("SDL_AUDIODRIVER", "disk", 1);
        setenv("SDL_DISKAUDIOFILE", (folder / "speaker/out.raw").c_str(), 1);
        // WAV keeps exact samples, and SDL2_mixer goes by a file's content, not its name.
        using namespace std::string_literals;
        const std::string header =
            "RIFF\x24\x40\0\0WAVEfmt \x10\0\0\0\x01\0\x02\0\x44\xAC\0\0\x10\xB1\x02\0\x04\0\x10\0data\0\x40\0\0"s;
        folder.write("title.ogg", header + std::string(0x4000, 'M'));
        folder.write("hit.ogg", header + std::string(0x4000, '\x7F'));
    }
    ~AudioDevice() override {
        unsetenv("SDL_AUDIODRIVER");
        unsetenv("SDL_DISKAUDIOFILE");
    }

    void plug_in() const { std::filesystem::create_directory(folder / "speaker"); }
    void unplug() const { std::filesystem::remove_all(folder / "speaker"); }
    static SDL_Event news(SDL_EventType type, Uint8 microphone = 0) {
        return {.adevice = {.type = type, .iscapture = microphone}};
    }
    // True once the speaker has had a run of this sample. The limit only ever ends a failed test.
    bool plays(int sample) const {
        std::string run;
        for (int count = 0; count < 64; ++count)
            run += {static_cast<char>(sample), static_cast<char>(sample >> 8)};
        for (int tries = 0; tries < 3000; ++tries) {
            if (folder.read("speaker/out.raw").find(run) != std::string::npos) return true;
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
        }
        return false;
    }

    // Returns the next samples that the speaker gets.
    Samples next_played(std::size_t count) const {
        const std::size_t start = folder.read("speaker/out.raw").size() / 4 * 4;
        for (int tries = 0; tries < 3000 && folder.read("speaker/out.raw").size() < start + 2 * count;
             ++tries)
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
        const std::string bytes = folder.read("speaker/out.raw").substr(start);
        Samples samples(count);
        std::memcpy(samples.data(), bytes.data(), std::min(bytes.size(), 2 * count));
        return samples;
    }

    static constexpr int music_sample = 0x4D4D;
    ScratchFolder folder;
};

TEST_F(AudioDevice, PluggedInLateItPlaysTheMusicAtTheChosenVolume) {
    Mixer mixer(folder.path());
    mixer.set_volumes(50, 100);
    mixer.play_music(Music::Title);
    mixer.play(Sound::Hit);
    EXPECT_FALSE(mixer.has_device());
    plug_in();
    mixer.handle(news(SDL_AUDIODEVICEADDED));
    EXPECT_TRUE(plays(music_sample / 4));
}

TEST_F(AudioDevice, GoneAndBackUnannouncedItPlaysMusicAndEffectsAgain) {
    plug_in();
    Mixer mixer(folder.path());
    mixer.play_music(Music::Title);
    mixer.play(Sound::Hit);
    unplug();
    mixer.handle(news(SDL_AUDIODEVICEREMOVED));
    for (int second = 0; second < 100; ++second) mixer.advance(1);
    EXPECT_FALSE(mixer.has_device());
    plug_in();
    mixer.advance(8);
    EXPECT_TRUE(plays(music_sample));
    mixer.play(Sound::Hit);
    EXPECT_TRUE(plays(27851)) << "music and the effect together are held at the limiter's ceiling";
}

TEST_F(AudioDevice, ASoundServerThatStartsLateIsFound) {
    setenv("SDL_AUDIODRIVER", "not-started", 1);
    plug_in();
    Mixer mixer(folder.path());
    mixer.play_music(Music::Title);
    EXPECT_FALSE(mixer.has_device());
    setenv("SDL_AUDIODRIVER", "disk", 1);
    mixer.advance(1);
    EXPECT_TRUE(plays(music_sample));
}

TEST_F(AudioDevice, MusicThatIsNotThereYetStartsWhenItArrives) {
    plug_in();
    Mixer mixer(folder.path());
    mixer.play_music(Music::Duel);
    mixer.advance(1);
    mixer.play(Sound::Hit);
    EXPECT_TRUE(plays(27851));
    std::filesystem::rename(folder / "title.ogg", folder / "duel.ogg");
    mixer.advance(1);
    EXPECT_TRUE(plays(music_sample));
}

TEST_F(AudioDevice, CompressedMusicLoopsWithNoGapOrClick) {
    // Thirty waves, whose steepest step is 503. The join is at a crest, where a gap would show most.
    Samples loop;
    for (int frame = 0; frame < 3000; ++frame)
        loop.insert(loop.end(), 2, static_cast<std::int16_t>(8000 * std::cos(frame * std::numbers::pi / 50)));
    folder.write("duel.ogg", synth::encode_ogg({2, loop}));
    plug_in();
    Mixer mixer(folder.path());
    mixer.play_music(Music::Duel);
    const Samples played = next_played(10 * loop.size());
    EXPECT_NEAR(std::ranges::max(played), 8000, 400);
    // The first part is the fade.
    for (std::size_t at = 8 * loop.size(); at < played.size(); ++at) {
        ASSERT_EQ(played[at], played[at - loop.size()]) << at;
        ASSERT_NEAR(played[at], played[at - 2], 600) << at;
    }
}

TEST_F(AudioDevice, AMicrophoneThatGoesChangesNothing) {
    plug_in();
    Mixer mixer(folder.path());
    mixer.handle(news(SDL_AUDIODEVICEREMOVED, 1));
    EXPECT_TRUE(mixer.has_device());
}

}  // namespace
}  // namespace sg
