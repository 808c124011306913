#include "scenes/vault/hunt/hunt_result_scene.hpp"

#include <algorithm>

#include "scenes/hands/duel_art.hpp"
#include "scenes/vault/hunt/hunt_panels.hpp"
#include "scenes/vault/hunt/hunt_words.hpp"
#include "scenes/widgets/particles.hpp"

namespace sg {

HuntResultScene::HuntResultScene(const Context& ctx, HuntView view)
    : MenuScreen(ctx, {652, 460, 380, 56}), view_(std::move(view)) {
    menu.set_items({go_item(context, "hunt.again", "rematch", route::SetSafe{}),
                    go_item(context, "hunt.leave", "vault", route::VaultSetup{})});
    guard_choice();
    const bool won = view_.score().won();
    context.audio.play(won ? Sound::MatchWon : Sound::MatchLost);
    if (won) fire_confetti(entities(), context.cosmetic);
    tweens().move("deal", dealt_, {.seconds = 0.8F, .curve = ease::linear});
}

void HuntResultScene::draw(Canvas& canvas) const {
    const Catalogue& text = context.text;
    const HuntScore score = view_.score();
    const Color color = score.won() ? theme::gold : theme::machine;
    canvas.panel({208, 88, 864, 528}, dialog_panel(color));
    draw_face(canvas, oracle_id, score.won() ? Mood::Rattled : Mood::Smug, {240, 108, 200, 200});
    draw_fitted(canvas, text(score.won() ? "hunt.won" : "hunt.lost"), {464, 160}, 576,
                neon(theme::banner, color, Align::Left));
    canvas.text(text("hunt.score", {{"held", score.held}, {"cracked", score.cracked}}), {464, 220},
                heavy(theme::large));
    const std::string said =
        view_.remark ? remark_text(text, *view_.remark) : bet_text(text, view_.hunches, {});
    draw_paragraph(canvas, said, {464, 244, 568, 64}, plain(theme::muted));
    draw_secrets(canvas);
    draw_catch_rate(canvas, text, view_.totals, {248, 467, 380, 106});
    menu.draw(canvas);
}

void HuntResultScene::draw_secrets(Canvas& canvas) const {
    constexpr float pitch = 99;
    const float count = real(view_.match.size());
    float index = 0;
    for (const HuntRound& round : view_.match) {
        const Rect card = Rect::around({stage.w / 2 + pitch * (index - (count - 1) / 2), 380}, 90, 104);
        const Color color = round.caught() ? theme::machine : theme::player;
        const Layer layer(canvas, {.opacity = std::clamp(dealt_ * count - index, 0.0F, 1.0F)});
        canvas.panel(card, {.border = color});
        canvas.text(std::to_string(round.secret), card.centre() - Vec2{0, 20},
                    heavy(theme::large, theme::ink, Align::Centre));
        draw_icon(canvas, round.caught() ? "unlock" : "lock", card.centre() + Vec2{0, 24}, 32, color);
        index += 1;
    }
}

}  // namespace sg
