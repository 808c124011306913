// Draws a frame with SDL's accelerated renderer.
#pragma once

#include "platform/render/output.hpp"

namespace sg {

class GpuOutput final : public Output {
public:
    explicit GpuOutput(SDL_Renderer* renderer) : renderer_(renderer) {}

    bool draw(std::span<const DrawCall> calls, const Overdraw& over) override;
    bool turns_pictures() const override { return true; }

private:
    void copy(const DrawCall& call);
    void fill(const DrawCall& call);

    SDL_Renderer* renderer_;
};

}  // namespace sg
