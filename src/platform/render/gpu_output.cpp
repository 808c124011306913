#include "platform/render/gpu_output.hpp"

#include "platform/render/pixels.hpp"

namespace sg {
namespace {

Texture texture_of(SDL_Renderer* renderer, const Surface& surface) {
    const Surface white = is_mask(surface) ? white_through(surface) : nullptr;
    const SDL_Surface& pixels = white ? *white : *surface;
    Texture texture(checked(
        SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC, pixels.w, pixels.h),
        "make a texture"));
    SDL_UpdateTexture(texture.get(), nullptr, pixels.pixels, pixels.pitch);
    const SDL_BlendMode premultiplied = SDL_ComposeCustomBlendMode(
        SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD, SDL_BLENDFACTOR_ONE,
        SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD);
    SDL_SetTextureBlendMode(texture.get(), premultiplied);
    return texture;
}

}  // namespace

bool GpuOutput::draw(std::span<const DrawCall> calls, const Overdraw& /*over*/) {
    SDL_SetRenderDrawBlendMode(renderer_, SDL_BLENDMODE_BLEND);
    for (const DrawCall& call : calls) {
        SDL_RenderSetClipRect(renderer_, &call.clip);
        call.picture ? copy(call) : fill(call);
    }
    SDL_RenderSetClipRect(renderer_, nullptr);
    return true;
}

void GpuOutput::copy(const DrawCall& call) {
    const Picture& picture = *call.picture;
    if (!picture.texture) picture.texture = texture_of(renderer_, picture.surface);
    SDL_Texture* texture = picture.texture.get();
    const Pixel tint =
        premultiplied(is_mask(picture.surface) ? call.color : SDL_Color{255, 255, 255, call.color.a});
    SDL_SetTextureColorMod(texture, tint.r, tint.g, tint.b);
    SDL_SetTextureAlphaMod(texture, tint.a);
    SDL_SetTextureScaleMode(texture, call.smooth ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
    SDL_RenderCopyEx(renderer_, texture, &call.from, &call.to, call.degrees, &call.pivot, SDL_FLIP_NONE);
}

void GpuOutput::fill(const DrawCall& call) {
    if (!call.quad) {
        SDL_SetRenderDrawColor(renderer_, call.color.r, call.color.g, call.color.b, call.color.a);
        SDL_RenderFillRect(renderer_, &call.to);
        return;
    }
    std::array<SDL_Vertex, 4> corners{};
    for (std::size_t index = 0; index < corners.size(); ++index)
        corners[index] = {{(*call.quad)[index].x, (*call.quad)[index].y}, call.color};
    constexpr std::array triangles{0, 1, 2, 1, 2, 3};
    SDL_RenderGeometry(renderer_, nullptr, corners.data(), corners.size(), triangles.data(),
                       triangles.size());
}

}  // namespace sg
