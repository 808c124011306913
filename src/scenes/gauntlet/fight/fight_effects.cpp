#include "scenes/gauntlet/fight/fight_effects.hpp"

#include "scenes/gauntlet/fight/fight_layout.hpp"
#include "scenes/gauntlet/fight/special_effects.hpp"
#include "scenes/gauntlet/fight/timed_effect.hpp"
#include "scenes/widgets/particles.hpp"

namespace sg::gauntlet {
namespace {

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
    const Rect card = fight_area::skill(slot);
    return {card.x + 24, card.bottom() - 20};
}

void spawn_chip_effects(const RunContext& run, const TurnReport& report, Entities& entities) {
    const Context& ctx = run.context;
    for (const Chip& chip : report.expired)
        entities.spawn<FallingChip>(run.content.affixes[chip.attached.affix], first_chip_of(chip.slot));
    for (const Chip& chip : report.gained)
        burst_sparks(entities, ctx.cosmetic, first_chip_of(chip.slot),
                     tint_of(run.content.affixes[chip.attached.affix]), 6);
    if (!report.expired.empty()) ctx.audio.play(Sound::ChipOff);
    if (!report.gained.empty()) ctx.audio.play(report.blow.cursed ? Sound::Curse : Sound::Boon);
}

void spawn_call_effects(const RunContext& run, Entities& entities) {
    const Context& ctx = run.context;
    const Fight& fight = run.view.fight;
    const bool right = run.view.last_turn->blow.outcome == Outcome::Win;
    ctx.audio.play(right ? Sound::HabitFound : Sound::WrongCall);
    ctx.haptics.rumble(right ? 0.6F : 1, 0.25F);
    if (!right) return;
    burst_sparks(entities, ctx.cosmetic, fight_area::habit(fight, fight.exposed.value_or(0)).centre(),
                 theme::gold, 30);
    burst_sparks(entities, ctx.cosmetic, fight_area::arena, theme::gold, 50);
}

}  // namespace

bool is_big(const Blow& blow, const Foe& foe) {
    return 4 * blow.dealt >= foe.max_health;
}

void spawn_impact_effects(const RunContext& run, const TurnReport& report, Entities& entities) {
    const Blow& blow = report.blow;
    if (report.called) spawn_call_effects(run, entities);
    if (blow.fired) fire_special(run, *blow.fired, entities);
    if (report.throws && report.stake == Stake::Feint) run.context.audio.play(Sound::Feint);
    if (const int change = blow.healed - blow.taken - blow.toll; change != 0)
        entities.spawn<RisingFigure>((change > 0 ? "+" : "") + std::to_string(change), Vec2{380, 240},
                                     neon(theme::heading, change > 0 ? theme::health : theme::harm));
    if (blow.healed > 0 || report.revived) run.context.audio.play(Sound::Heal);
    spawn_chip_effects(run, report, entities);
}

void spawn_landing_effects(const RunContext& run, const TurnReport& report, Entities& entities) {
    const Context& ctx = run.context;
    const Blow& blow = report.blow;
    const Vec2 foe = fight_area::face.centre();
    const bool big = is_big(blow, run.view.fight.foe);
    if (blow.dealt > 0) {
        ctx.audio.play(big ? Sound::BigHit : Sound::Hit);
        burst_sparks(entities, ctx.cosmetic, foe, big ? theme::gold : theme::ink, big ? 40 : 10);
        entities.spawn<RisingFigure>("-" + std::to_string(blow.dealt), foe,
                                     neon(theme::heading, big ? theme::gold : theme::ink));
    }
    if (blow.mended > 0)
        entities.spawn<RisingFigure>("+" + std::to_string(blow.mended), foe + Vec2{0, 60},
                                     neon(theme::heading, theme::health));
    if (big || report.ends_habit()) ctx.haptics.rumble(1, 0.3F);
    if (!report.ends_habit()) return;
    ctx.audio.play(Sound::Noticed);
    burst_sparks(entities, ctx.cosmetic, (blow.fills ? fight_area::meter : fight_area::foe_health).centre(),
                 blow.fills ? theme::harm : theme::gold, 36);
}

}  // namespace sg::gauntlet
