#include "scenes/duel/seal_scene.hpp"

#include "scenes/duel/seal_block.hpp"
#include "scenes/hands/rule_art.hpp"
#include "session/seal.hpp"

namespace sg {
namespace {

constexpr Rect next_seal_panel{88, 108, 1104, 124};
constexpr Rect last_seal_panel{88, 252, 1104, 380};

// Draws a label, with a line of digits under it.
void draw_seal_row(Canvas& canvas, const std::string& label, std::string_view digits, float y, Color color) {
    draw_fitted(canvas, label, {stage.w / 2, y}, 940, caption(theme::muted, Align::Centre));
    draw_hash(canvas, digits, {stage.w / 2, y + 34}, static_cast<int>(digits.size()), color);
}

}  // namespace

SealScene::SealScene(const Context& ctx, const LiveDuel& duel)
    : Screen(ctx), duel_(duel), rules_(duel.rules()) {
    if (duel.match_rounds().empty()) return;
    last_ = duel.match_rounds().back();
    tried_ = duel.match_rounds().back().throws.machine;
}

std::vector<Hint> SealScene::hints() const {
    if (!last_) return {{Action::Back, "hint.back"}};
    return {{Action::Right, "seal.try"}, {Action::Confirm, "seal.copy"}, {Action::Back, "hint.back"}};
}

std::string SealScene::text_to_copy() const {
    return last_ ? "printf " + last_->seal.salt + ":" + (*rules_)[tried_].id + " | sha256sum" : "";
}

void SealScene::handle(const Input& input) {
    if (input.action == Action::Back || input.action == Action::NextTab) {
        context.go_back();
        return;
    }
    if (!last_) return;
    if (const int by = input.along(Action::Left, Action::Right); by != 0) {
        tried_ = throw_at((index_of(tried_) + by + rules_->size()) % rules_->size());
        context.audio.play(Sound::Move);
    } else if (input.action == Action::Confirm) {
        context.use_clipboard(Action::Copy);
    }
}

void SealScene::draw(Canvas& canvas) const {
    draw_heading(canvas, context.text("seal.heading"));
    draw_paragraph(canvas, context.text("seal.purpose"), {320, 18, 872, 80}, plain());
    canvas.panel(next_seal_panel, {.border = theme::gold});
    draw_seal_emblem(canvas, {next_seal_panel.x + 40, next_seal_panel.y + 40}, 0);
    draw_seal_row(canvas, context.text("seal.next", {{"number", duel_.match().rounds + 1}}),
                  duel_.locked_hash(), next_seal_panel.y + 44, theme::gold);
    canvas.panel(last_seal_panel, {});
    if (last_)
        draw_check(canvas, *last_);
    else
        draw_paragraph(canvas, context.text("seal.none"), last_seal_panel.grown(-theme::padding),
                       plain(theme::muted, Align::Centre));
}

void SealScene::draw_check(Canvas& canvas, const Round& round) const {
    const RuleArt art(context.text, *rules_);
    const std::string name = art.name(tried_);
    const std::string hash = seal_hash(round.seal.salt, (*rules_)[tried_].id);
    const bool same = hash == round.seal.hash;
    const Color color = same ? theme::health : theme::harm;
    const float top = last_seal_panel.y;
    draw_seal_emblem(canvas, {last_seal_panel.x + 40, top + 40}, 1);
    draw_seal_row(canvas, context.text("seal.salt"), round.seal.salt, top + 40, theme::ink);
    draw_seal_row(canvas, context.text("seal.opened", {{"number", round.number}}), round.seal.hash, top + 124,
                  theme::ink);
    draw_seal_row(canvas, context.text("seal.tried", {{"throw", name}}), hash, top + 208, color);
    art.draw_gesture(canvas, tried_, {last_seal_panel.x + 110, top + 318}, 72, theme::machine);
    draw_icon(canvas, same ? "win" : "loss", {last_seal_panel.x + 190, top + 318}, 40, color);
    draw_fitted(canvas, context.text(same ? "seal.same" : "seal.different", {{"throw", name}}),
                {last_seal_panel.x + 228, top + 318}, 840, heavy(theme::large, color));
}

}  // namespace sg
