#include <algorithm>
#include <thread>

#include "vision/module/ffmpeg.hpp"
#include "vision/module/sources.hpp"

namespace sg::vision {
namespace {

using Seconds = std::chrono::duration<double>;

// Videos are sampled at 30 frames a second, like a camera, whatever the file's own rate.
constexpr std::chrono::microseconds frame_period{33'333};
// Catch up by at most this much. A video that cannot be decoded in real time then plays slowly.
constexpr std::chrono::milliseconds longest_catch_up{200};
// Allow only containers that hold their own frames. Playlists could open other files and URLs.
constexpr const char* containers =
    "mov,matroska,avi,mpeg,mpegts,ogg,flv,asf,nut,gif,yuv4mpegpipe,h264,hevc,mjpeg,ivf";

Failure not_a_video(const std::string& file) {
    return {CameraFault::Kind::Unreadable, file, "it is not a video that can be played"};
}

Owned<AVFormatContext> open_container(const std::string& file) {
    AVDictionary* options = nullptr;
    av_dict_set(&options, "protocol_whitelist", "file", 0);
    av_dict_set(&options, "format_whitelist", containers, 0);
    AVFormatContext* opened = nullptr;
    const int result = avformat_open_input(&opened, ("file:" + file).c_str(), nullptr, &options);
    av_dict_free(&options);
    Owned<AVFormatContext> input(opened);
    if (result < 0 || avformat_find_stream_info(opened, nullptr) < 0) throw not_a_video(file);
    return input;
}

const AVStream& picture_stream(AVFormatContext& input, const std::string& file) {
    const int index = av_find_best_stream(&input, AVMEDIA_TYPE_VIDEO, -1, -1, nullptr, 0);
    if (index < 0) throw not_a_video(file);
    return *input.streams[index];
}

// Returns the matrix that turns the stream's frames upright, or null. FFmpeg 6.1 moved it.
const std::uint8_t* display_matrix_of(const AVStream& stream) {
#if LIBAVCODEC_VERSION_INT >= AV_VERSION_INT(60, 31, 100)
    const AVPacketSideData* found = av_packet_side_data_get(
        stream.codecpar->coded_side_data, stream.codecpar->nb_coded_side_data, AV_PKT_DATA_DISPLAYMATRIX);
    return found != nullptr ? found->data : nullptr;
#else
    return av_stream_get_side_data(&stream, AV_PKT_DATA_DISPLAYMATRIX, nullptr);
#endif
}

class Video final : public FrameSource {
public:
    explicit Video(std::string name)
        : name_(std::move(name)),
          input_(open_container(name_)),
          stream_(picture_stream(*input_, name_)),
          decoder_(*stream_.codecpar, false),
          coming_(decode()) {
        if (!coming_) throw not_a_video(name_);
        if (stream_.avg_frame_rate.num > 0 && stream_.avg_frame_rate.den > 0)
            frame_length_ = Seconds(1 / av_q2d(stream_.avg_frame_rate));
    }

    std::optional<Image> next_frame() override {
        if (last_call_) std::this_thread::sleep_until(*last_call_ + frame_period);
        const FrameTime::time_point now = FrameTime::now();
        position_ += now - last_call_.value_or(now);
        last_call_ = now;

        bool fresh = false;
        while (coming_ && shown_until_ <= position_) {
            advance();
            fresh = true;
            if (FrameTime::now() - now > longest_catch_up)
                position_ = std::min(position_, shown_until_ - Seconds(1e-6));
        }
        if (fresh)
            image_ = decoder_.to_image(*shown_, longest_frame_side, display_matrix_of(stream_));
        else if (shown_until_ <= position_)
            throw Failure(CameraFault::Kind::VideoEnded, name_, "the video has ended");
        return image_;
    }

    bool pause() override {
        last_call_.reset();
        return true;
    }

private:
    void advance() {
        shown_ = std::exchange(coming_, decode());
        const std::int64_t from = shown_->best_effort_timestamp;
        const std::int64_t to = coming_ ? coming_->best_effort_timestamp : AV_NOPTS_VALUE;
        // The last frame, and any frame without a timestamp, lasts as long as the previous frame.
        if (from != AV_NOPTS_VALUE && to > from)
            frame_length_ =
                Seconds((static_cast<double>(to) - static_cast<double>(from)) * av_q2d(stream_.time_base));
        shown_until_ += frame_length_;
    }

    // Returns the next frame, or null at the end of the video. Skips damaged packets.
    Owned<AVFrame> decode() {
        const Owned<AVPacket> packet(av_packet_alloc());
        while (packet) {
            if (Owned<AVFrame> frame = decoder_.receive()) return frame;
            if (av_read_frame(input_.get(), packet.get()) < 0) break;
            if (packet->stream_index == stream_.index && packet->size > 0) decoder_.send(packet.get());
            av_packet_unref(packet.get());
        }
        decoder_.send(nullptr);
        return decoder_.receive();
    }

    std::string name_;
    Owned<AVFormatContext> input_;
    const AVStream& stream_;
    Decoder decoder_;
    Owned<AVFrame> coming_;
    Owned<AVFrame> shown_;
    Image image_;
    Seconds position_{0};
    Seconds shown_until_{0};
    Seconds frame_length_{0.04};
    std::optional<FrameTime::time_point> last_call_;  // none while paused
};

}  // namespace

std::unique_ptr<FrameSource> open_video(const std::filesystem::path& file) {
    return std::make_unique<Video>(file);
}

}  // namespace sg::vision
