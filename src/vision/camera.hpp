// The real camera: a worker thread that captures frames and reads the hand in them.
#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "engine/camera.hpp"

namespace sg {

// `source` is empty for the first camera, a device's path or number, or a video file.
// Nothing is loaded, and no thread is started, before the first `open`.
std::unique_ptr<Camera> make_camera(std::filesystem::path asset_folder, std::string source);

}  // namespace sg
