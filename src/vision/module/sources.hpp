// The two kinds of frame source: a Video4Linux camera, and a video file played in real time.
#pragma once

#include <chrono>

#include "vision/module.hpp"

namespace sg::vision {

using FrameTime = std::chrono::steady_clock;

// Larger frames are shrunk to this.
constexpr int longest_frame_side = 960;

// Each of these opens a source, and throws Failure on error.
std::unique_ptr<FrameSource> open_device(const std::filesystem::path& device);
std::unique_ptr<FrameSource> open_first_device();
std::unique_ptr<FrameSource> open_video(const std::filesystem::path& file);

}  // namespace sg::vision
