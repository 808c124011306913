// A camera that reads a hand, as scenes see it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/geometry.hpp"
#include "engine/image.hpp"

namespace sg {

enum class HandShape : std::uint8_t { Absent, Unsure, Fist, Open, Vee };

// What was made of one frame.
struct Sighting {
    static constexpr int preview_width = 320;
    static constexpr std::size_t hand_joints = 21;

    Image preview;  // mirrored, and at most preview_width wide
    // In MediaPipe's order, as shares of the preview's width and height. Empty with no hand.
    std::vector<Vec2> joints;
    HandShape shape = HandShape::Absent;
    bool too_dark = false;
};

struct CameraFault {
    enum class Kind : std::uint8_t {
        NotInstalled,
        NoCamera,
        Busy,
        Denied,
        Unreadable,
        Unplugged,
        VideoEnded,
        ModelMissing,
        ModelAltered
    };

    Kind kind = Kind::NoCamera;
    std::string subject;  // the device or file
};

// None of these waits for the device, the models or a frame.
class Camera {
public:
    virtual ~Camera() = default;

    // Whether the optional parts are there. Loads nothing.
    virtual bool installed() const = 0;
    virtual void open() = 0;
    virtual void close() = 0;
    // From `open` until the device has really been let go, after `close` or a fault.
    virtual bool is_open() const = 0;
    // Those since the last call, oldest first; only the newest few are kept.
    virtual std::vector<Sighting> take_sightings() = 0;
    // Given once. The camera has then closed itself, and may be opened again.
    virtual std::optional<CameraFault> take_fault() = 0;
};

}  // namespace sg
