#include "scenes/duel/stake_show.hpp"

#include "scenes/hands/duel_art.hpp"
#include "scenes/widgets/particles.hpp"

namespace sg {
namespace {

constexpr Rect raise_sign = Rect::around({stage.w / 2, 208}, 720, 104);
constexpr Vec2 raise_chip{stage.w / 2, 376};
constexpr float raise_slam_seconds = 0.18F;

bool one_round_from_winning(const Match& match, Outcome outcome) {
    Match after = match;
    after.add(outcome);
    return match.format == Format::Showdown && !match.winner() && after.winner();
}

}  // namespace

void StakeShow::show(const Match& match) {
    const bool was_raised = raised();
    match_ = match;
    if (was_raised || !raised()) return;
    seconds_ = 0;
    context_.audio.play(Sound::BossEnters);
    context_.haptics.rumble(1, 0.3F);
}

void StakeShow::settle(Outcome outcome, Entities& entities) {
    if (raised() && outcome != Outcome::Draw) {
        const bool won = outcome == Outcome::Win;
        context_.audio.play(won ? Sound::Crit : Sound::BigHit);
        burst_sparks(entities, context_.cosmetic, {stage.w / 2 + (won ? -136.0F : 136.0F), 60},
                     won ? theme::gold : theme::machine, 48);
    }
    match_ = {};
}

// Returns 1 at each beat, fading to 0 before the next.
float StakeShow::heartbeat(const Look& look) const {
    if (look.reduced_motion || !context_.settings.shake_and_flash) return 0;
    return ease::in(1 - std::fmod(seconds_ * 1.4F, 1.0F));
}

void StakeShow::draw_behind(Canvas& canvas) const {
    if (!raised()) return;
    canvas.veil(Color::hex(0x3A0410).faded(0.62F * std::min(1.0F, seconds_ / raise_slam_seconds)));
    const Layer layer(canvas, {.opacity = 0.55F + 0.45F * heartbeat(canvas.look())});
    canvas.glow(Rect::around(raise_chip, 520), theme::gold.faded(0.5F));
}

void StakeShow::draw(Canvas& canvas, bool with_chip) const {
    draw_match_point(canvas);
    if (!raised()) return;
    draw_sign(canvas);
    if (with_chip) draw_chip(canvas);
}

void StakeShow::draw_sign(Canvas& canvas) const {
    const Vec2 middle = raise_sign.centre();
    const float landed = ease::in(std::min(1.0F, seconds_ / raise_slam_seconds));
    const Layer layer(canvas,
                      {.opacity = 0.5F + 0.5F * landed, .scale = 1.6F - 0.6F * landed, .pivot = middle});
    canvas.panel(raise_sign, {theme::gold, theme::white, theme::radius, theme::gold.faded(0.6F)});
    const std::string headline =
        context_.text("showdown.raise") + "  " + context_.text("showdown.times", {{"stake", match_.stake}});
    canvas.text(headline, middle - Vec2{0, 17},
                cramped(heavy(theme::heading + 8, theme::ground, Align::Centre)));
    for (const float side : {-1.0F, 1.0F})
        draw_icon(canvas, "flame", middle + Vec2{side * 306, -17}, 52, theme::loss);
    draw_fitted(
        canvas,
        context_.text("showdown.raise_about",
                      {{"name", opponent_name(context_.text, match_.opponent)}, {"stake", match_.stake}}),
        middle + Vec2{0, 31}, raise_sign.w - 24, cramped(heavy(theme::small, theme::ground, Align::Centre)));
}

void StakeShow::draw_chip(Canvas& canvas) const {
    const Layer layer(canvas, {.scale = 1 + 0.12F * heartbeat(canvas.look()), .pivot = raise_chip});
    canvas.sprite("duel/chip", Rect::around(raise_chip, 184), {});
    canvas.text(context_.text("showdown.times", {{"stake", match_.stake}}), raise_chip,
                cramped(neon(theme::banner, theme::gold)));
}

void StakeShow::draw_match_point(Canvas& canvas) const {
    const bool mine = one_round_from_winning(match_, Outcome::Win);
    const bool theirs = one_round_from_winning(match_, Outcome::Loss);
    if (!mine && !theirs) return;
    const int whose = (mine ? 1 : 0) + (theirs ? 2 : 0) - 1;
    const Color color = std::array{theme::player, theme::machine, theme::gold}[whose];
    constexpr Rect tag = Rect::around({stage.w / 2, 126}, 260, 30);
    const Layer layer(canvas, {.scale = 1 + 0.06F * heartbeat(canvas.look()), .pivot = tag.centre()});
    canvas.panel(tag, {color, color, tag.h / 2, color.faded(0.6F)});
    canvas.text(context_.text.in("showdown.match_point", std::array{"player", "machine", "both"}[whose]),
                tag.centre(), cramped(heavy(theme::small, theme::ground, Align::Centre)));
}

}  // namespace sg
