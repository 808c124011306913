#include "platform/render/software_output.hpp"

#include <algorithm>
#include <future>

#include "platform/render/pixman_image.hpp"
#include "platform/threads.hpp"

namespace sg {
namespace {

// Starting a second thread pays only when at least this many pixels have changed.
constexpr int pixels_for_two_threads = 2'500'000;

void composite(const PixmanImage& source, const PixmanImage& mask, SDL_Point from, const PixmanImage& target,
               SDL_Rect area) {
    pixman_image_composite32(PIXMAN_OP_OVER, source.get(), mask.get(), target.get(), from.x, from.y, from.x,
                             from.y, area.x, area.y, area.w, area.h);
}

void copy_picture(const DrawCall& call, const PixmanImage& target, SDL_Rect area) {
    const Picture& picture = *call.picture;
    const PixmanImage image = pixman_view(*picture.surface, call.from, picture.opaque);
    if (call.from.w != call.to.w || call.from.h != call.to.h)
        pixman_stretch(image, {call.to.w, call.to.h}, call.smooth);
    const SDL_Point from{area.x - call.to.x, area.y - call.to.y};
    if (is_mask(picture.surface))
        composite(pixman_solid(call.color), image, from, target, area);
    else
        composite(image, call.color.a == 255 ? nullptr : pixman_solid(call.color), from, target, area);
}

void fill_quad(const DrawCall& call, const PixmanImage& target, SDL_Rect area) {
    const auto corner = [&](int index) {
        const Vec2 at = (*call.quad)[index];
        return pixman_point_fixed_t{pixman_double_to_fixed(at.x), pixman_double_to_fixed(at.y)};
    };
    const std::array<pixman_triangle_t, 2> halves{
        {{corner(0), corner(1), corner(2)}, {corner(1), corner(2), corner(3)}}};
    const PixmanImage mask(pixman_image_create_bits(PIXMAN_a8, area.w, area.h, nullptr, 0));
    pixman_add_triangles(mask.get(), -area.x, -area.y, halves.size(), halves.data());
    composite(pixman_solid(call.color), mask, {}, target, area);
}

void redraw(std::span<const DrawCall> calls, const PixmanImage& target, SDL_Rect changed) {
    for (const DrawCall& call : calls) {
        // Most calls miss, and this test is much faster than SDL's.
        if (call.to.y >= changed.y + changed.h || call.to.y + call.to.h <= changed.y) continue;
        SDL_Rect clipped{};
        SDL_Rect area{};
        if (!SDL_IntersectRect(&call.to, &changed, &clipped) ||
            !SDL_IntersectRect(&clipped, &call.clip, &area))
            continue;
        if (call.picture)
            copy_picture(call, target, area);
        else if (call.quad)
            fill_quad(call, target, area);
        else
            composite(pixman_solid(call.color), nullptr, {}, target, area);
    }
}

}  // namespace

bool SoftwareOutput::draw(std::span<const DrawCall> calls, const Overdraw& over) {
    SDL_Surface& surface = *checked(target_(), "draw in the window");
    // A new surface is blank, and may have the size and the address of the old one. It lacks this mark.
    if (std::exchange(surface.userdata, this) != this) damage_ = {};
    const Damage::Changes found = damage_.changes(calls, over, {surface.w, surface.h});
    const std::vector<SDL_Rect>& changes = found.areas;

    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        const PixmanImage target = pixman_view(surface);
        for (std::size_t index = next++; index < changes.size(); index = next++)
            redraw(calls, target, changes[index]);
    };
    int pixels = 0;
    for (const SDL_Rect& area : changes) pixels += area.w * area.h;
    const std::future<void> helper = has_threads() && pixels >= pixels_for_two_threads
                                         ? std::async(std::launch::async, work)
                                         : std::future<void>();
    work();
    if (helper.valid()) helper.wait();
    return found.erases_overdraw;
}

}  // namespace sg
