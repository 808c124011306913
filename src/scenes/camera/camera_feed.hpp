// The camera, open only while a screen wants it, and what it last saw.
#pragma once

#include <optional>
#include <vector>

#include "core/notice.hpp"
#include "engine/camera.hpp"

namespace sg {

class CameraFeed {
public:
    explicit CameraFeed(Camera& camera) : camera_(camera) {}

    // After a fault the camera stays closed until `wanted` goes false and true again. Returns a fault only if
    // it differs from the last one.
    std::optional<Notice> step(bool wanted);

    bool installed() const { return camera_.installed(); }
    bool is_open() const { return camera_.is_open(); }
    // None until the first frame, and none once it is closed.
    const std::optional<Sighting>& latest() const { return latest_; }
    // The hand shape in each frame that arrived during this step.
    const std::vector<HandShape>& fresh_shapes() const { return fresh_shapes_; }
    // The last fault. Cleared when a frame arrives.
    const std::optional<Notice>& fault() const { return fault_; }

private:
    Camera& camera_;
    bool wanted_ = false;
    std::optional<Sighting> latest_;
    std::vector<HandShape> fresh_shapes_;
    std::optional<Notice> fault_;
};

}  // namespace sg
