// The module's one exported function.
#include "vision/module/ffmpeg.hpp"
#include "vision/module/network.hpp"
#include "vision/module/photograph.hpp"
#include "vision/module/sources.hpp"

namespace sg::vision {
namespace {

class LoadedModule final : public Module {
public:
    // Silence FFmpeg's log, because we report faults ourselves.
    LoadedModule() { av_log_set_level(AV_LOG_QUIET); }

    HandModels load_models(const std::filesystem::path& asset_folder) const override {
        HandModels models;
        models.palms = load_network(asset_folder / "models/palm.tflite", SG_PALM_SHA256);
        models.landmarks = load_network(asset_folder / "models/landmarks.tflite", SG_LANDMARKS_SHA256);
        return models;
    }

    std::unique_ptr<FrameSource> open_source(const std::string& source) const override {
        if (source.empty()) return open_first_device();
        if (source.find_first_not_of("0123456789") == std::string::npos)
            return open_device("/dev/video" + source);
        std::error_code error;
        const std::filesystem::file_status status = std::filesystem::status(source, error);
        if (is_character_file(status)) return open_device(source);
        if (is_regular_file(status)) return open_video(source);
        if (!exists(status)) throw Failure(CameraFault::Kind::NoCamera, source, error.message());
        throw Failure(CameraFault::Kind::Unreadable, source, "it is neither a camera nor a video file");
    }

    Image read_photograph(const std::filesystem::path& file) const override {
        return decode_photograph(file);
    }
};

}  // namespace
}  // namespace sg::vision

extern "C" [[gnu::visibility("default")]] const sg::vision::Module* second_guess_vision() {
    static const sg::vision::LoadedModule module;
    return &module;
}
