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
// EIO may be a passing loss of signal, after which the driver may or may not capture again by itself. Capture
// is restarted if it has not done so after this long.
constexpr std::chrono::seconds restart_after{1};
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

// An open camera that is capturing.
class Capture {
public:
    explicit Capture(const std::string& device)
        : input_(start_capture(device)), decoder_(*input_->streams[0]->codecpar, false) {}

    // Drains the driver's queue, so that a slow reader always gets the latest frame. Sets `error` to the
    // driver's error number, if it reports one.
    std::optional<Image> newest_frame(int& error) {
        constexpr int longest_queue = 64;
        const Owned<AVPacket> packet(av_packet_alloc());
        Owned<AVFrame> newest;
        for (int read = 0; packet && read < longest_queue; ++read) {
            const int result = av_read_frame(input_.get(), packet.get());
            if (result < 0) {
                if (result != AVERROR(EAGAIN) && result != AVERROR_INVALIDDATA) error = AVUNERROR(result);
                break;
            }
            // Skip damaged frames, which arrive empty. An empty packet would end the stream.
            if (packet->size > 0) decoder_.send(packet.get());
            av_packet_unref(packet.get());
            while (Owned<AVFrame> frame = decoder_.receive()) newest = std::move(frame);
        }
        if (!newest) return std::nullopt;
        return decoder_.to_image(*newest, longest_frame_side);
    }

private:
    Owned<AVFormatContext> input_;
    Decoder decoder_;
};

class Device final : public FrameSource {
public:
    explicit Device(std::string name) : name_(std::move(name)), capture_(std::in_place, name_) {}

    std::optional<Image> next_frame() override {
        if (signal_lost_ && FrameTime::now() - *signal_lost_ > restart_after) restart();
        int error = 0;
        std::optional<Image> frame = capture_ ? capture_->newest_frame(error) : std::nullopt;
        if (error != 0 && error != EIO) throw unplugged();
        if (frame) {
            last_frame_ = FrameTime::now();
            signal_lost_.reset();
        }
        if (error == EIO && !signal_lost_) signal_lost_ = FrameTime::now();
        if (frame) return frame;
        if (FrameTime::now() - last_frame_ > longest_silence) throw device_failure(name_, AVERROR(ETIMEDOUT));
        std::this_thread::sleep_for(std::chrono::milliseconds(4));
        return std::nullopt;
    }

    bool pause() override { return false; }

private:
    Failure unplugged() const { return {CameraFault::Kind::Unplugged, name_, "the camera was unplugged"}; }

    void restart() {
        try {
            capture_.emplace(name_);
            signal_lost_.reset();
        } catch (const Failure& failure) {
            if (failure.fault.kind == CameraFault::Kind::NoCamera) throw unplugged();
            signal_lost_ = FrameTime::now();
        }
    }

    std::string name_;
    std::optional<Capture> capture_;  // empty after a restart that failed
    FrameTime::time_point last_frame_ = FrameTime::now();
    std::optional<FrameTime::time_point> signal_lost_;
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
