// Sound, rumble and the clipboard, as scenes ask for them.
#pragma once

#include <string_view>

#include "engine/sounds.hpp"

namespace sg {

class Audio {
public:
    virtual ~Audio() = default;

    virtual void play_pitched(Sound effect, int semitones) = 0;
    void play(Sound effect) { play_pitched(effect, 0); }
    // Loops. Asking for what is already playing changes nothing.
    virtual void play_music(Music track) = 0;
};

class Haptics {
public:
    virtual ~Haptics() = default;

    // Strength is 0 to 1. It goes to the pad in use, if there is one.
    virtual void rumble(float strength, float seconds) = 0;
};

class Clipboard {
public:
    virtual ~Clipboard() = default;

    // Whether the system took it.
    virtual bool copy(std::string_view text) = 0;
};

}  // namespace sg
