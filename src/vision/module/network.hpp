// Runs a TensorFlow Lite model on XNNPACK, on the calling thread alone.
#pragma once

#include <string_view>

#include "vision/module.hpp"

namespace sg::vision {

// Throws Failure, before anything is parsed, if the file is missing or has another hash.
std::unique_ptr<Network> load_network(const std::filesystem::path& file, std::string_view sha256);

}  // namespace sg::vision
