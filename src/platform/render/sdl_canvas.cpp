#include "platform/render/sdl_canvas.hpp"

#include <algorithm>
#include <array>

#include "platform/render/gpu_output.hpp"
#include "platform/render/pixels.hpp"
#include "platform/render/shapes.hpp"
#include "platform/render/software_output.hpp"

namespace sg {
namespace {

// The cache's budget is this many times the bytes of a frame, but never less than the minimum.
constexpr std::size_t cached_screenfuls = 3;
constexpr std::size_t least_cached_bytes = 48UL << 20U;
constexpr float panel_border = 2;
constexpr float panel_halo = 18;
// Without a GPU, turning a hand takes longer than a frame. So turns are cached, in steps of this many
// degrees.
constexpr float baked_turn_step = 4;
// Interpolating a mask is slow without a GPU. Larger masks are soft glows, which look the same without it.
constexpr std::size_t most_smoothed_mask_bytes = 500'000;

Color solid(Color color) {
    return {color.r, color.g, color.b, 1};
}

SDL_Rect whole_of(const SharedPicture& picture) {
    return {0, 0, picture->surface->w, picture->surface->h};
}

// Rounds the edges and not the size, so that neighbours still meet.
SDL_Rect snapped(Vec2 from, Vec2 to) {
    return {rounded(from.x), rounded(from.y), rounded(to.x) - rounded(from.x),
            rounded(to.y) - rounded(from.y)};
}

std::unique_ptr<Output> output_for(SDL_Renderer* renderer) {
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(renderer, &info);
    if ((info.flags & SDL_RENDERER_SOFTWARE) == 0) return std::make_unique<GpuOutput>(renderer);
    // SDL's software renderer draws on the window's surface too, so what it has queued must be drawn first.
    return std::make_unique<SoftwareOutput>([renderer] {
        SDL_RenderFlush(renderer);
        return SDL_GetWindowSurface(SDL_RenderGetWindow(renderer));
    });
}

}  // namespace

SdlCanvas::SdlCanvas(SDL_Renderer* renderer, Fonts& fonts, std::filesystem::path art_folder,
                     PlayerArtSource player_art)
    : output_(output_for(renderer)),
      fonts_(fonts),
      art_folder_(std::move(art_folder)),
      player_art_(std::move(player_art)) {}

SdlCanvas::SdlCanvas(SDL_Surface* target, Fonts& fonts, std::filesystem::path art_folder,
                     PlayerArtSource player_art)
    : output_(std::make_unique<SoftwareOutput>([target] { return target; })),
      fonts_(fonts),
      art_folder_(std::move(art_folder)),
      player_art_(std::move(player_art)) {}

void SdlCanvas::begin_frame(const Viewport& viewport) {
    set_view(viewport);
    // A backdrop takes its memory while it is being made, so room is cleared for it beforehand.
    const std::size_t screenfuls = cached_screenfuls - (std::exchange(making_backdrop_, false) ? 1 : 0);
    const std::size_t budget = screenfuls * 4 * view_.width * view_.height;
    // With an empty cache there is nothing to show meanwhile, so the frame waits for all its art.
    cache_.next_frame(std::max(budget, least_cached_bytes), cache_.size() == 0 ? std::nullopt : patience_);
}

void SdlCanvas::set_view(const Viewport& viewport, SDL_Point corner, float stretch) {
    view_ = viewport;
    view_area_ = {corner.x, corner.y, rounded(real(view_.width) * stretch),
                  rounded(real(view_.height) * stretch)};
    view_stretch_ = stretch;
}

bool SdlCanvas::end_frame(const Overdraw& over) {
    const bool erased = output_->draw(calls_, over);
    calls_.clear();
    return erased;
}

void SdlCanvas::drop_textures() {
    cache_.clear();
    art_on_disk_.clear();
    last_backdrop_.reset();
}

void SdlCanvas::backdrop(std::string_view art) {
    if (look().high_contrast) {
        veil(theme::ground);
        return;
    }
    const float cover = std::max(real(view_.width) / stage.w, real(view_.height) / stage.h);
    const PictureKey key("backdrop", art, cover);
    const auto rasterise = [file = file_of(art), cover] {
        // One extra pixel on each side, so that rounding never leaves a gap at the edge.
        return opaque_picture(load_svg(file, rounded(stage.w * cover) + 2, rounded(stage.h * cover) + 2));
    };
    making_backdrop_ = making_backdrop_ || !cache_.is_ready(key);
    if (faded(theme::white).a == 0) {
        cache_.preload(key, rasterise);
        return;
    }
    const auto [picture, arrived] = cache_.request(key, PictureKey(art), rasterise);
    if (opacity() >= 1) {
        if (picture && arrived >= 1)
            last_backdrop_ = picture;
        else if (last_backdrop_)
            cover_view(last_backdrop_, 1);
        else
            veil(theme::ground);
    }
    if (picture) cover_view(picture, arrived);
}

void SdlCanvas::veil(Color color) {
    add({.to = {0, 0, view_.width, view_.height}, .color = faded(look().color_of(color))});
}

void SdlCanvas::fill(Rect area, Color color) {
    add({.to = pixels(area), .color = faded(look().color_of(color))});
}

void SdlCanvas::panel(Rect area, const PanelStyle& asked) {
    const PanelStyle style{look().color_of(asked.fill), look().color_of(asked.border), asked.radius,
                           asked.glow};
    const SDL_Rect inner = pixels(area);
    const SDL_Color fade = faded(theme::white);
    if (inner.w < 2 || inner.h < 2 || fade.a == 0) return;
    const PanelShape shape{style, real(std::min({pixels(style.radius), inner.w / 2, inner.h / 2})),
                           panel_border * view_.scale, style.glow.alpha > 0 ? pixels(panel_halo) : 0};
    const SharedPicture picture =
        cache_.get(PictureKey("panel", style.fill, style.border, style.glow, shape.radius, view_.scale),
                   [&] { return Picture{shape.rasterise()}; });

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
        if (slice == 4)
            add({.to = to, .color = faded(style.fill)});
        else
            add({.to = to, .color = fade, .picture = picture, .from = from});
    }
}

void SdlCanvas::glow(Rect area, Color color) {
    const int width = pixels(area.w);
    const int height = pixels(area.h);
    const auto rasterise = [&] { return Picture{soft_ellipse(width, height)}; };
    draw_centred(cache_.get(PictureKey("glow", width, height), rasterise), area.centre(), color);
}

void SdlCanvas::stroke(std::span<const Vec2> points, float width, Color color) {
    if (points.size() < 2) return;
    const auto [left, right] = std::ranges::minmax(points, {}, &Vec2::x);
    const auto [top, bottom] = std::ranges::minmax(points, {}, &Vec2::y);
    const Rect area = Rect{left.x, top.y, right.x - left.x, bottom.y - top.y}.grown(width / 2 + 2);
    PictureKey key("stroke", width, view_.scale);
    std::vector<Vec2> local;
    for (const Vec2 point : points) {
        local.push_back((point - Vec2{area.x, area.y}) * view_.scale);
        key.add(local.back().x);
        key.add(local.back().y);
    }
    const auto rasterise = [&] {
        return Picture{polyline(pixels(area.w), pixels(area.h), local, width * view_.scale)};
    };
    draw_centred(cache_.get(key, rasterise), area.centre(), look().color_of(color));
}

void SdlCanvas::sprite(std::string_view art, Rect area, const SpriteStyle& style) {
    const SDL_Point size{pixels(area.w), pixels(area.h)};
    const Color tint = solid(look().color_of(style.tint));
    const bool mirrored = style.mirrored;
    const int baked_steps = output_->turns_pictures() ? 0 : rounded(style.degrees / baked_turn_step);
    const SharedPicture drawing = player_drawing(art);
    const PictureKey key(art, drawing ? drawing->id : 0, size.x, size.y, tint, mirrored, baked_steps);
    const auto rasterise = [=, file = file_of(art)] {
        const int side = std::min(size.x, size.y);
        Surface surface =
            drawing ? resized(drawing->surface, side, side) : premultiplied(load_svg(file, size.x, size.y));
        if (tint != theme::white) multiply(surface, tint);
        if (mirrored) mirror(surface);
        Picture picture{std::move(surface)};
        if (baked_steps != 0) picture = rotated(picture, real(baked_steps) * baked_turn_step);
        return cropped(picture);
    };
    const Color fade = theme::white.faded(style.tint.alpha);
    if (faded(fade).a == 0) {
        cache_.preload(key, rasterise);
        return;
    }
    const auto [picture, arrived] = cache_.request(key, PictureKey(art, mirrored), rasterise);
    if (!picture) return;
    // A picture that stands in for this one may have another size. Rounding alone must not stretch it.
    const float fit = std::min(real(size.x) / real(picture->frame.x), real(size.y) / real(picture->frame.y));
    const bool sized = std::abs(fit - 1) * real(std::min(picture->frame.x, picture->frame.y)) < 1.5F;
    draw_centred(picture, area.centre(), fade.faded(arrived), sized ? 1 : fit,
                 output_->turns_pictures() ? style.degrees : 0);
}

bool SdlCanvas::has_art(std::string_view art) {
    auto known = art_on_disk_.find(art);
    if (known != art_on_disk_.end()) return known->second;
    if (std::filesystem::path(art).is_absolute()) return player_drawing(art) != nullptr;
    std::error_code ignored;
    return art_on_disk_[std::string(art)] = std::filesystem::is_regular_file(file_of(art), ignored);
}

void SdlCanvas::image(const Image& frame, Rect area) {
    Surface surface = blank_surface(frame.width, frame.height);
    SDL_ConvertPixels(frame.width, frame.height, SDL_PIXELFORMAT_RGB24, frame.rgb.data(), 3 * frame.width,
                      surface->format->format, surface->pixels, surface->pitch);
    const auto picture = std::make_shared<const Picture>(Picture{std::move(surface)});
    add({pixels(area), faded(theme::white), picture, whole_of(picture), true});
}

void SdlCanvas::line(Vec2 from, Vec2 to, float width, Color color) {
    const Vec2 across = direction(std::atan2(to.x - from.x, from.y - to.y)) * (width / 2);
    std::array quad{from + across, from - across, to + across, to - across};
    for (Vec2& corner : quad) corner = view_.to_pixels(placed(corner));
    const auto [left, right] = std::ranges::minmax(quad, {}, &Vec2::x);
    const auto [top, bottom] = std::ranges::minmax(quad, {}, &Vec2::y);
    add({.to = snapped({left.x - 1, top.y - 1}, {right.x + 1, bottom.y + 1}),
         .color = faded(color),
         .quad = quad});
}

void SdlCanvas::text(std::string_view line, Vec2 at, const TextStyle& style) {
    if (line.empty()) return;
    const int size = pixels(size_of(style));
    const bool glow = style.glow && !look().high_contrast;
    const float to_centre = text_width(line, style) / 2 * real(1 - static_cast<int>(style.align));
    const Vec2 centre{at.x + to_centre, at.y};
    const SharedPicture letters = cache_.get(PictureKey("text", line, size, style.weight, glow), [&] {
        Picture mask = fonts_.render(line, style.weight, size);
        return glow ? with_halo(mask, size / 4) : std::move(mask);
    });
    draw_centred(letters, centre, look().color_of(style.color));
    if (!fonts_.has_emoji(line, style.weight)) return;
    const SharedPicture emoji = cache_.get(PictureKey("emoji", line, size, style.weight),
                                           [&] { return fonts_.render_emoji(line, style.weight, size); });
    draw_centred(emoji, centre, style.color);
}

float SdlCanvas::text_width(std::string_view line, const TextStyle& style) {
    return real(fonts_.width(line, style.weight, pixels(size_of(style)))) / view_.scale;
}

SDL_Rect SdlCanvas::pixels(Rect area) const {
    const Rect on_stage = placed(area);
    return snapped(view_.to_pixels({on_stage.x, on_stage.y}),
                   view_.to_pixels({on_stage.right(), on_stage.bottom()}));
}

SDL_Color SdlCanvas::faded(Color color) const {
    return {color.r, color.g, color.b,
            static_cast<Uint8>(rounded(std::clamp(color.alpha * opacity(), 0.0F, 1.0F) * 255))};
}

std::string SdlCanvas::file_of(std::string_view art) const {
    return art_folder_.string().append("/").append(art).append(".svg");
}

SharedPicture SdlCanvas::player_drawing(std::string_view art) const {
    return player_art_ && std::filesystem::path(art).is_absolute() ? player_art_(std::string(art)) : nullptr;
}

void SdlCanvas::cover_view(const SharedPicture& picture, float alpha) {
    const SDL_Rect from = whole_of(picture);
    // Only a backdrop that was made for another size of window is stretched.
    const float cover = std::max(real(view_.width) / real(from.w), real(view_.height) / real(from.h));
    const float scale = cover <= 1 && cover > 0.98F ? 1 : cover;
    const SDL_Point size{rounded(real(from.w) * scale), rounded(real(from.h) * scale)};
    add({{(view_.width - size.x) / 2, (view_.height - size.y) / 2, size.x, size.y},
         faded(theme::white.faded(alpha)),
         picture,
         from});
}

void SdlCanvas::draw_centred(const SharedPicture& picture, Vec2 centre, Color color, float scale,
                             float degrees) {
    const Vec2 size = zoom() * scale;
    const auto scaled = [size](int x, int y) { return Vec2{real(x), real(y)} * size; };
    const Vec2 half_frame = scaled(picture->frame.x, picture->frame.y) * 0.5F;
    const Vec2 offset = scaled(picture->corner.x, picture->corner.y);
    const Vec2 corner = view_.to_pixels(placed(centre)) - half_frame + offset;
    const SDL_Rect from = whole_of(picture);
    const Vec2 extent = scaled(from.w, from.h);
    add({.to = {rounded(corner.x), rounded(corner.y), rounded(extent.x), rounded(extent.y)},
         .color = faded(color),
         .picture = picture,
         .from = from,
         .smooth = !is_mask(picture->surface) || picture->bytes() <= most_smoothed_mask_bytes,
         .degrees = degrees,
         .pivot = {rounded(half_frame.x - offset.x), rounded(half_frame.y - offset.y)}});
}

// Moves a call from the view's pixels to the window's, and adds it to the frame.
void SdlCanvas::add(DrawCall call) {
    const auto in_window = [this](Vec2 point) {
        return Vec2{real(view_area_.x), real(view_area_.y)} + point * view_stretch_;
    };
    const SDL_Rect to = call.to;
    call.to = snapped(in_window({real(to.x), real(to.y)}), in_window({real(to.x + to.w), real(to.y + to.h)}));
    if (call.to.w <= 0 || call.to.h <= 0 || call.color.a == 0) return;
    if (call.quad)
        for (Vec2& corner : *call.quad) corner = in_window(corner);
    call.clip = view_area_;
    calls_.push_back(std::move(call));
}

}  // namespace sg
