#include "vision/module/photograph.hpp"

#include <array>
#include <fstream>
#include <string_view>

#include "vision/module.hpp"
#include "vision/module/ffmpeg.hpp"

namespace sg::vision {
namespace {

constexpr std::uintmax_t largest_photograph = 100'000'000;
constexpr int photograph_side = 1600;

struct Signature {
    std::string_view start;
    AVCodecID codec;
};
constexpr std::array<Signature, 9> signatures{{{"\xFF\xD8\xFF", AV_CODEC_ID_MJPEG},
                                               {"\x89PNG", AV_CODEC_ID_PNG},
                                               {"RIFF", AV_CODEC_ID_WEBP},
                                               {"BM", AV_CODEC_ID_BMP},
                                               {"GIF8", AV_CODEC_ID_GIF},
                                               {"II*", AV_CODEC_ID_TIFF},
                                               {"MM", AV_CODEC_ID_TIFF},
                                               {"P5", AV_CODEC_ID_PGM},
                                               {"P6", AV_CODEC_ID_PPM}}};

Owned<AVPacket> whole_file(const std::filesystem::path& file) {
    std::error_code error;
    const std::filesystem::file_status status = std::filesystem::status(file, error);
    if (error) throw std::runtime_error(error.message());
    if (is_directory(status)) throw std::runtime_error("it is a folder, not a picture");
    if (!is_regular_file(status)) throw std::runtime_error("it is not an ordinary file");
    const std::uintmax_t size = std::filesystem::file_size(file);
    if (size == 0) throw std::runtime_error("it is empty");
    if (size > largest_photograph) throw std::runtime_error("it is over the limit of 100 MB");
    Owned<AVPacket> packet(av_packet_alloc());
    if (!packet || av_new_packet(packet.get(), static_cast<int>(size)) < 0) throw std::bad_alloc();
    if (!std::ifstream(file, std::ios::binary).read(reinterpret_cast<char*>(packet->data), packet->size))
        throw std::runtime_error("it cannot be read: " + std::generic_category().message(errno));
    return packet;
}

AVCodecID codec_of(const AVPacket& packet) {
    const std::string_view bytes(reinterpret_cast<const char*>(packet.data), packet.size);
    for (const Signature& signature : signatures)
        if (bytes.starts_with(signature.start)) return signature.codec;
    throw std::runtime_error("it is not a JPEG, PNG, WebP, BMP, GIF, TIFF, PGM or PPM picture");
}

}  // namespace

Image decode_photograph(const std::filesystem::path& file) {
    try {
        const Owned<AVPacket> packet = whole_file(file);
        const Owned<AVCodecParameters> parameters(avcodec_parameters_alloc());
        if (!parameters) throw std::bad_alloc();
        parameters->codec_type = AVMEDIA_TYPE_VIDEO;
        parameters->codec_id = codec_of(*packet);
        Decoder decoder(*parameters, true);
        const Owned<AVFrame> frame = decoder.send(packet.get()) ? decoder.receive() : nullptr;
        if (!frame) throw std::runtime_error("the picture is damaged, or over the limit of 128 megapixels");
        return decoder.to_image(*frame, photograph_side);
    } catch (const std::runtime_error& error) {
        throw Failure(CameraFault::Kind::Unreadable, file, error.what());
    }
}

}  // namespace sg::vision
