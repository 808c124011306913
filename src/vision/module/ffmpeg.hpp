// Owners for FFmpeg's handles, and the decoder that photographs, videos and cameras share.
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

    // If `strict`, damage is an error instead of a smear.
    Decoder(const AVCodecParameters& parameters, bool strict);

    // False if the packet is refused, or there is no decoder for it. Null ends the stream.
    bool send(const AVPacket* packet);
    // Null if it needs another packet, or has ended.
    Owned<AVFrame> receive();
    // Upright, over grey where it is transparent, and at most `longest_side` pixels either way.
    // The frame's own display matrix, if it has one, overrides `display_matrix`.
    Image to_image(const AVFrame& frame, int longest_side, const std::uint8_t* display_matrix = nullptr);

private:
    Owned<AVCodecContext> codec_;
    Owned<SwsContext> scaler_;
};

}  // namespace sg::vision
