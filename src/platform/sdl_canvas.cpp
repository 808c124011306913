#include "platform/sdl_canvas.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "platform/pixels.hpp"
#include "platform/shapes.hpp"

namespace sg {
namespace {

constexpr std::size_t cached_screenfuls = 10;
constexpr float panel_border = 2;
constexpr float panel_halo = 18;
// The software renderer takes 10 ms to rotate a hand, so it uses cached rotations, in steps of this many
// degrees.
constexpr float baked_turn_step = 4;

Color solid(Color color) {
    return {color.r, color.g, color.b, 1};
}
Uint8 alpha_byte(float alpha) {
    return static_cast<Uint8>(rounded(std::clamp(alpha, 0.0F, 1.0F) * 255));
}

bool is_software(SDL_Renderer* renderer) {
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(renderer, &info);
    return (info.flags & SDL_RENDERER_SOFTWARE) != 0;
}

}  // namespace

SdlCanvas::SdlCanvas(SDL_Renderer* renderer, Fonts& fonts, std::filesystem::path art_folder)
    : renderer_(renderer),
      fonts_(fonts),
      art_folder_(std::move(art_folder)),
      software_(is_software(renderer)),
      cache_(renderer) {}

void SdlCanvas::begin_frame(const Viewport& viewport) {
    if (std::exchange(window_scale_, viewport.scale) != viewport.scale) cache_.clear();
    view_ = viewport;
    cache_.next_frame(cached_screenfuls * 4 * view_.width * view_.height);
}

void SdlCanvas::backdrop(std::string_view art) {
    if (look().high_contrast) {
        veil(theme::ground);
        return;
    }
    const float cover = std::max(real(view_.width) / stage.w, real(view_.height) / stage.h);
    const PictureKey key("backdrop", art, cover);
    const auto rasterise = [this, name = std::string(art), cover] {
        // One extra pixel on each side, so that rounding never leaves a gap at the edge.
        return converted(load_art(name, rounded(stage.w * cover) + 2, rounded(stage.h * cover) + 2),
                         SDL_PIXELFORMAT_XRGB8888);
    };
    const Uint8 level = alpha_byte(opacity());
    if (level == 0) {
        cache_.preload(key, rasterise);
        return;
    }
    const Picture& picture = cache_.get(key, rasterise);
    SDL_SetTextureBlendMode(picture.texture.get(), level == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetTextureAlphaMod(picture.texture.get(), level);
    const SDL_Rect place{(view_.width - picture.width) / 2, (view_.height - picture.height) / 2,
                         picture.width, picture.height};
    SDL_RenderCopy(renderer_, picture.texture.get(), nullptr, &place);
}

// Covers the window with a colour. Uses a texture, because the software renderer blends a texture several
// times faster than a filled rectangle.
void SdlCanvas::veil(Color color) {
    const Uint8 level = alpha_byte(color.alpha * opacity());
    if (!software_ || level == 255) {
        fill_pixels(nullptr, color);
        return;
    }
    constexpr int strip_height = 32;
    const Color shade = solid(look().color_of(color));
    const Picture& strip = cache_.get(PictureKey("veil", view_.width, shade), [&] {
        const Surface surface = blank_surface(view_.width, strip_height);
        recolour(surface, shade);
        return converted(surface, SDL_PIXELFORMAT_XRGB8888);
    });
    SDL_SetTextureBlendMode(strip.texture.get(), SDL_BLENDMODE_BLEND);
    SDL_SetTextureAlphaMod(strip.texture.get(), level);
    for (SDL_Rect place{0, 0, view_.width, strip_height}; place.y < view_.height; place.y += strip_height)
        SDL_RenderCopy(renderer_, strip.texture.get(), nullptr, &place);
}

void SdlCanvas::fill(Rect area, Color color) {
    const SDL_Rect place = pixels(area);
    fill_pixels(&place, color);
}

void SdlCanvas::panel(Rect area, const PanelStyle& asked) {
    const PanelStyle style{look().color_of(asked.fill), look().color_of(asked.border), asked.radius,
                           asked.glow};
    const SDL_Rect inner = pixels(area);
    if (inner.w < 2 || inner.h < 2 || alpha_byte(opacity()) == 0) return;
    const PanelShape shape{style, real(std::min({pixels(style.radius), inner.w / 2, inner.h / 2})),
                           panel_border * view_.scale, style.glow.alpha > 0 ? pixels(panel_halo) : 0};
    const Picture& picture =
        cache_.get(PictureKey("panel", style.fill, style.border, style.glow, shape.radius, view_.scale),
                   [&] { return shape.rasterise(); });
    SDL_SetTextureAlphaMod(picture.texture.get(), alpha_byte(opacity()));

    const int corner = shape.corner();
    const std::array source{0, corner, corner + 1, 2 * corner + 1};
    const auto cuts = [&](int start, int size) {
        return std::array{start - shape.halo, start - shape.halo + corner, start + size + shape.halo - corner,
                          start + size + shape.halo};
    };
    const std::array xs = cuts(inner.x, inner.w);
    const std::array ys = cuts(inner.y, inner.h);
    for (int slice = 0; slice < 9; ++slice) {
        const int column = slice % 3;
        const int row = slice / 3;
        const SDL_Rect from{source[column], source[row], source[column + 1] - source[column],
                            source[row + 1] - source[row]};
        const SDL_Rect to{xs[column], ys[row], xs[column + 1] - xs[column], ys[row + 1] - ys[row]};
        if (to.w <= 0 || to.h <= 0) continue;
        if (slice == 4)
            fill_pixels(&to, style.fill);
        else
            SDL_RenderCopy(renderer_, picture.texture.get(), &from, &to);
    }
}

void SdlCanvas::glow(Rect area, Color color) {
    const int width = pixels(area.w);
    const int height = pixels(area.h);
    const Picture& picture = cache_.get(PictureKey("glow", width, height, color),
                                        [&] { return soft_ellipse(width, height, color); });
    draw_centred(picture, area.centre(), 1);
}

void SdlCanvas::stroke(std::span<const Vec2> points, float width, Color color) {
    if (points.size() < 2) return;
    color = look().color_of(color);
    const auto [left, right] = std::ranges::minmax(points, {}, &Vec2::x);
    const auto [top, bottom] = std::ranges::minmax(points, {}, &Vec2::y);
    const Rect area = Rect{left.x, top.y, right.x - left.x, bottom.y - top.y}.grown(width / 2 + 2);
    PictureKey key("stroke", width, solid(color));
    std::vector<Vec2> local;
    for (const Vec2 point : points) {
        local.push_back((point - Vec2{area.x, area.y}) * view_.scale);
        key.add(local.back().x);
        key.add(local.back().y);
    }
    const Picture& picture = cache_.get(
        key, [&] { return polyline(pixels(area.w), pixels(area.h), local, width * view_.scale, color); });
    draw_centred(picture, area.centre(), color.alpha);
}

void SdlCanvas::sprite(std::string_view art, Rect area, const SpriteStyle& style) {
    const int width = pixels(area.w);
    const int height = pixels(area.h);
    const Color tint = solid(look().color_of(style.tint));
    const int baked_steps = software_ ? rounded(style.degrees / baked_turn_step) : 0;
    const PictureKey key(art, width, height, tint, style.mirrored, baked_steps);
    const auto rasterise = [=, this, name = std::string(art)] {
        Surface surface = load_art(name, width, height);
        if (tint != theme::white) multiply(surface, tint);
        if (style.mirrored) mirror(surface);
        if (baked_steps != 0) surface = rotated(surface, real(baked_steps) * baked_turn_step);
        return surface;
    };
    if (style.tint.alpha == 0)
        cache_.preload(key, rasterise);
    else
        draw_centred(cache_.get(key, rasterise), area.centre(), style.tint.alpha,
                     software_ ? 0 : style.degrees);
}

bool SdlCanvas::has_art(std::string_view art) {
    auto known = art_on_disk_.find(art);
    if (known != art_on_disk_.end()) return known->second;
    // A player's own file may be invalid, so check that it loads.
    try {
        load_art(art, 8, 8);
        return art_on_disk_[std::string(art)] = true;
    } catch (const std::runtime_error&) {
        return art_on_disk_[std::string(art)] = false;
    }
}

void SdlCanvas::image(const Image& frame, Rect area) {
    const Surface surface = blank_surface(frame.width, frame.height);
    SDL_ConvertPixels(frame.width, frame.height, SDL_PIXELFORMAT_RGB24, frame.rgb.data(), 3 * frame.width,
                      surface->format->format, surface->pixels, surface->pitch);
    const Texture texture(checked(SDL_CreateTextureFromSurface(renderer_, surface.get()), "show a picture"));
    const SDL_Rect place = pixels(area);
    SDL_SetTextureAlphaMod(texture.get(), alpha_byte(opacity()));
    SDL_SetTextureScaleMode(texture.get(), SDL_ScaleModeLinear);
    SDL_RenderCopy(renderer_, texture.get(), nullptr, &place);
}

void SdlCanvas::line(Vec2 from, Vec2 to, float width, Color color) {
    const Vec2 across = direction(std::atan2(to.x - from.x, from.y - to.y)) * (width / 2);
    const auto corner = [&](Vec2 point) {
        const Vec2 at = view_.to_pixels(placed(point));
        return SDL_Vertex{{at.x, at.y}, {color.r, color.g, color.b, alpha_byte(color.alpha * opacity())}};
    };
    const std::array corners{corner(from + across), corner(from - across), corner(to + across),
                             corner(to - across)};
    constexpr std::array triangles{0, 1, 2, 1, 2, 3};
    SDL_SetRenderDrawBlendMode(renderer_, SDL_BLENDMODE_BLEND);
    SDL_RenderGeometry(renderer_, nullptr, corners.data(), corners.size(), triangles.data(),
                       triangles.size());
}

void SdlCanvas::text(std::string_view line, Vec2 at, const TextStyle& style) {
    if (line.empty()) return;
    const int size = pixels(size_of(style));
    const Color color = look().color_of(style.color);
    const bool glow = style.glow && !look().high_contrast;
    const Picture& picture =
        cache_.get(PictureKey("text", line, size, style.weight, solid(color), glow), [&] {
            Surface surface = fonts_.render(line, style.weight, size);
            if (glow) surface = with_halo(surface, size / 4);
            recolour(surface, color);
            return surface;
        });
    const float to_centre = text_width(line, style) / 2 * real(1 - static_cast<int>(style.align));
    draw_centred(picture, {at.x + to_centre, at.y}, style.color.alpha);
}

float SdlCanvas::text_width(std::string_view line, const TextStyle& style) {
    return real(fonts_.width(line, style.weight, pixels(size_of(style)))) / view_.scale;
}

SDL_Rect SdlCanvas::pixels(Rect area) const {
    const Rect on_stage = placed(area);
    const Vec2 from = view_.to_pixels({on_stage.x, on_stage.y});
    const Vec2 to = view_.to_pixels({on_stage.right(), on_stage.bottom()});
    return {rounded(from.x), rounded(from.y), rounded(to.x) - rounded(from.x),
            rounded(to.y) - rounded(from.y)};
}

Surface SdlCanvas::load_art(std::string_view art, int width, int height) const {
    return converted(load_svg((art_folder_ / art).string() + ".svg", width, height), SDL_PIXELFORMAT_BGRA32);
}

void SdlCanvas::fill_pixels(const SDL_Rect* area, Color color) {
    color = look().color_of(color);
    const Uint8 alpha = alpha_byte(color.alpha * opacity());
    if (alpha == 0) return;
    SDL_SetRenderDrawBlendMode(renderer_, alpha == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(renderer_, color.r, color.g, color.b, alpha);
    SDL_RenderFillRect(renderer_, area);
}

void SdlCanvas::draw_centred(const Picture& picture, Vec2 centre, float alpha, float degrees) {
    const Uint8 level = alpha_byte(alpha * opacity());
    if (level == 0) return;
    const Rect area = Rect::around(view_.to_pixels(placed(centre)), real(picture.width) * zoom().x,
                                   real(picture.height) * zoom().y);
    const SDL_Rect place{rounded(area.x), rounded(area.y), rounded(area.w), rounded(area.h)};
    SDL_Texture* texture = picture.texture.get();
    SDL_SetTextureAlphaMod(texture, level);
    SDL_SetTextureScaleMode(texture, software_ ? SDL_ScaleModeNearest : SDL_ScaleModeLinear);
    if (degrees == 0)
        SDL_RenderCopy(renderer_, texture, nullptr, &place);
    else
        SDL_RenderCopyEx(renderer_, texture, nullptr, &place, degrees, nullptr, SDL_FLIP_NONE);
}

}  // namespace sg
