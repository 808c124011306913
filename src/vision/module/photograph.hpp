// Decodes a photograph. The format is detected from the content, not the file name.
#pragma once

#include <filesystem>

#include "engine/image.hpp"

namespace sg::vision {

// Throws Failure.
Image decode_photograph(const std::filesystem::path& file);

}  // namespace sg::vision
