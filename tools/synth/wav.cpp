#include "synth/wav.hpp"

#include <cstddef>

#include "synth/score.hpp"

namespace sg::synth {
namespace {

void append_little_endian(std::string& bytes, std::size_t value, int width) {
    for (int i = 0; i < width; ++i) bytes.push_back(static_cast<char>((value >> (8 * i)) & 0xFFU));
}

}  // namespace

std::string encode_wav(const Audio& audio) {
    constexpr std::size_t sample_size = 2;
    constexpr std::size_t format_size = 16;
    constexpr std::size_t rest_of_header_size = 36;
    constexpr std::size_t pcm_format = 1;
    const auto channels = static_cast<std::size_t>(audio.channels);
    const std::size_t data_size = audio.samples.size() * sample_size;

    std::string bytes = "RIFF";
    append_little_endian(bytes, rest_of_header_size + data_size, 4);
    bytes += "WAVEfmt ";
    append_little_endian(bytes, format_size, 4);
    append_little_endian(bytes, pcm_format, 2);
    append_little_endian(bytes, channels, 2);
    append_little_endian(bytes, sample_rate, 4);
    append_little_endian(bytes, sample_rate * channels * sample_size, 4);
    append_little_endian(bytes, channels * sample_size, 2);
    append_little_endian(bytes, 8 * sample_size, 2);
    bytes += "data";
    append_little_endian(bytes, data_size, 4);
    for (const std::int16_t sample : audio.samples)
        append_little_endian(bytes, static_cast<std::uint16_t>(sample), 2);
    return bytes;
}

}  // namespace sg::synth
