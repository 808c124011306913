// Plays effects and music through SDL2_mixer. Does nothing if there is no audio device.
#pragma once

#include <SDL_mixer.h>

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/feedback.hpp"
#include "platform/sdl.hpp"

namespace sg {

class Mixer final : public Audio {
public:
    explicit Mixer(std::filesystem::path sound_folder);
    ~Mixer() override;

    bool has_device() const { return open_; }
    // Sets both volumes, in percent.
    void set_volumes(int music, int effects);
    void set_paused(bool paused) const;

    void play_pitched(Sound effect, int semitones) override;
    void play_music(Music track) override;

private:
    using Chunk = Owned<Mix_Chunk, Mix_FreeChunk>;
    struct Effect {
        std::vector<std::int16_t> samples;
        Chunk chunk;  // points into the samples
    };

    std::string file_of(std::string_view name) const;

    Subsystem audio_{SDL_INIT_AUDIO};
    std::filesystem::path folder_;
    bool open_;
    std::pair<int, int> volumes_{-1, -1};
    std::map<std::pair<Sound, int>, Effect> effects_;
    std::optional<Music> track_;
    Owned<Mix_Music, Mix_FreeMusic> music_;
};

// Returns the interleaved stereo samples at another pitch, which also changes their speed.
std::vector<std::int16_t> repitched(std::span<const std::int16_t> samples, int semitones);

}  // namespace sg
