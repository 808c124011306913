// Finished audio and its form as a WAV file.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace sg::synth {

struct Audio {
    int channels = 1;
    std::vector<std::int16_t> samples;  // channels interleaved
};

// The bytes of a 16-bit PCM file.
std::string encode_wav(const Audio& audio);

}  // namespace sg::synth
