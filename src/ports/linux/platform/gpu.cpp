#include "platform/gpu.hpp"

#include <algorithm>
#include <array>
#include <filesystem>

namespace sg {

bool has_gpu() {
    constexpr std::array devices{"/dev/dri/renderD128", "/dev/dri/renderD129", "/dev/nvidia0", "/dev/dxg"};
    std::error_code ignored;
    return std::ranges::any_of(devices,
                               [&](const char* device) { return std::filesystem::exists(device, ignored); });
}

}  // namespace sg
