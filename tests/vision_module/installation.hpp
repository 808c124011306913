// A copy of the camera's installed parts that a test may damage, and ways to wait on a camera.
#pragma once

#include <chrono>
#include <thread>

#include "store/files/folders.hpp"
#include "support/scratch_folder.hpp"
#include "vision/camera.hpp"
#include "vision/module.hpp"

namespace sg {

struct Installation {
    Installation() {
        std::filesystem::create_directories(assets);
        std::filesystem::copy(asset_folder() / "models", assets / "models");
        std::filesystem::create_directories(vision::module_file(assets).parent_path());
        std::filesystem::create_symlink(vision::module_file(asset_folder()), vision::module_file(assets));
    }

    ScratchFolder folder;
    std::filesystem::path assets = folder / "share/second-guess";
};

// The limit only ever ends a test that has already failed.
void wait_until(auto happened) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
    while (!happened()) {
        if (std::chrono::steady_clock::now() > deadline) throw std::runtime_error("waited a minute in vain");
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
}

inline CameraFault next_fault(Camera& camera) {
    std::optional<CameraFault> fault;
    wait_until([&] { return (fault = camera.take_fault()).has_value(); });
    return *fault;
}

inline Sighting next_sighting(Camera& camera) {
    std::vector<Sighting> sightings;
    wait_until([&] { return !(sightings = camera.take_sightings()).empty(); });
    return sightings.front();
}

inline CameraFault fault_on_opening(const std::string& source,
                                    const std::filesystem::path& assets = asset_folder()) {
    const auto camera = make_camera(assets, source);
    camera->open();
    return next_fault(*camera);
}

}  // namespace sg
