#include "platform/window_place.hpp"

#include <algorithm>

#include "engine/geometry.hpp"

namespace sg {
namespace {

// Room for a frame and its title bar, whose true size is not known until the window is open.
constexpr int frame_width = 8;
constexpr int frame_height = 48;

int overlap(const WindowPlace& place, const SDL_Rect& display) {
    const SDL_Rect window{place.x, place.y, place.width, place.height};
    SDL_Rect shared{};
    return SDL_IntersectRect(&window, &display, &shared) == SDL_TRUE ? shared.w * shared.h : 0;
}

}  // namespace

WindowPlace fitted_place(const std::optional<WindowPlace>& wanted, std::span<const SDL_Rect> displays) {
    WindowPlace place = wanted.value_or(WindowPlace{.width = rounded(stage.w), .height = rounded(stage.h)});
    const auto shared = [&](const SDL_Rect& each) { return wanted ? overlap(place, each) : 0; };
    const SDL_Rect display = *std::ranges::max_element(displays, {}, shared);
    const bool centred = shared(display) == 0;
    // The desktop has allowed this place before, so its frame fits too.
    if (shared(display) == place.width * place.height) return place;

    const float scale = std::min({1.0F, real(display.w - frame_width) / real(place.width),
                                  real(display.h - frame_height) / real(place.height)});
    place.width = rounded(real(place.width) * scale);
    place.height = rounded(real(place.height) * scale);
    const int spare_width = std::max(0, display.w - frame_width - place.width);
    const int spare_height = std::max(0, display.h - frame_height - place.height);
    place.x = display.x + (centred ? spare_width / 2 : std::clamp(place.x - display.x, 0, spare_width));
    place.y = display.y + (centred ? spare_height / 2 : std::clamp(place.y - display.y, 0, spare_height));
    return place;
}

}  // namespace sg
