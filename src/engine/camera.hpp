// The interface through which scenes use the hand-reading camera.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/geometry.hpp"
#include "engine/image.hpp"

namespace sg {

enum class HandShape : std::uint8_t { Absent, Unsure, Fist, Open, Vee };

// The result of analysing one frame.
struct Sighting {
    static constexpr int preview_width = 320;
    static constexpr std::size_t hand_joints = 21;

    Image preview;  // mirrored, and at most preview_width wide
    // The hand's joints in MediaPipe's order, as fractions of the preview's width and height. Empty if no
    // hand was found.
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
        ModelAltered,
        NotInBrowser
    };

    Kind kind = Kind::NoCamera;
    std::string subject;  // the device or file
};

// Every method returns at once. None waits for the device, the models or a frame.
class Camera {
public:
    virtual ~Camera() = default;

    // True if the optional camera module and models are installed. Loads nothing.
    virtual bool installed() const = 0;
    virtual void open() = 0;
    virtual void close() = 0;
    // True from `open` until the device has been released, which can be some time after `close` or a fault.
    virtual bool is_open() const = 0;
    // Returns the sightings since the last call, oldest first. Only the newest few are kept.
    virtual std::vector<Sighting> take_sightings() = 0;
    // Returns each fault once. The camera closes itself after a fault, and may be opened again.
    virtual std::optional<CameraFault> take_fault() = 0;
};

}  // namespace sg
