#include "vision/module.hpp"

namespace sg::vision {

std::filesystem::path module_file(const std::filesystem::path& asset_folder) {
    return (asset_folder / "../../lib/second-guess/vision.so").lexically_normal();
}

}  // namespace sg::vision
