// Plays effects and music through SDL2_mixer. It is silent while there is no audio device, and sounds again
// when one appears.
#pragma once

#include <SDL_mixer.h>

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>

#include "engine/feedback.hpp"
#include "platform/effect_mix.hpp"
#include "platform/sdl.hpp"

namespace sg {

class Mixer final : public Audio {
public:
    using Fetch = std::function<void(const std::filesystem::path&)>;

    // `fetch`, if given, is asked for music whose file is not there yet.
    explicit Mixer(std::filesystem::path sound_folder, Fetch fetch = {});
    ~Mixer() override;

    bool has_device() const { return open_; }
    // Acts on audio devices that come and go, and ignores other events.
    void handle(const SDL_Event& event);
    // While there is no device, tries for one from time to time. Starts music whose file has arrived late.
    void advance(double seconds);
    // Sets both volumes, in percent.
    void set_volumes(int music, int effects);
    void set_paused(bool paused) const;

    void play_pitched(Sound effect, int semitones) override;
    void play_music(Music track) override;

private:
    static constexpr double first_retry_seconds = 1;

    void open_device();
    void close_device();
    void start_music();
    std::string file_of(std::string_view name) const;

    std::optional<Subsystem> audio_{std::in_place, SDL_INIT_AUDIO};
    std::filesystem::path folder_;
    Fetch fetch_;
    bool open_ = false;
    double silent_seconds_ = 0;  // since the last try for a device
    double retry_seconds_ = first_retry_seconds;
    int restarts_left_ = 0;
    std::pair<int, int> volumes_{100, 100};
    std::map<std::pair<Sound, int>, std::vector<std::int16_t>> effects_;  // by sound and pitch
    EffectMix mix_;
    std::optional<Music> track_;
    Owned<Mix_Music, Mix_FreeMusic> music_;
};

}  // namespace sg
