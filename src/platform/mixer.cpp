#include "platform/mixer.hpp"

#include <cmath>

namespace sg {
namespace {

constexpr int mixer_hertz = 44100;
constexpr int mixer_buffer_frames = 1024;
constexpr int mixer_voices = 16;
constexpr int music_fade_ms = 250;

// Converts a percentage to a mixer volume. Squaring it makes the steps sound even.
int mixer_volume(int percent) {
    return (MIX_MAX_VOLUME * percent * percent + 9999) / 10000;
}

}  // namespace

Mixer::Mixer(std::filesystem::path sound_folder)
    : folder_(std::move(sound_folder)),
      open_(audio_.running() &&
            Mix_OpenAudioDevice(mixer_hertz, AUDIO_S16SYS, 2, mixer_buffer_frames, nullptr, 0) == 0) {
    if (open_) Mix_AllocateChannels(mixer_voices);
}

Mixer::~Mixer() {
    if (!open_) return;
    Mix_HaltChannel(-1);
    Mix_HaltMusic();
    music_.reset();
    effects_.clear();
    Mix_CloseAudio();
    Mix_Quit();
}

void Mixer::set_volumes(int music, int effects) {
    if (!open_ || volumes_ == std::pair{music, effects}) return;
    volumes_ = {music, effects};
    Mix_VolumeMusic(mixer_volume(music));
    Mix_Volume(-1, mixer_volume(effects));
}

void Mixer::set_paused(bool paused) const {
    if (open_ && paused != (Mix_PausedMusic() != 0)) paused ? Mix_PauseMusic() : Mix_ResumeMusic();
}

void Mixer::play_pitched(Sound effect, int semitones) {
    if (!open_) return;
    Effect& sound = effects_[{effect, semitones}];
    if (!sound.chunk) {
        const std::string file = file_of(id_of(effect));
        const Chunk loaded(checked(Mix_LoadWAV(file.c_str()), "load " + file));
        sound.samples =
            repitched({reinterpret_cast<const std::int16_t*>(loaded->abuf), loaded->alen / 2}, semitones);
        sound.chunk.reset(Mix_QuickLoad_RAW(reinterpret_cast<Uint8*>(sound.samples.data()),
                                            static_cast<Uint32>(sound.samples.size() * 2)));
    }
    Mix_PlayChannel(-1, sound.chunk.get(), 0);
}

void Mixer::play_music(Music track) {
    if (!open_ || track == track_) return;
    track_ = track;
    Mix_HaltMusic();
    const std::string file = file_of(id_of(track));
    music_.reset(checked(Mix_LoadMUS(file.c_str()), "load " + file));
    Mix_FadeInMusic(music_.get(), -1, music_fade_ms);
}

std::string Mixer::file_of(std::string_view name) const {
    return (folder_ / name).string() + ".wav";
}

std::vector<std::int16_t> repitched(std::span<const std::int16_t> samples, int semitones) {
    const double speed = std::exp2(semitones / 12.0);
    std::vector<std::int16_t> result;
    for (double at = 0; static_cast<std::size_t>(at) * 2 + 3 < samples.size(); at += speed) {
        const std::size_t left = static_cast<std::size_t>(at) * 2;
        for (const std::size_t index : {left, left + 1})
            result.push_back(static_cast<std::int16_t>(
                std::lerp(samples[index], samples[index + 2], at - std::floor(at))));
    }
    return result;
}

}  // namespace sg
