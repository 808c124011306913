#include "scenes/gauntlet/fight/fight_art.hpp"

namespace sg::gauntlet {

Color tint_of(Stake stake) {
    constexpr std::array<Color, stake_ids.size()> tints{
        theme::muted,         Color::hex(0x7FD8C8), theme::gold,          theme::harm,
        Color::hex(0x74A8FF), Color::hex(0xD9E55C), Color::hex(0xD57BFF), theme::draw,
        theme::health,        Color::hex(0xFFF3C4), Color::hex(0x9496FF)};
    return tints[static_cast<int>(stake)];
}

void draw_stake(Canvas& canvas, Stake stake, Vec2 centre, float size) {
    draw_icon(canvas, std::string("stake_").append(id_of(stake)), centre, size, tint_of(stake));
}

std::string_view icon_for(const Form& form) {
    return form.transforms ? "crown" : "mask";
}

std::string short_figure(int number) {
    return number < 10'000 ? std::to_string(number) : std::to_string(std::min(number / 1000, 999)) + "k";
}

void draw_pips(Canvas& canvas, Rect area, int length, int now, int after, Color color) {
    const float gap = area.h / 4;
    const float width = (area.w + gap) / real(length) - gap;
    for (int pip = 0; pip < length; ++pip) {
        PanelStyle style{theme::ground, theme::edge, area.h / 3};
        if (pip < std::max(now, after)) style.border = color;
        if (pip < after) style.fill = pip < now ? color : blend(theme::ground, color, 0.45F);
        canvas.panel({area.x + (width + gap) * real(pip), area.y, width, area.h}, style);
    }
}

}  // namespace sg::gauntlet
