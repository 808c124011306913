// A camera that sees whatever a test holds up to it.
#pragma once

#include <utility>

#include "engine/camera.hpp"

namespace sg {

struct FakeCamera final : Camera {
    bool installed() const override { return parts_installed; }
    void open() override { opened = true; }
    void close() override { opened = false; }
    bool is_open() const override { return opened; }
    // One frame every fourth step, which is 30 a second, going round `shapes`.
    std::vector<Sighting> take_sightings() override {
        if (!opened || fault || ++steps % 4 != 0) return {};
        return {{{4, 3, std::vector<std::uint8_t>(36)},
                 std::vector<Vec2>(Sighting::hand_joints),
                 shapes[steps / 4 % shapes.size()]}};
    }
    std::optional<CameraFault> take_fault() override {
        if (!opened || !fault) return std::nullopt;
        opened = false;
        return fault;
    }

    bool parts_installed = true;
    bool opened = false;
    std::vector<HandShape> shapes{HandShape::Absent};
    std::optional<CameraFault> fault;
    std::size_t steps = 0;
};

}  // namespace sg
