// Compresses audio as Ogg Vorbis, with libvorbis, and decodes it with stb_vorbis, as SDL2_mixer can.
#pragma once

#include <string>

#include "synth/audio.hpp"

namespace sg::synth {

// Returns the bytes of the file. It decodes to exactly as many samples as it was given, so a loop has no gap.
std::string encode_ogg(const Audio& audio);
// The same, but corrects the level for the encoding, which shifts a short sound's loudness by up to 0.3 LU.
std::string encode_ogg_at_same_loudness(const Audio& audio);

Audio decode_ogg(const std::string& bytes);

}  // namespace sg::synth
