extern "C" {
#include <libavdevice/avdevice.h>
}

#include <thread>

#include "vision/module/ffmpeg.hpp"
#include "vision/module/sources.hpp"

namespace sg::vision {
namespace {

// Some cameras take several seconds to deliver their first frame.
constexpr std::chrono::seconds longest_silence{6};
constexpr int device_numbers = 64;

Failure device_failure(const std::string& device, int error) {
    using enum CameraFault::Kind;
    switch (AVUNERROR(error)) {
        case EBUSY: return {Busy, device, "another program is using the camera"};
        case EACCES:
        case EPERM: return {Denied, device, "no permission to use the camera"};
        // The last two errors mean that the device is not a camera, such as a camera's metadata node.
        case ENOENT:
        case ENXIO:
        case ENODEV:
        case ENOTTY: return {NoCamera, device, "there is no such camera"};
        default: return {Unreadable, device, "the camera gives no usable picture"};
    }
}

Owned<AVFormatContext> start_capture(const std::string& device) {
    avdevice_register_all();
    const AVInputFormat* format = av_find_input_format("video4linux2");
    if (format == nullptr) throw device_failure(device, AVERROR(ENOSYS));
    AVFormatContext* input = avformat_alloc_context();
    if (input == nullptr) throw std::bad_alloc();
    input->flags |= AVFMT_FLAG_NONBLOCK;
    AVDictionary* options = nullptr;
    av_dict_set(&options, "video_size", "640x480", 0);  // the driver picks its nearest supported size
    const int result = avformat_open_input(&input, device.c_str(), format, &options);
    av_dict_free(&options);
    if (result < 0) throw device_failure(device, result);
    return Owned<AVFormatContext>(input);
}

class Device final : public FrameSource {
public:
    explicit Device(std::string name)
        : name_(std::move(name)),
          input_(start_capture(name_)),
          decoder_(*input_->streams[0]->codecpar, false) {}

    std::optional<Image> next_frame() override {
        if (const Owned<AVFrame> frame = newest_frame()) {
            last_frame_ = FrameTime::now();
            return decoder_.to_image(*frame, longest_frame_side);
        }
        if (FrameTime::now() - last_frame_ > longest_silence) throw device_failure(name_, AVERROR(ETIMEDOUT));
        std::this_thread::sleep_for(std::chrono::milliseconds(4));
        return std::nullopt;
    }

    bool pause() override { return false; }

private:
    // Drains the driver's queue, so that a slow reader always gets the latest frame.
    Owned<AVFrame> newest_frame() {
        constexpr int longest_queue = 64;
        const Owned<AVPacket> packet(av_packet_alloc());
        Owned<AVFrame> newest;
        for (int read = 0; packet && read < longest_queue; ++read) {
            const int result = av_read_frame(input_.get(), packet.get());
            if (result == AVERROR(EAGAIN) || result == AVERROR_INVALIDDATA) break;
            if (result < 0) throw Failure(CameraFault::Kind::Unplugged, name_, "the camera was unplugged");
            // Skip damaged frames, which arrive empty. An empty packet would end the stream.
            if (packet->size > 0) decoder_.send(packet.get());
            av_packet_unref(packet.get());
            while (Owned<AVFrame> frame = decoder_.receive()) newest = std::move(frame);
        }
        return newest;
    }

    std::string name_;
    Owned<AVFormatContext> input_;
    Decoder decoder_;
    FrameTime::time_point last_frame_ = FrameTime::now();
};

}  // namespace

std::unique_ptr<FrameSource> open_device(const std::filesystem::path& device) {
    return std::make_unique<Device>(device);
}

std::unique_ptr<FrameSource> open_first_device() {
    Failure reason = device_failure("/dev/video0", AVERROR(ENOENT));
    for (int number = 0; number < device_numbers; ++number) {
        try {
            return open_device("/dev/video" + std::to_string(number));
        } catch (const Failure& failure) {
            // Stop at a busy camera. The next device may be its infrared sensor, or a camera that the player
            // did not mean.
            if (failure.fault.kind == CameraFault::Kind::Busy) throw;
            if (failure.fault.kind != CameraFault::Kind::NoCamera) reason = failure;
        }
    }
    throw Failure(reason);
}

}  // namespace sg::vision
