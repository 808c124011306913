// A camera that sees whatever a test holds up to it.
#pragma once

#include <cmath>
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
        const HandShape shape = shapes[steps / 4 % shapes.size()];
        const float height = 0.4F + pump * std::sin(static_cast<float>(steps) * 0.105F);
        std::vector<Vec2> joints(Sighting::hand_joints, {0.5F, height});
        joints[0].y += 0.2F;
        if (shape == HandShape::Absent) joints.clear();
        return {{{4, 3, std::vector<std::uint8_t>(36)}, joints, shape}};
    }
    std::optional<CameraFault> take_fault() override {
        if (!opened || !fault) return std::nullopt;
        opened = false;
        return fault;
    }

    bool parts_installed = true;
    float pump =
        0.1F;  // how far the hand swings each way, twice a second, as a share of the picture's height
    bool opened = false;
    std::vector<HandShape> shapes{HandShape::Absent};
    std::optional<CameraFault> fault;
    std::size_t steps = 0;
};

}  // namespace sg
