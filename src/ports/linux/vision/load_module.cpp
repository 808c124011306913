#include <dlfcn.h>

#include "vision/module.hpp"

namespace sg::vision {

const Module& load_module(const std::filesystem::path& asset_folder) {
    const std::string file = module_file(asset_folder);
    void* library = dlopen(file.c_str(), RTLD_LAZY | RTLD_LOCAL);
    void* entry = library != nullptr ? dlsym(library, "second_guess_vision") : nullptr;
    if (entry == nullptr) {
        std::error_code ignored;
        const std::string state = std::filesystem::exists(file, ignored)
                                      ? "cannot be loaded (" + std::string(dlerror()) + ")"
                                      : "is not installed";
        throw Failure(CameraFault::Kind::NotInstalled, file,
                      "the camera module " + state + "; get it with tools/play --with-camera");
    }
    return *reinterpret_cast<const Module* (*)()>(entry)();
}

}  // namespace sg::vision
