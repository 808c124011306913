// Draws a frame without a GPU. It redraws only what has changed since the last frame.
#pragma once

#include <functional>

#include "platform/render/damage.hpp"

namespace sg {

class SoftwareOutput final : public Output {
public:
    // `target` is asked at every frame, because a window's surface is replaced when it is resized.
    explicit SoftwareOutput(std::function<SDL_Surface*()> target) : target_(std::move(target)) {}

    bool draw(std::span<const DrawCall> calls, const Overdraw& over) override;
    bool turns_pictures() const override { return false; }

private:
    std::function<SDL_Surface*()> target_;
    Damage damage_;
};

}  // namespace sg
