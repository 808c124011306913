#include "scenes/gauntlet/fight/special_effects.hpp"

#include <numbers>

#include "scenes/gauntlet/fight/fight_layout.hpp"
#include "scenes/gauntlet/fight/timed_effect.hpp"

namespace sg::gauntlet {
namespace {

constexpr float whole_turn = 2 * std::numbers::pi_v<float>;
constexpr Vec2 aim_point = fight_area::face.centre();
constexpr Vec2 own_hand = fight_area::arena + Vec2{-160, 0};

// One frame of a special's effect.
struct Shot {
    Canvas& canvas;
    const Content& content;
    int skill;
    Vec2 from;
    float age;

    Vec2 along(float share) const { return from + (aim_point - from) * std::clamp(share, 0.0F, 1.0F); }
    void ring(Vec2 centre, float radius, int sides, Color color) const {
        const auto corner = [&](int at) {
            return centre + direction(whole_turn * real(at) / real(sides)) * radius;
        };
        for (int side = 0; side < sides; ++side) canvas.line(corner(side), corner(side + 1), 5, color);
    }
    void icon(Vec2 at, Color color) const {
        const Layer layer(canvas, {.offset = at});
        draw_skill(canvas, content, skill, {}, 84, color);
    }
};

void show_thrown_icon(const Shot& shot) {
    shot.icon(shot.along(shot.age * 2), theme::gold);
}

void show_laser(const Shot& shot) {
    const Vec2 tip = shot.along(shot.age * 6);
    const float width = 1 - ease::in(shot.age);
    shot.canvas.line(shot.from, tip, 54 * width, theme::gold.faded(0.2F));
    shot.canvas.line(shot.from, tip, 26 * width, theme::gold.faded(0.7F));
    shot.canvas.line(shot.from, tip, 10 * width, theme::white);
}

void show_drill(const Shot& shot) {
    const Vec2 tip = shot.along(shot.age * 3);
    for (int thread = 0; thread < 12; ++thread) {
        const float back = 14 * (real(thread) + std::fmod(shot.age * 14, 1.0F));
        const Vec2 half{back / 12, back / 4};
        const Vec2 middle = tip - Vec2{back, 0};
        shot.canvas.line(middle - half, middle + half, 9, thread % 2 == 0 ? theme::ink : theme::draw);
    }
}

void show_leech(const Shot& shot) {
    for (int drop = 0; drop < 9; ++drop) {
        const float share = std::clamp(shot.age * 1.7F - 0.08F * real(drop), 0.0F, 1.0F);
        const Vec2 sag{0, std::sin(share * whole_turn / 2) * (40 + 30 * real(drop % 3))};
        const Layer layer(
            shot.canvas,
            {.offset = aim_point + (fight_area::hero_health.centre() - aim_point) * share + sag});
        draw_icon(shot.canvas, "heart", {}, 32, share < 0.5F ? theme::harm : theme::health);
    }
}

void show_jammer(const Shot& shot) {
    for (int wave = 0; wave < 4; ++wave) {
        const float spread = std::fmod(shot.age * 1.5F + real(wave) / 4, 1.0F);
        shot.ring(aim_point, 20 + 130 * spread, 28, theme::player.faded(1 - spread));
    }
}

void show_aegis(const Shot& shot) {
    const float radius = 110 * ease::overshoot(std::min(1.0F, shot.age * 3));
    shot.ring(own_hand, radius, 6, theme::cold);
    shot.ring(own_hand, radius * 0.85F, 6, theme::ink);
    shot.icon(own_hand, theme::ink);
}

void show_overclock(const Shot& shot) {
    shot.ring(own_hand, 96, 28, theme::draw);
    for (int trail = 0; trail < 8; ++trail)
        shot.canvas.line(
            own_hand, own_hand + direction(3 * whole_turn * shot.age * shot.age - 0.14F * real(trail)) * 88,
            7, theme::gold.faded(1 - real(trail) / 8));
}

void show_spark(const Shot& shot) {
    constexpr int kinks = 12;
    const float flicker = std::floor(shot.age * 4);
    const auto point = [&](int kink) {
        const float swing = kink % kinks == 0 ? 0 : std::sin(real(kink * kink) + flicker);
        return shot.along(real(kink) / kinks) + Vec2{0, 44 * swing};
    };
    for (int kink = 0; kink < kinks; ++kink) {
        shot.canvas.line(point(kink), point(kink + 1), 14, theme::player.faded(0.45F));
        shot.canvas.line(point(kink), point(kink + 1), 5, theme::white);
    }
}

struct SpecialLook {
    std::string_view skill;
    void (*show)(const Shot&);
    Sound sound;
    Depth depth = Depth::InFront;  // a beam passes behind the payout
};

constexpr auto special_looks = std::to_array<SpecialLook>({
    {"laser", show_laser, Sound::Laser, Depth::Behind},
    {"drill", show_drill, Sound::Drill},
    {"leech", show_leech, Sound::Leech},
    {"jammer", show_jammer, Sound::Jammer},
    {"aegis", show_aegis, Sound::Aegis},
    {"overclock", show_overclock, Sound::Overclock},
    {"spark", show_spark, Sound::Spark, Depth::Behind},
});

class SpecialEffect final : public TimedEffect {
public:
    SpecialEffect(const Content& content, int skill, Vec2 from, const SpecialLook& look)
        : TimedEffect(0.7F), content_(content), skill_(skill), from_(from), look_(look) {}

    std::string_view name() const override { return look_.skill; }
    Rect bounds(const Look& /*look*/) const override {
        return {from_.x, 54, aim_point.x + 150 - from_.x, 284};
    }
    Depth depth() const override { return look_.depth; }
    void draw(Canvas& canvas) const override {
        const Layer layer(canvas, {.opacity = fading()});
        look_.show({canvas, content_, skill_, from_, age()});
    }

private:
    const Content& content_;
    int skill_;
    Vec2 from_;
    SpecialLook look_;
};

}  // namespace

void fire_special(const RunContext& run, int slot, Entities& entities) {
    const int skill = run.view.hero.skills[slot].skill;
    SpecialLook look{"special", show_thrown_icon, Sound::Laser};
    for (const SpecialLook& each : special_looks)
        if (each.skill == run.content.skills[skill].id) look = each;
    const Rect card = fight_area::skill(slot);
    run.context.audio.play(look.sound);
    entities.spawn<SpecialEffect>(run.content, skill, Vec2{card.right(), card.centre().y}, look);
}

}  // namespace sg::gauntlet
