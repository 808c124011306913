// A frame as a list of draw calls, and the interface of whatever turns that list into pixels.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "engine/geometry.hpp"
#include "platform/render/picture.hpp"

namespace sg {

// Copies a picture if it has one, or else fills `quad` if it has one, or else fills `to`. All is in pixels.
struct DrawCall {
    SDL_Rect to{};
    SDL_Color color{};  // a picture in colour uses only the alpha
    SharedPicture picture;
    SDL_Rect from{};
    bool smooth = false;  // interpolate when stretching
    float degrees = 0;    // clockwise about `pivot`, which is relative to `to`
    SDL_Point pivot{};
    std::optional<std::array<Vec2, 4>> quad;  // a triangle strip, inside `to`
    SDL_Rect clip{};
};

// What something else, such as ImGui, draws over a frame, all at once.
struct Overdraw {
    std::vector<SDL_Rect> areas;
    std::uint64_t hash = 0;  // changes whenever its pixels do
};

class Output {
public:
    virtual ~Output() = default;

    // The calls must cover the whole target. Returns true if the caller must now draw `over`, and false if it
    // is still there from the last frame.
    virtual bool draw(std::span<const DrawCall> calls, const Overdraw& over) = 0;
    // If false, `DrawCall::degrees` is ignored, so pictures must be turned beforehand.
    virtual bool turns_pictures() const = 0;
};

}  // namespace sg
