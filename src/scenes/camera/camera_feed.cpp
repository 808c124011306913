#include "scenes/camera/camera_feed.hpp"

#include <array>
#include <utility>

namespace sg {
namespace {

Notice notice_of(const CameraFault& fault) {
    constexpr std::array ids{"not_installed", "no_camera",   "busy",          "denied",       "unreadable",
                             "unplugged",     "video_ended", "model_missing", "model_altered"};
    return {std::string("camera.fault.") + ids.at(static_cast<std::size_t>(fault.kind)),
            {{"subject", fault.subject}}};
}

}  // namespace

std::optional<Notice> CameraFeed::step(bool wanted) {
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

}  // namespace sg
