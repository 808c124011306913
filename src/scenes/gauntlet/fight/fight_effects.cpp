#include "scenes/gauntlet/fight/fight_effects.hpp"

#include "scenes/gauntlet/fight/foe_corner.hpp"
#include "scenes/gauntlet/fight/special_rack.hpp"
#include "scenes/gauntlet/fight/throw_cards.hpp"
#include "scenes/widgets/particles.hpp"

namespace sg::gauntlet {
namespace {

class TimedEffect : public Entity {
public:
    explicit TimedEffect(float seconds) { tweens().move(age_, {.seconds = seconds, .curve = ease::linear}); }

protected:
    float age() const { return age_; }
    float fading() const { return 1 - ease::in(age_); }

private:
    float age_ = 0;
};

class RisingFigure final : public TimedEffect {
public:
    RisingFigure(std::string words, Vec2 from, TextStyle style)
        : TimedEffect(0.9F), words_(std::move(words)), from_(from), style_(style) {}

    void draw(Canvas& canvas) const override {
        const Layer layer(canvas, {.offset = {0, -44 * ease::out(age())}, .opacity = fading()});
        canvas.panel(Rect::around(from_, canvas.text_width(words_, style_) + 28, style_.size + 8),
                     solid_panel(theme::ground, 16));
        canvas.text(words_, from_, style_);
    }

private:
    std::string words_;
    Vec2 from_;
    TextStyle style_;
};

class Beam final : public TimedEffect {
public:
    explicit Beam(float y) : TimedEffect(0.4F), y_(y) {}

    void draw(Canvas& canvas) const override {
        const float left = SpecialRack::area_of(0).right();
        const float length = (FoeCorner::face.centre().x - left) * std::min(1.0F, age() * 6);
        const auto layer = [&](float height, Color color) {
            canvas.fill({left, y_ - height * fading() / 2, length, height * fading()}, color);
        };
        layer(54, theme::gold.faded(0.2F));
        layer(26, theme::gold.faded(0.7F));
        layer(10, theme::white);
    }

private:
    float y_;
};

// An expired affix. It falls downward, so that it does not cover the numbers above it.
class FallingChip final : public TimedEffect {
public:
    FallingChip(const Affix& affix, Vec2 from)
        : TimedEffect(1.0F), art_(art_of(affix)), tint_(tint_of(affix)), from_(from) {}

    void draw(Canvas& canvas) const override {
        const Vec2 centre = from_ + Vec2{40 * age(), 130 * age() * age()};
        const Layer layer(canvas, {.opacity = fading()});
        canvas.panel(Rect::around(centre, chip_height + 6), solid_panel(tint_, 8));
        canvas.sprite(art_, Rect::around(centre, 26), {theme::ground});
    }

private:
    std::string art_;
    Color tint_;
    Vec2 from_;
};

Vec2 first_chip_of(int slot) {
    const Rect card =
        slot < Content::first_special ? ThrowCards::area_of(all_throws[slot]) : SpecialRack::area_of(slot);
    return {card.x + 26, card.bottom() - 23};
}

}  // namespace

void spawn_effects(const RunContext& run, const RoundReport& report, Entities& entities) {
    const Context& ctx = run.context;
    const Blow& blow = report.blow;
    const Vec2 foe = FoeCorner::face.centre();
    if (blow.fired) {
        ctx.audio.play(Sound::Laser);
        entities.spawn<Beam>(foe.y);
    }
    if (blow.crit) {
        ctx.audio.play(Sound::Crit);
        burst_sparks(entities, ctx.cosmetic, foe, theme::gold, 30);
    }
    if (blow.dealt > 0)
        entities.spawn<RisingFigure>(
            "-" + std::to_string(blow.dealt), foe,
            neon(blow.crit ? theme::banner : theme::heading, blow.crit ? theme::gold : theme::ink));
    if (const int change = blow.healed - blow.taken - blow.toll; change != 0)
        entities.spawn<RisingFigure>((change > 0 ? "+" : "") + std::to_string(change), Vec2{400, 240},
                                     neon(theme::heading, change > 0 ? theme::health : theme::harm));
    if (blow.healed > 0) ctx.audio.play(Sound::Heal);
    if (report.feint) ctx.audio.play(Sound::Feint);

    for (const Chip& chip : report.expired)
        entities.spawn<FallingChip>(run.content.affixes[chip.attached.affix], first_chip_of(chip.slot));
    for (const Chip& chip : report.gained)
        burst_sparks(entities, ctx.cosmetic, first_chip_of(chip.slot),
                     tint_of(run.content.affixes[chip.attached.affix]), 6);
    if (!report.expired.empty()) ctx.audio.play(Sound::ChipOff);
    if (!report.gained.empty()) ctx.audio.play(blow.outcome == Outcome::Loss ? Sound::Curse : Sound::Boon);
}

}  // namespace sg::gauntlet
