// Keeps the camera open only while a screen needs it, and holds its latest frame.
#pragma once

#include <array>
#include <optional>
#include <utility>
#include <vector>

#include "core/notice.hpp"
#include "engine/camera.hpp"

namespace sg {

class CameraFeed {
public:
    explicit CameraFeed(Camera& camera) : camera_(camera) {}

    // Opens or closes the camera, and collects new frames. Returns a fault only if it differs from the last
    // one. After a fault, the camera stays closed until `wanted` becomes false and then true.
    std::optional<Notice> step(bool wanted) {
        if (std::exchange(wanted_, wanted) != wanted) wanted ? camera_.open() : camera_.close();
        fresh_shapes_.clear();
        for (Sighting& sighting : camera_.take_sightings()) {
            fresh_shapes_.push_back(sighting.shape);
            latest_ = std::move(sighting);
            fault_.reset();
        }
        const std::optional<CameraFault> fault = camera_.take_fault();
        if (!wanted || fault) latest_.reset();
        if (!fault) return std::nullopt;
        const std::optional<Notice> before = std::exchange(fault_, notice_of(*fault));
        return before && before->id == fault_->id ? std::nullopt : fault_;
    }

    bool installed() const { return camera_.installed(); }
    bool is_open() const { return camera_.is_open(); }
    // Returns the latest frame's result. Empty before the first frame and after the camera closes.
    const std::optional<Sighting>& latest() const { return latest_; }
    // Returns the hand shape in each frame that arrived during this step.
    const std::vector<HandShape>& fresh_shapes() const { return fresh_shapes_; }
    // Returns the last fault, until a new frame arrives.
    const std::optional<Notice>& fault() const { return fault_; }

private:
    static Notice notice_of(const CameraFault& fault) {
        constexpr std::array ids{"not_installed", "no_camera",     "busy",        "denied",
                                 "unreadable",    "unplugged",     "video_ended", "model_missing",
                                 "model_altered", "not_in_browser"};
        return {std::string("camera.fault.") + ids.at(static_cast<std::size_t>(fault.kind)),
                {{"subject", fault.subject}}};
    }

    Camera& camera_;
    bool wanted_ = false;
    std::optional<Sighting> latest_;
    std::vector<HandShape> fresh_shapes_;
    std::optional<Notice> fault_;
};

}  // namespace sg
