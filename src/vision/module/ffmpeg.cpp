#include "vision/module/ffmpeg.hpp"

extern "C" {
#include <libavutil/display.h>
}

#include <algorithm>
#include <array>
#include <cmath>
#include <stdexcept>

namespace sg::vision {
namespace {

int clockwise_quarters(const std::uint8_t* display_matrix) {
    if (display_matrix == nullptr) return 0;
    const double degrees = av_display_rotation_get(reinterpret_cast<const std::int32_t*>(display_matrix));
    return std::isnan(degrees) ? 0 : static_cast<int>(4 - std::lround(degrees / 90)) % 4;
}

Image upright_over_grey(const AVFrame& rgba, int quarters) {
    const bool sideways = quarters % 2 == 1;
    Image image{sideways ? rgba.height : rgba.width, sideways ? rgba.width : rgba.height};
    image.rgb.resize(std::size_t{3} * image.width * image.height);
    // Byte offsets in `rgba` for moving one pixel right, down, left and up.
    const std::array<std::ptrdiff_t, 4> steps{4, rgba.linesize[0], -4, -rgba.linesize[0]};
    const std::ptrdiff_t across = steps[(4 - quarters) % 4];
    const std::ptrdiff_t down = steps[(5 - quarters) % 4];
    const std::ptrdiff_t corner = -std::min<std::ptrdiff_t>(0, across * (image.width - 1)) -
                                  std::min<std::ptrdiff_t>(0, down * (image.height - 1));
    std::uint8_t* out = image.rgb.data();
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            const std::uint8_t* in = rgba.data[0] + (corner + y * down + x * across);
            for (int channel = 0; channel < 3; ++channel)
                *out++ = static_cast<std::uint8_t>((in[channel] * in[3] + 128 * (255 - in[3])) / 255);
        }
    }
    return image;
}

}  // namespace

Decoder::Decoder(const AVCodecParameters& parameters, bool strict) {
    const AVCodec* kind = avcodec_find_decoder(parameters.codec_id);
    codec_.reset(avcodec_alloc_context3(kind));
    if (!codec_ || avcodec_parameters_to_context(codec_.get(), &parameters) < 0) throw std::bad_alloc();
    codec_->max_pixels = most_pixels;
    if (strict) codec_->err_recognition |= AV_EF_EXPLODE;
    if (avcodec_open2(codec_.get(), kind, nullptr) < 0) codec_.reset();
}

bool Decoder::send(const AVPacket* packet) {
    return codec_ && avcodec_send_packet(codec_.get(), packet) >= 0;
}

Owned<AVFrame> Decoder::receive() {
    Owned<AVFrame> frame(av_frame_alloc());
    if (!codec_ || !frame || avcodec_receive_frame(codec_.get(), frame.get()) < 0) return nullptr;
    return frame;
}

Image Decoder::to_image(const AVFrame& frame, int longest_side, const std::uint8_t* display_matrix) {
    const double scale =
        std::min(1.0, static_cast<double>(longest_side) / std::max(frame.width, frame.height));
    const Owned<AVFrame> rgba(av_frame_alloc());
    if (!rgba) throw std::bad_alloc();
    rgba->format = AV_PIX_FMT_RGBA;
    rgba->width = std::max(1, static_cast<int>(std::lround(frame.width * scale)));
    rgba->height = std::max(1, static_cast<int>(std::lround(frame.height * scale)));
    scaler_.reset(sws_getCachedContext(
        scaler_.release(), frame.width, frame.height, static_cast<AVPixelFormat>(frame.format), rgba->width,
        rgba->height, AV_PIX_FMT_RGBA, SWS_AREA | SWS_FULL_CHR_H_INT, nullptr, nullptr, nullptr));
    if (!scaler_ || av_frame_get_buffer(rgba.get(), 0) < 0 ||
        sws_scale(scaler_.get(), frame.data, frame.linesize, 0, frame.height, rgba->data, rgba->linesize) < 0)
        throw std::runtime_error("its pixels cannot be converted");
    if (const AVFrameSideData* own = av_frame_get_side_data(&frame, AV_FRAME_DATA_DISPLAYMATRIX))
        display_matrix = own->data;
    return upright_over_grey(*rgba, clockwise_quarters(display_matrix));
}

}  // namespace sg::vision
