#include "vision/module.hpp"

namespace sg::vision {

const Module& load_module(const std::filesystem::path& /*asset_folder*/) {
    throw Failure(CameraFault::Kind::NotInstalled, "camera", "it works only in the Linux version");
}

}  // namespace sg::vision
