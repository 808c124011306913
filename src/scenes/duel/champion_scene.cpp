#include "scenes/duel/champion_scene.hpp"

#include <algorithm>
#include <cmath>

#include "scenes/hands/duel_art.hpp"
#include "scenes/widgets/particles.hpp"

namespace sg {
namespace {

constexpr float crowning_seconds = 2;
constexpr float bow_seconds = 4;
constexpr int bowing_rivals = static_cast<int>(ladder_ids.size());
constexpr Rect champions_crown = Rect::around({stage.w / 2, 214}, 250, 188);
constexpr Rect champions_fist = Rect::around({stage.w / 2, 446}, 400, 300);
constexpr Rect farewell_box{160, 566, 960, 92};

// The rivals stand on two flights of steps that rise toward the crown. The Oracle has its own place.
Rect bowing_place(int index) {
    if (index == bowing_rivals - 1)
        return Rect::around({farewell_box.x - 60, farewell_box.centre().y - 14}, 112);
    const int step = index / 2;
    const float side = index % 2 == 0 ? -1 : 1;
    return Rect::around({stage.w / 2 + side * (566 - 88 * real(step)), 200 + 72 * real(step)}, 128);
}

}  // namespace

ChampionScene::ChampionScene(const Context& ctx) : Screen(ctx) {
    tweens().after("crowned", crowning_seconds, [this] {
        seconds_ = std::max(seconds_, crowning_seconds);
        context.audio.play(Sound::MatchWon);
        context.haptics.rumble(1, 0.5F);
        burst_sparks(entities(), context.cosmetic, champions_crown.centre(), theme::gold, 64);
        fire_confetti(entities(), context.cosmetic);
    });
}

// A player who is still throwing must not close the ending unseen, so presses count only once it has played.
void ChampionScene::handle(const Input& input) {
    if (seconds_ >= crowning_seconds && (input.action == Action::Confirm || input.action == Action::Back))
        context.go_back();
}

void ChampionScene::animate() {
    const int before = speaker();
    seconds_ += step_seconds;
    if (speaker() != before && speaker() % 2 == 0) fire_confetti(entities(), context.cosmetic);
}

float ChampionScene::progress(float from, float seconds) const {
    return std::clamp((seconds_ - from) / seconds, 0.0F, 1.0F);
}

int ChampionScene::speaker() const {
    const int bows = static_cast<int>(std::max(0.0F, seconds_ - crowning_seconds) / bow_seconds);
    return (bows + bowing_rivals - 1) % bowing_rivals;
}

void ChampionScene::draw_rival(Canvas& canvas, int index) const {
    const Rect place = bowing_place(index);
    const bool speaks = index == speaker();
    const float arrived = ease::out(progress(0.1F * real(index), 0.4F));
    const float hop = progress(crowning_seconds, 0.3F) * std::abs(std::sin(seconds_ * 4 + real(index)));
    const Layer layer(canvas, {.offset = {0, 40 * (1 - arrived) - 10 * hop}, .opacity = arrived});
    if (speaks) canvas.glow(place.grown(40), theme::gold.faded(0.7F));
    draw_face(canvas, ladder_ids[index], speaks || seconds_ < crowning_seconds ? Mood::Rattled : Mood::Smug,
              place);
}

void ChampionScene::draw(Canvas& canvas) const {
    const Catalogue& text = context.text;
    const float crowned = progress(crowning_seconds, 0.3F);
    {
        const Layer layer(canvas, {.opacity = 0.25F + 0.75F * crowned});
        canvas.sprite("duel/rays", Rect::around({stage.w / 2, 300}, 840), {});
    }
    for (int index = 0; index < bowing_rivals; ++index) draw_rival(canvas, index);
    {
        const float risen = ease::out(progress(0.3F, 0.8F));
        const Layer layer(canvas, {.offset = {0, 60 * (1 - risen)}, .opacity = risen});
        draw_hand(canvas, Side::Player, Throw::Rock, champions_fist, 90);
    }
    {
        const float lowered = ease::in(progress(1, crowning_seconds - 1));
        const Layer layer(canvas, {.offset = {0, 240 * (lowered - 1)}, .opacity = progress(1, 0.4F)});
        canvas.sprite("duel/crown", champions_crown, {});
    }
    canvas.panel(farewell_box, lit_panel(theme::gold));
    const std::string_view id = ladder_ids[speaker()];
    canvas.text(opponent_name(text, id), {stage.w / 2, farewell_box.y + 26},
                heavy(theme::body, theme::machine, Align::Centre));
    draw_fitted(canvas,
                id == ladder_ids.back() ? text("champion.farewell") : text.in("opponent.after_win", id),
                {stage.w / 2, farewell_box.y + 64}, farewell_box.w - 40, plain(theme::ink, Align::Centre));

    const Layer layer(canvas,
                      {.opacity = crowned, .scale = 1.5F - 0.5F * crowned, .pivot = {stage.w / 2, 60}});
    canvas.text(text("champion.heading"), {stage.w / 2, 62}, cramped(neon(theme::banner + 24, theme::gold)));
}

}  // namespace sg
