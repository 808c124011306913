#include "platform/mixer.hpp"

#include <algorithm>
#include <utility>

namespace sg {
namespace {

constexpr int mixer_hertz = 44100;
constexpr int mixer_buffer_frames = 1024;
constexpr int music_fade_ms = 250;
constexpr double longest_retry_seconds = 8;
// SDL never reconnects to a sound server that has restarted, so its audio is restarted too. That can stall a
// frame, so it is done only for the first tries after a loss.
constexpr int restarts_after_a_loss = 8;

// Converts a percentage to a mixer volume. Squaring it makes the steps sound even.
int mixer_volume(int percent) {
    return (MIX_MAX_VOLUME * percent * percent + 9999) / 10000;
}

// SDL2_mixer's own channels clip as they are added up, so the effects are added after it has finished.
void add_effects(void* mix, Uint8* stream, int bytes) {
    static_cast<EffectMix*>(mix)->add_to(
        {reinterpret_cast<std::int16_t*>(stream), static_cast<std::size_t>(bytes) / 2});
}

}  // namespace

Mixer::Mixer(std::filesystem::path sound_folder, Fetch fetch)
    : folder_(std::move(sound_folder)), fetch_(std::move(fetch)) {
    open_device();
}

Mixer::~Mixer() {
    close_device();
}

void Mixer::handle(const SDL_Event& event) {
    if (event.type == SDL_AUDIODEVICEADDED && event.adevice.iscapture == 0) open_device();
    if (event.type == SDL_AUDIODEVICEREMOVED && event.adevice.iscapture == 0 && open_) {
        close_device();
        silent_seconds_ = 0;
        retry_seconds_ = first_retry_seconds;
        restarts_left_ = restarts_after_a_loss;
    }
}

void Mixer::advance(double seconds) {
    if (open_) {
        if (!music_) start_music();
        return;
    }
    silent_seconds_ += seconds;
    if (silent_seconds_ < retry_seconds_) return;
    silent_seconds_ = 0;
    retry_seconds_ = std::min(2 * retry_seconds_, longest_retry_seconds);
    const bool restart = restarts_left_ > 0 || !audio_->running();
    if (restart) audio_.emplace(SDL_INIT_AUDIO);
    restarts_left_ = std::max(0, restarts_left_ - 1);
    // ALSA prints several lines at each failed try, so do not try when no device is listed.
    if (restart || SDL_GetNumAudioDevices(0) != 0) open_device();
}

void Mixer::open_device() {
    if (open_ || !audio_->running()) return;
    open_ = Mix_OpenAudioDevice(mixer_hertz, AUDIO_S16SYS, 2, mixer_buffer_frames, nullptr, 0) == 0;
    if (!open_) return;
    Mix_SetPostMix(add_effects, &mix_);
    Mix_VolumeMusic(mixer_volume(volumes_.first));
    start_music();
}

void Mixer::close_device() {
    if (!std::exchange(open_, false)) return;
    Mix_SetPostMix(nullptr, nullptr);
    mix_.stop();
    Mix_HaltMusic();
    music_.reset();
    Mix_CloseAudio();
    Mix_Quit();
}

void Mixer::set_volumes(int music, int effects) {
    if (volumes_ == std::pair{music, effects}) return;
    volumes_ = {music, effects};
    mix_.set_gain(static_cast<float>(mixer_volume(effects)) / MIX_MAX_VOLUME);
    if (open_) Mix_VolumeMusic(mixer_volume(music));
}

void Mixer::set_paused(bool paused) const {
    if (open_ && paused != (Mix_PausedMusic() != 0)) paused ? Mix_PauseMusic() : Mix_ResumeMusic();
}

void Mixer::play_pitched(Sound effect, int semitones) {
    if (!open_) return;
    std::vector<std::int16_t>& samples = effects_[{effect, semitones}];
    if (samples.empty()) {
        const std::string file = file_of(id_of(effect));
        const Owned<Mix_Chunk, Mix_FreeChunk> loaded(checked(Mix_LoadWAV(file.c_str()), "load " + file));
        samples =
            repitched({reinterpret_cast<const std::int16_t*>(loaded->abuf), loaded->alen / 2}, semitones);
    }
    mix_.play(samples);
}

void Mixer::play_music(Music track) {
    if (std::exchange(track_, track) != track && open_) start_music();
}

void Mixer::start_music() {
    if (!track_) return;
    Mix_HaltMusic();
    music_.reset();
    const std::string file = file_of(id_of(*track_));
    SDL_RWops* source = SDL_RWFromFile(file.c_str(), "rb");
    if (source == nullptr && fetch_ && volumes_.first > 0) fetch_(file);
    if (source == nullptr) return;  // It may still be downloading, so `advance` looks again.
    music_.reset(checked(Mix_LoadMUS_RW(source, SDL_TRUE), "load " + file));
    Mix_FadeInMusic(music_.get(), -1, music_fade_ms);
}

std::string Mixer::file_of(std::string_view name) const {
    return (folder_ / name).string() + ".ogg";
}

}  // namespace sg
