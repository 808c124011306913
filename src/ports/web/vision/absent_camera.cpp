// The camera needs threads and a native library, so the browser game has none.
#include <utility>

#include "vision/camera.hpp"

namespace sg {
namespace {

class AbsentCamera final : public Camera {
public:
    bool installed() const override { return false; }
    void open() override { fault_ = {CameraFault::Kind::NotInBrowser}; }
    void close() override {}
    bool is_open() const override { return false; }
    std::vector<Sighting> take_sightings() override { return {}; }
    std::optional<CameraFault> take_fault() override { return std::exchange(fault_, std::nullopt); }

private:
    std::optional<CameraFault> fault_;
};

}  // namespace

std::unique_ptr<Camera> make_camera(std::filesystem::path /*asset_folder*/, std::string /*source*/) {
    return std::make_unique<AbsentCamera>();
}

}  // namespace sg
