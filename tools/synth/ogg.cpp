#include "synth/ogg.hpp"

#define STB_VORBIS_HEADER_ONLY
#include <stb_vorbis.h>
#include <vorbis/vorbisenc.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <limits>
#include <memory>
#include <span>
#include <stdexcept>

#include "synth/loudness.hpp"
#include "synth/score.hpp"

namespace sg::synth {
namespace {

constexpr float quality = 0.5F;  // on libvorbis's scale, from -0.1 to 1
// Fixed, so that the same score always gives the same bytes.
constexpr int stream_serial = 1;
constexpr std::size_t frames_a_write = 4096;
constexpr double loudness_tolerance = 0.02;  // LU
constexpr int most_tries = 12;

class Encoder {
public:
    explicit Encoder(int channels) {
        vorbis_info_init(&info_);
        if (vorbis_encode_init_vbr(&info_, channels, sample_rate, quality) != 0)
            throw std::runtime_error("libvorbis cannot encode this format");
        vorbis_analysis_init(&state_, &info_);
        vorbis_block_init(&state_, &block_);
        ogg_stream_init(&stream_, stream_serial);
        write_headers();
    }
    Encoder(const Encoder&) = delete;
    ~Encoder() {
        ogg_stream_clear(&stream_);
        vorbis_block_clear(&block_);
        vorbis_dsp_clear(&state_);
        vorbis_info_clear(&info_);
    }

    void write(std::span<const std::int16_t> samples, float gain) {
        const auto channels = static_cast<std::size_t>(info_.channels);
        const auto frames = static_cast<int>(samples.size() / channels);
        float** planes = vorbis_analysis_buffer(&state_, frames);
        for (std::size_t at = 0; at < samples.size(); ++at)
            planes[at % channels][at / channels] = gain * static_cast<float>(samples[at]) / 32768;
        encode(frames);
    }

    std::string finish() {
        encode(0);
        return bytes_;
    }

private:
    void write_headers() {
        vorbis_comment no_comments{};
        std::array<ogg_packet, 3> headers{};
        auto& [format, comments, codebooks] = headers;
        vorbis_analysis_headerout(&state_, &no_comments, &format, &comments, &codebooks);
        for (ogg_packet& header : headers) ogg_stream_packetin(&stream_, &header);
        // Vorbis requires the audio to start on a new page.
        for (ogg_page page{}; ogg_stream_flush(&stream_, &page) != 0;) append(page);
    }

    // Encodes the frames just put in libvorbis's buffer. Zero frames ends the stream.
    void encode(int frames) {
        vorbis_analysis_wrote(&state_, frames);
        while (vorbis_analysis_blockout(&state_, &block_) == 1) {
            ogg_packet packet{};
            vorbis_analysis(&block_, &packet);
            ogg_stream_packetin(&stream_, &packet);
            for (ogg_page page{}; ogg_stream_pageout(&stream_, &page) != 0;) append(page);
        }
    }

    void append(const ogg_page& page) {
        bytes_.append(page.header, page.header + page.header_len);
        bytes_.append(page.body, page.body + page.body_len);
    }

    vorbis_info info_{};
    vorbis_dsp_state state_{};
    vorbis_block block_{};
    ogg_stream_state stream_{};
    std::string bytes_;
};

std::string encode_with_gain(const Audio& audio, double decibels) {
    const auto gain = static_cast<float>(std::pow(10, decibels / 20));
    Encoder encoder(audio.channels);
    const std::size_t step = frames_a_write * static_cast<std::size_t>(audio.channels);
    for (std::size_t at = 0; at < audio.samples.size(); at += step)
        encoder.write(std::span(audio.samples).subspan(at, std::min(step, audio.samples.size() - at)), gain);
    return encoder.finish();
}

}  // namespace

std::string encode_ogg(const Audio& audio) {
    return encode_with_gain(audio, 0);
}

std::string encode_ogg_at_same_loudness(const Audio& audio) {
    const double wanted = loudness_of(audio);
    std::string best;
    double least_error = std::numeric_limits<double>::infinity();
    double decibels = 0;
    // The encoder's choices change with the level, so a later try is not always a better one.
    for (int tries = 0; tries < most_tries && least_error > loudness_tolerance; ++tries) {
        const std::string bytes = encode_with_gain(audio, decibels);
        const double excess = loudness_of(decode_ogg(bytes)) - wanted;
        if (!std::isfinite(excess)) return encode_ogg(audio);  // Silence has no loudness.
        if (std::abs(excess) < least_error) best = bytes;
        least_error = std::min(least_error, std::abs(excess));
        decibels -= excess / 2;
    }
    return best;
}

Audio decode_ogg(const std::string& bytes) {
    int channels = 0;
    int hertz = 0;
    std::int16_t* samples = nullptr;
    const std::ptrdiff_t frames =
        stb_vorbis_decode_memory(reinterpret_cast<const unsigned char*>(bytes.data()),
                                 static_cast<int>(bytes.size()), &channels, &hertz, &samples);
    if (frames < 0) throw std::runtime_error("not an Ogg Vorbis file");
    const std::unique_ptr<std::int16_t, void (*)(void*)> owner(samples, std::free);
    return {channels, {samples, samples + frames * channels}};
}

}  // namespace sg::synth
