#include "scenes/duel/finishing_move.hpp"

#include "scenes/hands/rule_art.hpp"
#include "scenes/widgets/particles.hpp"

namespace sg {
namespace {

// Seconds from the start.
constexpr float finish_blow_at = 0.45F;
constexpr float finish_reaction_at = 1.35F;
constexpr float finish_ends_at = 2.7F;

constexpr Rect finish_target = Rect::around({stage.w / 2, 440}, 280);
constexpr Vec2 finish_floor{stage.w / 2, finish_target.bottom()};
constexpr std::array<std::string_view, 4> finish_ids{"rock", "paper", "scissors", "other"};

}  // namespace

void FinishingMove::prepare(SharedRules rules, const Round& last) {
    rules_ = std::move(rules);
    opponent_ = last.opponent;
    winner_ = last.outcome() == Outcome::Win ? Side::Player : Side::Machine;
    gesture_ = winner_ == Side::Player ? last.throws.player : last.throws.machine;
    move_ = Move::KnockOut;
    for (const Move move : {Move::Flatten, Move::Wrap, Move::Cut})
        if ((*rules_)[gesture_].id == finish_ids[static_cast<int>(move)]) move_ = move;
    state_ = State::Prepared;
}

bool FinishingMove::start() {
    if (state_ != State::Prepared) return false;
    state_ = State::Playing;
    seconds_ = 0;
    return true;
}

std::string_view FinishingMove::move_id() const {
    return finish_ids[static_cast<int>(move_)];
}

void FinishingMove::step() {
    if (!playing()) return;
    const float before = std::exchange(seconds_, seconds_ + step_seconds);
    const auto reached = [&](float at) { return before < at && seconds_ >= at; };
    if (reached(finish_blow_at)) {
        context_.audio.play(
            std::array{Sound::BigHit, Sound::Card, Sound::Crit, Sound::BigHit}[static_cast<int>(move_)]);
        context_.haptics.rumble(1, 0.35F);
        burst_sparks(scene_.entities(), context_.cosmetic, finish_target.centre(), color_of(winner_), 60);
    }
    if (reached(finish_reaction_at) && winner_ == Side::Player) context_.audio.play(Sound::Deny);
    if (reached(finish_ends_at)) stop();
}

void FinishingMove::draw(Canvas& canvas) const {
    canvas.veil(theme::ground.faded(0.6F));
    canvas.glow(Rect::around(finish_target.centre(), 620), color_of(winner_).faded(0.45F));
    const bool still = canvas.look().reduced_motion;
    if (still || seconds_ >= finish_reaction_at) {
        draw_reaction(canvas);
    } else {
        const bool shakes = context_.settings.shake_and_flash && seconds_ >= finish_blow_at;
        const float shake = shakes ? 1 - between(finish_blow_at, finish_blow_at + 0.35F) : 0;
        const Layer layer(canvas, {.offset = direction(seconds_ * 90) * (16 * shake)});
        switch (move_) {
            case Move::Flatten: draw_flatten(canvas); break;
            case Move::Wrap: draw_wrap(canvas); break;
            case Move::Cut: draw_cut(canvas); break;
            case Move::KnockOut: draw_knock_out(canvas); break;
        }
    }
    constexpr Vec2 headline{stage.w / 2, 186};
    const float shown = still ? 1 : between(finish_blow_at, finish_blow_at + 0.15F);
    const Layer layer(canvas, {.opacity = shown, .scale = 2 - shown, .pivot = headline});
    canvas.text(context_.text.in("showdown.finish", move_id()), headline,
                cramped(neon(theme::banner + 16, winner_ == Side::Player ? theme::gold : theme::machine)));
}

void FinishingMove::draw_loser(Canvas& canvas, const Transform& transform) const {
    const Layer layer(canvas, transform);
    if (winner_ == Side::Player)
        draw_face(canvas, opponent_, seconds_ < finish_blow_at ? Mood::Thinking : Mood::Rattled,
                  finish_target);
    else
        draw_hand(canvas, Side::Player, Throw::Rock, Rect::around(finish_target.centre(), 440, 330));
}

// Uses the size of the hands in play, whose textures are already cached.
void FinishingMove::draw_winner(Canvas& canvas, Vec2 offset) const {
    const Layer layer(canvas, {.offset = offset});
    RuleArt(context_.text, *rules_)
        .draw_hand(canvas, winner_, gesture_, Rect::around(finish_target.centre(), 440, 330));
}

void FinishingMove::draw_flatten(Canvas& canvas) const {
    const float fallen = ease::in(between(0, finish_blow_at));
    const float flat = between(finish_blow_at - 0.04F, finish_blow_at);
    const float height = 1 - 0.8F * flat;
    if (flat == 1) canvas.sprite("duel/cracks", Rect::around(finish_floor, 720, 180), {});
    draw_loser(canvas, {.scale = height, .pivot = finish_floor, .squeeze = (1 + 0.6F * flat) / height});
    const Layer layer(canvas, {.scale = 1.4F, .pivot = finish_target.centre()});
    draw_winner(canvas, {0, -10 - 460 * (1 - fallen)});
}

void FinishingMove::draw_wrap(Canvas& canvas) const {
    const float from = winner_ == Side::Player ? -1 : 1;
    const float covered = ease::out(between(0, finish_blow_at));
    const float posted = ease::in(between(0.95F, finish_reaction_at));
    if (seconds_ < finish_blow_at) {
        draw_loser(canvas, {});
        const Layer layer(canvas, {.offset = {from * 800 * (1 - covered), 0}});
        canvas.sprite("duel/sheet", finish_target.grown(40), {});
    } else {
        const float struggle = 8 * std::sin(seconds_ * 40);
        const Layer layer(canvas, {.offset = {struggle - from * 900 * posted, -300 * posted}});
        canvas.sprite("duel/parcel", finish_target.grown(40), {});
    }
    draw_winner(canvas, {from * (350 + 800 * (1 - covered) - 200 * posted), 0});
}

// The loser hangs on a string, until the scissors reach it.
void FinishingMove::draw_cut(Canvas& canvas) const {
    const float from = winner_ == Side::Player ? -1 : 1;
    const float closed = ease::in(between(0, finish_blow_at));
    const float dropped = between(finish_blow_at + 0.2F, finish_reaction_at - 0.1F);
    const Vec2 cut{stage.w / 2, finish_target.y - 10};
    const Vec2 fall{0, 50 + 520 * dropped * dropped};
    const float recoil = 170 * ease::out(between(finish_blow_at, finish_blow_at + 0.2F));
    canvas.line({cut.x, 120}, cut - Vec2{0, recoil}, 5, theme::ink);
    canvas.line(cut + fall - Vec2{0, 50}, finish_target.centre() + fall, 5, theme::ink);
    draw_loser(canvas, {.offset = fall});
    draw_winner(canvas, {from * (170 + 640 * (1 - closed)), -130});
    const float gleam = seconds_ < finish_blow_at ? 0 : 1 - between(finish_blow_at, finish_blow_at + 0.4F);
    canvas.line(cut - Vec2{520, -50}, cut + Vec2{520, -50}, 8, theme::white.faded(gleam));
}

void FinishingMove::draw_knock_out(Canvas& canvas) const {
    const float from = winner_ == Side::Player ? -1 : 1;
    const float flown = ease::out(between(finish_blow_at, finish_reaction_at));
    draw_loser(canvas, {.offset = {-from * 560 * flown, -260 * flown},
                        .opacity = 1 - flown,
                        .scale = 1 - 0.8F * flown,
                        .pivot = finish_target.centre()});
    draw_winner(canvas, {from * (220 + 640 * (1 - ease::in(between(0, finish_blow_at)))), 0});
}

void FinishingMove::draw_reaction(Canvas& canvas) const {
    const bool beaten = winner_ == Side::Player;
    const float risen = ease::overshoot(between(finish_reaction_at, finish_reaction_at + 0.25F));
    const float stamp = std::abs(std::sin(seconds_ * (beaten ? 16.0F : 7.0F)));
    {
        const Layer layer(
            canvas, {.offset = {beaten ? 7 * std::sin(seconds_ * 55) : 0, 300 * (1 - risen) - 26 * stamp}});
        draw_face(canvas, opponent_, beaten ? Mood::Rattled : Mood::Smug, finish_target);
        if (beaten)
            canvas.sprite("duel/fury", Rect::around(finish_target.centre() - Vec2{0, 30}, 520, 320), {});
    }
    if (!beaten) return;
    const std::string words = context_.text(std::string("showdown.sulk.").append(move_id()),
                                            {{"name", opponent_name(context_.text, opponent_)}});
    draw_fitted(canvas, words, finish_floor + Vec2{0, 48}, 1000,
                heavy(theme::large, theme::ink, Align::Centre));
}

}  // namespace sg
