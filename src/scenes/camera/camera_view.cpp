#include "scenes/camera/camera_view.hpp"

#include "scenes/hands/duel_art.hpp"

namespace sg {
namespace {

constexpr float camera_strip_height = 36;

void draw_skeleton(Canvas& canvas, std::span<const Vec2> joints, Rect picture, Color color) {
    // Each joint's parent. A finger has four joints, and the knuckles are joined across the palm.
    constexpr std::array<int, Sighting::hand_joints> parents{17, 0,  1, 2,  3,  0,  5,  6,  7,  5, 9,
                                                             10, 11, 9, 13, 14, 15, 13, 17, 18, 19};
    const auto place = [&](Vec2 joint) {
        return Vec2{picture.x + picture.w * std::clamp(joint.x, 0.0F, 1.0F),
                    picture.y + picture.h * std::clamp(joint.y, 0.0F, 1.0F)};
    };
    const float width = 1.5F + picture.w / 200;
    for (std::size_t joint = 0; joint < joints.size(); ++joint)
        canvas.line(place(joints[parents.at(joint)]), place(joints[joint]), width, color);
    for (const Vec2 joint : joints)
        canvas.panel(Rect::around(place(joint), 2.2F * width), solid_panel(theme::ink, width));
}

void draw_reading(Canvas& canvas, const Catalogue& text, const Sighting& sighting, Vec2 centre) {
    if (const std::optional<Throw> thrown = throw_shown(sighting.shape, *bare_classic_rules())) {
        const std::string name = text.in("throw", id_of(*thrown));
        const TextStyle style = heavy(theme::body, theme::player, Align::Centre);
        draw_gesture(canvas, *thrown, centre - Vec2{canvas.text_width(name, style) / 2 + 4, 0}, 28,
                     style.color);
        canvas.text(name, centre + Vec2{16, 0}, style);
        return;
    }
    const char* const otherwise = sighting.shape == HandShape::Absent ? "camera.no_hand" : "camera.unsure";
    canvas.text(text(sighting.too_dark ? "camera.too_dark" : otherwise), centre,
                caption(theme::gold, Align::Centre));
}

}  // namespace

std::optional<Throw> throw_shown(HandShape shape, const RuleSet& rules) {
    if (shape < HandShape::Fist) return std::nullopt;
    return rules.find(id_of(all_throws[static_cast<int>(shape) - static_cast<int>(HandShape::Fist)]));
}

void draw_camera_view(Canvas& canvas, const Context& context, Rect area, bool hand_resting) {
    const CameraFeed& feed = context.camera;
    const Color color = feed.is_open() ? theme::harm : theme::muted;
    canvas.panel(area, {theme::ground, feed.is_open() ? theme::player : theme::edge});
    draw_with_icon(canvas, "camera", context.text(feed.is_open() ? "camera.on" : "camera.off"),
                   {area.centre().x, area.y + camera_strip_height / 2 + 2}, caption(color, Align::Centre));
    if (!feed.latest()) {
        draw_icon(canvas, "camera", area.centre() + Vec2{0, 12}, area.h * 0.36F, theme::raised);
        return;
    }
    const Sighting& sighting = *feed.latest();
    const Vec2 size{real(sighting.preview.width), real(sighting.preview.height)};
    const float scale = std::min((area.w - 16) / size.x, (area.h - 2 * camera_strip_height) / size.y);
    const Rect picture = Rect::around(area.centre(), size.x * scale, size.y * scale);
    canvas.image(sighting.preview, picture);
    draw_skeleton(canvas, sighting.joints, picture,
                  sighting.shape == HandShape::Unsure ? theme::gold : theme::player);
    const Vec2 strip{area.centre().x, area.bottom() - camera_strip_height / 2 - 1};
    if (hand_resting)
        canvas.text(context.text("camera.resting"), strip, caption(theme::gold, Align::Centre));
    else
        draw_reading(canvas, context.text, sighting, strip);
}

}  // namespace sg
