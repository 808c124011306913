// The real camera: a worker thread that captures frames and reads the hand in them.
#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "engine/camera.hpp"

namespace sg {

// Creates the camera. `source` is a device path, a device number or a video file; empty means the first
// camera. Nothing is loaded, and no thread is started, before the first `open`.
std::unique_ptr<Camera> make_camera(std::filesystem::path asset_folder, std::string source);

}  // namespace sg
