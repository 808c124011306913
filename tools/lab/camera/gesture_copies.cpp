#include "lab/camera/gesture_copies.hpp"

#include <algorithm>
#include <numbers>

namespace sg::lab {
namespace {

using vision::Rgb;

constexpr int copy_width = 640;
constexpr int copy_height = 480;

float drawn_between(Rng& rng, float low, float high) {
    return low + (high - low) * static_cast<float>(rng.unit());
}

std::uint8_t as_byte(float value) {
    return static_cast<std::uint8_t>(std::clamp(value, 0.0F, 1.0F) * 255.9F);
}

// How much of a pixel belongs to the hand, 0 to 1. Green screen and the black padding give 0.
float foreground_share(const float* rgb) {
    if (rgb[0] + rgb[1] + rgb[2] == 0) return 0;
    const float greenness = (rgb[1] - std::max(rgb[0], rgb[2])) / (rgb[1] + 0.02F);
    return std::clamp(1 - (greenness - 0.03F) * 8, 0.0F, 1.0F);
}

// Picks a square crop of the photograph. The 4:3 frame is the top part of that square.
vision::Crop framing(Vec2 size, const Distortions& distortions, Rng& rng) {
    vision::Crop crop{size * 0.5F, std::max(size.x, size.y * copy_width / copy_height), 0,
                      distortions.mirrored};
    Vec2 place{0.5F, 0.375F};
    if (distortions.rotated) {
        crop.angle = drawn_between(rng, 0, 2 * std::numbers::pi_v<float>);
        crop.side = std::max(size.x, size.y) * copy_width / copy_height;
    }
    if (distortions.shrunk) {
        crop.side = size.x / drawn_between(rng, 0.25F, 0.45F);
        place = {drawn_between(rng, 0.2F, 0.8F), drawn_between(rng, 0.2F, 0.55F)};
    }
    crop.centre = crop.centre * 2 - crop.place(place);
    return crop;
}

void darken(Image& image, Rng& rng) {
    const float light = drawn_between(rng, 0.1F, 0.3F);
    const float warmth = drawn_between(rng, -0.2F, 0.3F);
    const Rgb gain{light * (1 + warmth), light, light * (1 - warmth)};
    for (std::size_t at = 0; at < image.rgb.size(); ++at)
        image.rgb[at] = as_byte(static_cast<float>(image.rgb[at]) / 255 * gain[at % 3] +
                                drawn_between(rng, -0.015F, 0.015F));
}

void add_blot(Image& image, Rng& rng) {
    const Vec2 centre{drawn_between(rng, 0, copy_width), drawn_between(rng, 0, copy_height)};
    const Vec2 reach{drawn_between(rng, 5, 110), drawn_between(rng, 5, 70)};
    const Vec2 axis = vision::turned({1, 0}, drawn_between(rng, 0, 3));
    const bool round = rng.unit() < 0.5;
    const float tone = drawn_between(rng, 0.25F, 0.95F);
    Rgb colour{tone, tone * 0.74F, tone * 0.6F};
    if (rng.unit() > 1.0 / 3)
        for (float& channel : colour) channel = tone * drawn_between(rng, 0.5F, 1);
    const float radius = vision::length(reach);
    const auto within = [](float at, int limit) { return std::clamp(static_cast<int>(at), 0, limit); };
    for (int y = within(centre.y - radius, copy_height); y < within(centre.y + radius, copy_height); ++y) {
        for (int x = within(centre.x - radius, copy_width); x < within(centre.x + radius, copy_width); ++x) {
            const Vec2 at = Vec2{static_cast<float>(x), static_cast<float>(y)} - centre;
            const float u = (at.x * axis.x + at.y * axis.y) / reach.x;
            const float v = (at.y * axis.x - at.x * axis.y) / reach.y;
            if ((round ? u * u + v * v : std::max(u * u, v * v)) > 1) continue;
            for (int channel = 0; channel < 3; ++channel)
                image.rgb[3 * (y * copy_width + x) + channel] = as_byte(colour[channel] * (1 + 0.15F * v));
        }
    }
}

Image blank_copy() {
    return {copy_width, copy_height,
            std::vector<std::uint8_t>(std::size_t{3} * copy_width * copy_height, 128)};
}

}  // namespace

std::span<const Distortions> distortion_sets() {
    static constexpr std::array<Distortions, 9> all{{
        {.name = "plain"},
        {.name = "mirrored", .mirrored = true},
        {.name = "rotated", .rotated = true},
        {.name = "darkened", .darkened = true},
        {.name = "shrunk", .shrunk = true},
        {.name = "cluttered", .cluttered = true},
        {.name = "backlit", .cluttered = true, .backlit = true},
        {.name = "combined",
         .mirrored = true,
         .rotated = true,
         .darkened = true,
         .shrunk = true,
         .cluttered = true},
        {.name = "no-hand", .cluttered = true, .handless = true},
    }};
    return all;
}

Image generated_clutter(Rng& rng) {
    Image image = blank_copy();
    for (int blot = 0; blot < 90; ++blot) add_blot(image, rng);
    return image;
}

Image harder_copy(const Image& photograph, const Image& clutter, const Distortions& distortions, Rng& rng) {
    if (distortions.name == "plain") return photograph;
    const vision::Picture front(photograph);
    const vision::Picture back(clutter);
    const std::vector<float> hand = front.cut(framing(front.size(), distortions, rng), copy_width);
    const std::vector<float> room =
        back.cut({back.size() * 0.5F, std::min(back.size().x, back.size().y)}, copy_width);
    const float shade = distortions.backlit ? drawn_between(rng, 0.2F, 0.45F) : 1;

    Image copy = blank_copy();
    for (std::size_t at = 0; at < copy.rgb.size(); at += 3) {
        float share = distortions.cluttered ? foreground_share(&hand[at]) : 1;
        if (distortions.handless) share = 0;
        for (std::size_t value = at; value < at + 3; ++value)
            copy.rgb[value] = as_byte(share * shade * hand[value] + (1 - share) * room[value]);
    }
    if (distortions.darkened) darken(copy, rng);
    return copy;
}

}  // namespace sg::lab
