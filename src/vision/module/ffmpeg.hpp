// RAII wrappers for FFmpeg's handles, and the decoder shared by photographs, videos and cameras.
#pragma once

extern "C" {
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
#include <libswscale/swscale.h>
}

#include <memory>

#include "engine/image.hpp"

namespace sg::vision {

struct FfmpegRelease {
    void operator()(AVFormatContext* input) const { avformat_close_input(&input); }
    void operator()(AVCodecContext* codec) const { avcodec_free_context(&codec); }
    void operator()(AVCodecParameters* parameters) const { avcodec_parameters_free(&parameters); }
    void operator()(AVPacket* packet) const { av_packet_free(&packet); }
    void operator()(AVFrame* frame) const { av_frame_free(&frame); }
    void operator()(SwsContext* scaler) const { sws_freeContext(scaler); }
};

template <typename Handle>
using Owned = std::unique_ptr<Handle, FfmpegRelease>;

class Decoder {
public:
    static constexpr std::int64_t most_pixels = 128'000'000;

    // If `strict`, damaged data is an error. Otherwise the decoder conceals it.
    Decoder(const AVCodecParameters& parameters, bool strict);

    // Returns false if the packet is rejected or there is no decoder. A null packet ends the stream.
    bool send(const AVPacket* packet);
    // Returns null if the decoder needs another packet, or the stream has ended.
    Owned<AVFrame> receive();
    // Converts a frame to an upright image of at most `longest_side` pixels each way, with grey behind any
    // transparency. The frame's own display matrix overrides `display_matrix`.
    Image to_image(const AVFrame& frame, int longest_side, const std::uint8_t* display_matrix = nullptr);

private:
    Owned<AVCodecContext> codec_;
    Owned<SwsContext> scaler_;
};

}  // namespace sg::vision
