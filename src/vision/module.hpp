// The optional module, which holds all that needs FFmpeg or XNNPACK, and how it is loaded.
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

// `what` is a line for the command line; the game words the fault in the player's language.
class Failure : public std::runtime_error {
public:
    Failure(CameraFault::Kind kind, const std::string& subject, const std::string& reason)
        : std::runtime_error(subject + ": " + reason), fault{kind, subject} {}

    CameraFault fault;
};

class FrameSource {
public:
    virtual ~FrameSource() = default;

    // The newest frame, or none after a short wait. Throws Failure when there will be no more.
    virtual std::optional<Image> next_frame() = 0;
    // Stops the clock until the next frame is asked for. False for a device, which must be let go.
    virtual bool pause() = 0;
};

class Network {
public:
    // In the model's order, and valid until the next run.
    using Outputs = std::vector<std::span<const float>>;

    virtual ~Network() = default;
    virtual Outputs run(std::span<const float> input) = 0;
};

struct HandModels {
    std::unique_ptr<Network> palms;
    std::unique_ptr<Network> landmarks;
};

// Each of these throws Failure.
class Module {
public:
    virtual ~Module() = default;

    virtual HandModels load_models(const std::filesystem::path& asset_folder) const = 0;
    // As `make_camera` takes it.
    virtual std::unique_ptr<FrameSource> open_source(const std::string& source) const = 0;
    // Upright, opaque, and shrunk if it is large.
    virtual Image read_photograph(const std::filesystem::path& file) const = 0;
};

// In lib/second-guess, as the assets are in share/second-guess.
std::filesystem::path module_file(const std::filesystem::path& asset_folder);
// It stays loaded until the program ends. Throws Failure.
const Module& load_module(const std::filesystem::path& asset_folder);

}  // namespace sg::vision
