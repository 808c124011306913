// Runs a TensorFlow Lite model on XNNPACK, on the calling thread alone.
#pragma once

#include <string_view>

#include "vision/module.hpp"

namespace sg::vision {

// Loads a model. Throws Failure, before parsing anything, if the file is missing or its hash is wrong.
std::unique_ptr<Network> load_network(const std::filesystem::path& file, std::string_view sha256);

}  // namespace sg::vision
