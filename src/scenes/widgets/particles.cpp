#include "scenes/widgets/particles.hpp"

#include <array>
#include <numbers>

#include "scenes/widgets/labels.hpp"

namespace sg {
namespace {

float between(Rng& rng, float low, float high) {
    return std::lerp(low, high, static_cast<float>(rng.unit()));
}

struct Flight {
    Vec2 from;
    Vec2 reach;  // total distance travelled, before gravity
    float fall = 0;
    float seconds = 0;
};

class Particle : public Transient {
public:
    Particle(Flight flight, Color color, float size) : flight_(flight), color_(color), size_(size) {
        tweens().move("age", age_, {.seconds = flight.seconds, .curve = ease::linear});
    }

protected:
    Vec2 position() const {
        return flight_.from + flight_.reach * ease::out(age_) + Vec2{0, flight_.fall * age_ * age_};
    }
    Color color() const { return color_.faded(1 - ease::in(age_)); }
    float size() const { return size_; }

private:
    Flight flight_;
    Color color_;
    float size_;
    float age_ = 0;
};

class Spark final : public Particle {
public:
    using Particle::Particle;
    std::string_view name() const override { return "spark"; }
    Rect bounds(const Look& /*look*/) const override { return Rect::around(position(), size()); }
    void draw(Canvas& canvas) const override { draw_icon(canvas, "spark", position(), size(), color()); }
};

class ConfettiPiece final : public Particle {
public:
    using Particle::Particle;
    std::string_view name() const override { return "confetti"; }
    Rect bounds(const Look& /*look*/) const override {
        const float turn = std::abs(std::sin(position().y / 22));
        return Rect::around(position(), size(), 2 + size() * turn);
    }
    void draw(Canvas& canvas) const override { canvas.fill(bounds(canvas.look()), color()); }
};

}  // namespace

void burst_sparks(Entities& entities, Rng& cosmetic, Vec2 from, Color color, int count) {
    constexpr std::array sizes{14.0F, 22.0F, 34.0F};
    for (int index = 0; index < count; ++index) {
        const Vec2 heading = direction(between(cosmetic, 0, 2 * std::numbers::pi_v<float>));
        const Flight flight{from, heading * between(cosmetic, 70, 300), 60, between(cosmetic, 0.35F, 0.7F)};
        entities.spawn<Spark>(flight, index % 4 == 0 ? theme::ink : color, sizes[index % 3]);
    }
}

void fire_confetti(Entities& entities, Rng& cosmetic) {
    constexpr std::array colors{theme::gold, theme::player, theme::machine};
    for (int index = 0; index < 120; ++index) {
        const bool left = index % 2 == 0;
        const Vec2 reach{between(cosmetic, 40, 520) * (left ? 1.0F : -1.0F), -between(cosmetic, 350, 900)};
        const Flight flight{{left ? 0 : stage.w, stage.h}, reach, 520, between(cosmetic, 1.6F, 2.8F)};
        entities.spawn<ConfettiPiece>(flight, colors[index % 3], between(cosmetic, 7, 13));
    }
}

}  // namespace sg
