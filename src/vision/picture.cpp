#include "vision/picture.hpp"

#include <algorithm>

namespace sg::vision {
namespace {

constexpr int smallest_level = 128;

Image halved(const Image& image) {
    Image half{image.width / 2, image.height / 2};
    const std::ptrdiff_t stride = std::ptrdiff_t{3} * image.width;
    half.rgb.resize(std::size_t{3} * half.width * half.height);
    std::uint8_t* out = half.rgb.data();
    for (int y = 0; y < half.height; ++y) {
        const std::uint8_t* in = image.rgb.data() + stride * 2 * y;
        for (int x = 0; x < half.width; ++x, in += 3)
            for (int channel = 0; channel < 3; ++channel, ++in)
                *out++ = static_cast<std::uint8_t>((in[0] + in[3] + in[stride] + in[stride + 3] + 2) / 4);
    }
    return half;
}

// Samples the image bilinearly into `rgb`. Leaves `rgb` unchanged if the point is outside the image.
void sample(const Image& image, float x, float y, float* rgb) {
    const bool inside =
        x >= 0 && y >= 0 && x <= static_cast<float>(image.width) && y <= static_cast<float>(image.height);
    if (!inside) return;
    x = x > 0.5F ? x - 0.5F : 0;
    y = y > 0.5F ? y - 0.5F : 0;
    const auto column = static_cast<int>(x);
    const auto row = static_cast<int>(y);
    const float across = x - static_cast<float>(column);
    const float down = y - static_cast<float>(row);
    const std::ptrdiff_t stride = std::ptrdiff_t{3} * image.width;
    const std::ptrdiff_t right = column + 1 < image.width ? 3 : 0;
    const std::uint8_t* top = image.rgb.data() + stride * row + std::ptrdiff_t{3} * column;
    const std::uint8_t* bottom = row + 1 < image.height ? top + stride : top;
    for (int channel = 0; channel < 3; ++channel, ++top, ++bottom) {
        const float upper = static_cast<float>(*top) + across * static_cast<float>(top[right] - *top);
        const float lower =
            static_cast<float>(*bottom) + across * static_cast<float>(bottom[right] - *bottom);
        rgb[channel] = (upper + down * (lower - upper)) * (1.0F / 255);
    }
}

Vec2 size_of(const Image& image) {
    return {static_cast<float>(image.width), static_cast<float>(image.height)};
}

}  // namespace

Picture::Picture(Image image) {
    levels_.push_back(std::move(image));
    while (std::min(levels_.back().width, levels_.back().height) > smallest_level)
        levels_.push_back(halved(levels_.back()));
}

Vec2 Picture::size() const {
    return size_of(levels_.front());
}

std::size_t Picture::level_for(float step) const {
    std::size_t level = 0;
    for (; step > 1.6F && level + 1 < levels_.size(); ++level) step /= 2;
    return level;
}

std::vector<float> Picture::cut(const Crop& crop, int pixels) const {
    const float pixel = 1 / static_cast<float>(pixels);
    const std::size_t level = level_for(crop.side * pixel);
    const float scale = 1 / static_cast<float>(1 << level);
    const Vec2 corner = crop.place({0, 0}) * scale;
    const Vec2 across = (crop.place({1, 0}) * scale - corner) * pixel;
    const Vec2 down = (crop.place({0, 1}) * scale - corner) * pixel;
    const Image& image = levels_[level];
    std::vector<float> rgb(std::size_t{3} * pixels * pixels);
    float* out = rgb.data();
    for (int row = 0; row < pixels; ++row) {
        Vec2 at = corner + down * (static_cast<float>(row) + 0.5F) + across * 0.5F;
        for (int column = 0; column < pixels; ++column, out += 3, at.x += across.x, at.y += across.y)
            sample(image, at.x, at.y, out);
    }
    return rgb;
}

Image Picture::mirrored_preview(int limit) const {
    const float step = std::max(1.0F, std::max(size().x, size().y) / static_cast<float>(limit));
    Image preview{std::max(1, static_cast<int>(std::lround(size().x / step))),
                  std::max(1, static_cast<int>(std::lround(size().y / step)))};
    const Image& image = levels_[level_for(step)];
    const Vec2 pitch{size_of(image).x / size_of(preview).x, size_of(image).y / size_of(preview).y};
    preview.rgb.resize(std::size_t{3} * preview.width * preview.height);
    std::uint8_t* out = preview.rgb.data();
    for (int row = 0; row < preview.height; ++row) {
        for (int column = preview.width - 1; column >= 0; --column) {
            Rgb rgb{};
            sample(image, (static_cast<float>(column) + 0.5F) * pitch.x,
                   (static_cast<float>(row) + 0.5F) * pitch.y, rgb.data());
            for (const float value : rgb) *out++ = static_cast<std::uint8_t>(value * 255.9F);
        }
    }
    return preview;
}

bool Picture::too_dark() const {
    const std::vector<std::uint8_t>& rgb = levels_.back().rgb;
    const auto lit = std::ranges::count_if(rgb, [](std::uint8_t value) { return value > 60; });
    return lit * 25 < std::ssize(rgb);
}

}  // namespace sg::vision
