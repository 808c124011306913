#include "scenes/gauntlet/fight/fight_effects.hpp"

#include "scenes/gauntlet/fight/foe_corner.hpp"
#include "scenes/gauntlet/fight/special_rack.hpp"
#include "scenes/gauntlet/fight/throw_cards.hpp"
#include "scenes/widgets/particles.hpp"

namespace sg::gauntlet {
namespace {

class TimedEffect : public Transient {
public:
    explicit TimedEffect(float seconds) {
        tweens().move("age", age_, {.seconds = seconds, .curve = ease::linear});
    }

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

    std::string_view name() const override { return "figure"; }
    Rect bounds(const Look& look) const override { return rise().place(plate(), look); }
    void draw(Canvas& canvas) const override {
        const Layer layer(canvas, rise());
        words_width_ = canvas.text_width(words_, style_);
        canvas.panel(plate(), solid_panel(theme::ground, 16));
        canvas.text(words_, from_, style_);
    }

private:
    Transform rise() const { return {.offset = {0, -44 * ease::out(age())}, .opacity = fading()}; }
    Rect plate() const { return Rect::around(from_, words_width_ + 28, style_.size + 8); }

    mutable float words_width_ = 0;  // only a canvas can measure it
    std::string words_;
    Vec2 from_;
    TextStyle style_;
};

class Beam final : public TimedEffect {
public:
    explicit Beam(float y) : TimedEffect(0.4F), y_(y) {}

    std::string_view name() const override { return "beam"; }
    Rect bounds(const Look& /*look*/) const override { return band(54); }
    void draw(Canvas& canvas) const override {
        canvas.fill(band(54), theme::gold.faded(0.2F));
        canvas.fill(band(26), theme::gold.faded(0.7F));
        canvas.fill(band(10), theme::white);
    }

private:
    Rect band(float height) const {
        const float left = SpecialRack::area_of(0).right();
        const float length = (FoeCorner::face.centre().x - left) * std::min(1.0F, age() * 6);
        return {left, y_ - height * fading() / 2, length, height * fading()};
    }

    float y_;
};

// An expired affix. It falls downward, so that it does not cover the numbers above it.
class FallingChip final : public TimedEffect {
public:
    FallingChip(const Affix& affix, Vec2 from)
        : TimedEffect(1.0F), art_(art_of(affix)), tint_(tint_of(affix)), from_(from) {}

    std::string_view name() const override { return "chip"; }
    Rect bounds(const Look& /*look*/) const override {
        return Rect::around(from_ + Vec2{40 * age(), 130 * age() * age()}, chip_height + 6);
    }
    void draw(Canvas& canvas) const override {
        const Rect chip = bounds(canvas.look());
        const Layer layer(canvas, {.opacity = fading()});
        canvas.panel(chip, solid_panel(tint_, 8));
        canvas.sprite(art_, Rect::around(chip.centre(), 26), {theme::ground});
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
