// The interface and loader of the optional module, which holds all code that needs FFmpeg or XNNPACK.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include "engine/camera.hpp"

namespace sg::vision {

// A camera error. `what()` is for the command line; the game translates `fault` into the player's language.
class Failure : public std::runtime_error {
public:
    Failure(CameraFault::Kind kind, const std::string& subject, const std::string& reason)
        : std::runtime_error(subject + ": " + reason), fault{kind, subject} {}

    CameraFault fault;
};

class FrameSource {
public:
    virtual ~FrameSource() = default;

    // Returns the newest frame, or nothing after a short wait. Throws Failure when the source has ended.
    virtual std::optional<Image> next_frame() = 0;
    // Pauses a video until the next frame is requested. Returns false for a device, which must be closed
    // instead.
    virtual bool pause() = 0;
};

class Network {
public:
    // The output tensors in the model's order, valid until the next run.
    using Outputs = std::vector<std::span<const float>>;

    virtual ~Network() = default;
    virtual Outputs run(std::span<const float> input) = 0;
};

struct HandModels {
    std::unique_ptr<Network> palms;
    std::unique_ptr<Network> landmarks;
};

// Every method throws Failure on error.
class Module {
public:
    virtual ~Module() = default;

    virtual HandModels load_models(const std::filesystem::path& asset_folder) const = 0;
    // Opens a camera or a video. `source` has the same meaning as in `make_camera`.
    virtual std::unique_ptr<FrameSource> open_source(const std::string& source) const = 0;
    // Returns the photograph upright, opaque, and scaled down if it is large.
    virtual Image read_photograph(const std::filesystem::path& file) const = 0;
};

// Returns the module's path in lib/second-guess, found relative to the assets in share/second-guess.
std::filesystem::path module_file(const std::filesystem::path& asset_folder);
// Loads the module, which stays loaded until the program ends. Throws Failure on error. Each port
// implements it.
const Module& load_module(const std::filesystem::path& asset_folder);

}  // namespace sg::vision
