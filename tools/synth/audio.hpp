// Finished audio, as 16-bit samples.
#pragma once

#include <cstdint>
#include <vector>

namespace sg::synth {

struct Audio {
    int channels = 1;
    std::vector<std::int16_t> samples;  // channels interleaved
};

}  // namespace sg::synth
