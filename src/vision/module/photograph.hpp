// Decodes a photograph, known by its content and not by its name.
#pragma once

#include <filesystem>

#include "engine/image.hpp"

namespace sg::vision {

// Throws Failure.
Image decode_photograph(const std::filesystem::path& file);

}  // namespace sg::vision
