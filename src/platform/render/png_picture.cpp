#include "platform/render/png_picture.hpp"

#include <SDL_image.h>

#include "platform/render/pixels.hpp"

namespace sg {

std::string png_picture(const SdlCanvas& like, Rect area, const Painter& paint) {
    constexpr float scale = 2;
    const Viewport view{rounded(area.w * scale), rounded(area.h * scale), scale,
                        Vec2{area.x, area.y} * -scale};
    const Surface surface = blank_surface(view.width, view.height);
    SdlCanvas canvas = like.for_surface(surface.get());
    canvas.begin_frame(view);
    canvas.veil(theme::ground);
    paint(canvas);
    canvas.end_frame();

    // Four bytes a pixel is more than an RGB picture needs, even if it does not compress.
    const int room = 4 * view.width * view.height;
    std::string png(room, '\0');
    const Owned<SDL_RWops, SDL_RWclose> stream(checked(SDL_RWFromMem(png.data(), room), "encode a picture"));
    if (IMG_SavePNG_RW(converted(surface, SDL_PIXELFORMAT_RGB24).get(), stream.get(), 0) != 0)
        fail_sdl("encode a picture");
    png.resize(static_cast<std::size_t>(SDL_RWtell(stream.get())));
    return png;
}

}  // namespace sg
