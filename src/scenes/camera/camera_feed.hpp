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

    // After a fault it stays closed until it is next wanted afresh. Returns a fault that is news.
    std::optional<Notice> step(bool wanted);

    bool installed() const { return camera_.installed(); }
    bool is_open() const { return camera_.is_open(); }
    // None until the first frame, and none once it is closed.
    const std::optional<Sighting>& latest() const { return latest_; }
    // Of the frames that came in this step.
    const std::vector<HandShape>& fresh_shapes() const { return fresh_shapes_; }
    // Until a frame arrives again.
    const std::optional<Notice>& fault() const { return fault_; }

private:
    Camera& camera_;
    bool wanted_ = false;
    std::optional<Sighting> latest_;
    std::vector<HandShape> fresh_shapes_;
    std::optional<Notice> fault_;
};

}  // namespace sg
