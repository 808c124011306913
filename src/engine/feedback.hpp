// The interfaces through which scenes use sound, rumble and the clipboard.
#pragma once

#include <string>
#include <string_view>

#include "engine/sounds.hpp"

namespace sg {

class Audio {
public:
    virtual ~Audio() = default;

    virtual void play_pitched(Sound effect, int semitones) = 0;
    void play(Sound effect) { play_pitched(effect, 0); }
    // Plays the track in a loop. Does nothing if it is already playing.
    virtual void play_music(Music track) = 0;
};

class Haptics {
public:
    virtual ~Haptics() = default;

    // Vibrates the pad in use, if there is one. `strength` is 0 to 1.
    virtual void rumble(float strength, float seconds) = 0;
};

class Clipboard {
public:
    virtual ~Clipboard() = default;

    // Copies the text to the clipboard. Returns false on failure.
    virtual bool copy(std::string_view text) = 0;
    // Returns the clipboard's text as it is, of any length. Empty if it holds none.
    virtual std::string paste() = 0;
};

}  // namespace sg
