// Posed hands, as landmarks and as drawings that the real models take for hands.
#pragma once

#include <algorithm>
#include <string_view>

#include "vision/hand.hpp"
#include "vision/picture.hpp"

namespace sg {

struct Pose {
    std::array<float, 4> curl{};                             // of each finger: 0 is straight, 1 in the palm
    std::array<float, 4> lean{-0.2F, -0.03F, 0.13F, 0.35F};  // sideways, in radians
    bool thumb_out = false;
};

constexpr Pose fist_pose{.curl = {1, 1, 1, 1}};
constexpr Pose thumbs_up_pose{.curl = {1, 1, 1, 1}, .thumb_out = true};
constexpr Pose open_pose{.thumb_out = true};
constexpr Pose vee_pose{.curl = {0, 0, 1, 1}, .lean = {-0.25F, 0.15F, 0.1F, 0.2F}};

// Palm to the camera and fingers up before it is turned; `size` is from the wrist to the knuckles.
inline vision::Joints posed_hand(const Pose& pose, Vec2 wrist_at = {320, 360}, float size = 120,
                                 float angle = 0) {
    vision::Joints joints{{{0, 0, 0},
                           {-0.27F, -0.15F, 0},
                           {-0.45F, -0.42F, -0.1F},
                           {-0.3F, -0.62F, -0.3F},
                           {-0.02F, -0.68F, -0.4F}}};
    if (pose.thumb_out) {
        joints[3] = {-0.68F, -0.6F, -0.1F};
        joints[4] = {-0.88F, -0.76F, -0.1F};
    }
    constexpr std::array<Vec2, 4> knuckles{
        {{-0.28F, -0.97F}, {-0.05F, -1}, {0.16F, -0.95F}, {0.35F, -0.84F}}};
    constexpr std::array lengths{0.85F, 0.95F, 0.88F, 0.7F};
    constexpr std::array bones{0.45F, 0.3F, 0.25F};
    constexpr std::array bends{1.45F, 3.1F, 3.5F};
    for (std::size_t finger = 0; finger < 4; ++finger) {
        vision::Joint at{knuckles[finger].x, knuckles[finger].y, 0};
        joints[vision::knuckle(finger)] = at;
        for (std::size_t bone = 0; bone < 3; ++bone) {
            const float bend = bends[bone] * pose.curl[finger];
            const float length = bones[bone] * lengths[finger];
            const Vec2 step = vision::turned({0, -length * std::cos(bend)}, pose.lean[finger]);
            at = {at.x + step.x, at.y + step.y, at.z - length * std::sin(bend)};
            joints[vision::knuckle(finger) + 1 + bone] = at;
        }
    }
    for (vision::Joint& joint : joints) {
        const Vec2 at = wrist_at + vision::turned(joint.flat() * size, angle);
        joint = {at.x, at.y, joint.z * size};
    }
    return joints;
}

inline Image plain_wall(int width = 640, int height = 480, std::uint8_t grey = 90) {
    return {width, height, std::vector<std::uint8_t>(std::size_t{3} * width * height, grey)};
}

// A rounded stroke of skin, darker toward its edges by `shading`.
inline void draw_limb(Image& image, Vec2 from, Vec2 to, float radius, float shading) {
    const Vec2 along = to - from;
    const auto within = [](float at, int limit) { return std::clamp(static_cast<int>(at), 0, limit); };
    const int left = within(std::min(from.x, to.x) - radius, image.width);
    const int right = within(std::max(from.x, to.x) + radius + 1, image.width);
    const int bottom = within(std::max(from.y, to.y) + radius + 1, image.height);
    for (int y = within(std::min(from.y, to.y) - radius, image.height); y < bottom; ++y) {
        for (int x = left; x < right; ++x) {
            const Vec2 at = Vec2{static_cast<float>(x), static_cast<float>(y)} - from;
            const float share =
                (at.x * along.x + at.y * along.y) / (along.x * along.x + along.y * along.y + 0.01F);
            const float out = vision::length(at - along * std::clamp(share, 0.0F, 1.0F)) / radius;
            if (out > 1) continue;
            const float aside = vision::length(at - along * std::min(share, 1.0F)) / radius;
            const float light = 1 - shading * aside * aside * aside;
            std::uint8_t* pixel = &image.rgb[std::size_t{3} * (y * image.width + x)];
            for (const float skin : {228.0F, 172.0F, 145.0F})
                *pixel++ = static_cast<std::uint8_t>(skin * light);
        }
    }
}

inline Image drawn_hand(const vision::Joints& joints, Image image = plain_wall()) {
    const Vec2 wrist = joints[vision::wrist].flat();
    const Vec2 up = joints[vision::knuckle(1)].flat() - wrist;
    const float size = vision::length(up);
    draw_limb(image, wrist - up, wrist, 0.3F * size, 0.2F);
    draw_limb(image, joints[1].flat(), joints[2].flat(), 0.18F * size, 0.1F);
    for (std::size_t finger = 0; finger < 4; ++finger) {
        const Vec2 knuckle = joints[vision::knuckle(finger)].flat();
        draw_limb(image, wrist + (knuckle - wrist - up) * 0.45F + up * 0.1F, knuckle - up * 0.05F,
                  0.16F * size, 0.03F);
    }
    for (std::size_t finger = 0; finger < 4; ++finger)
        for (std::size_t joint = vision::knuckle(finger); joint < vision::fingertip(finger); ++joint)
            draw_limb(image, joints[joint].flat(), joints[joint + 1].flat(), 0.105F * size, 0.4F);
    for (std::size_t joint = 2; joint < 4; ++joint)
        draw_limb(image, joints[joint].flat(), joints[joint + 1].flat(), 0.12F * size, 0.4F);
    return image;
}

}  // namespace sg
