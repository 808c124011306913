#include "scenes/menus/rules_scene.hpp"

#include "scenes/hands/wheel.hpp"
#include "scenes/widgets/cycle.hpp"

namespace sg {
namespace {

constexpr int sets_on_screen = 6;
constexpr Wheel rules_wheel{{586, 362}, 184};

Rect set_row(int row) {
    return {theme::margin, 108 + 76 * real(row), 280, 68};
}

}  // namespace

RulesScene::RulesScene(const Context& ctx, RuleChoice& choice)
    : Screen(ctx), choice_(&choice), sets_(choice.all()), focus_(position_in(sets_, choice.current())) {}

std::vector<Hint> RulesScene::hints() const {
    std::vector<Hint> hints{{Action::Right, "hint.gesture"}, {Action::Back, "hint.back"}};
    if (choice_ != nullptr) hints.insert(hints.begin(), {Action::Confirm, "hint.select"});
    return hints;
}

int RulesScene::first_shown() const {
    return focus_ - focus_ % sets_on_screen;
}

void RulesScene::handle(const Input& input) {
    const std::pair before{focus_, gesture_};
    const int count = static_cast<int>(sets_.size());
    focus_ = (focus_ + input.along(Action::Up, Action::Down) +
              input.along(Action::ScrollUp, Action::ScrollDown) + count) %
             count;
    bool pointed_at = false;
    for (int index = first_shown(); index < std::min(count, first_shown() + sets_on_screen); ++index) {
        if (!set_row(index % sets_on_screen).contains(input.pointer)) continue;
        focus_ = index;
        pointed_at = true;
    }
    const int size = rules().size();
    gesture_ = rules_wheel.at(rules(), input.pointer)
                   .value_or(throw_at((index_of(gesture_) + input.along(Action::Left, Action::Right) + size) %
                                      size));
    if (before != std::pair{focus_, gesture_}) context.audio.play(Sound::Move);

    const bool chosen = input.action == Action::Confirm || (pointed_at && input.action == Action::Click);
    if (chosen && choice_ != nullptr) choice_->choose(sets_[focus_]);
    if (chosen || input.action == Action::Back) context.go_back();
}

void RulesScene::draw(Canvas& canvas) const {
    draw_heading(canvas, context.text("rules.heading"));
    draw_list(canvas);
    canvas.panel(Rect::around(rules_wheel.centre, 484), {theme::panel, theme::edge, 242});
    rules_wheel.draw(canvas, context.text, rules(), gesture_);
    draw_sentences(canvas);
    if (!rules().balanced())
        draw_with_icon(canvas, "warning", context.text("rules.unbalanced"), {rules_wheel.centre.x, 644},
                       caption(theme::draw, Align::Centre));
}

void RulesScene::draw_list(Canvas& canvas) const {
    const int count = static_cast<int>(sets_.size());
    for (int index = first_shown(); index < std::min(count, first_shown() + sets_on_screen); ++index) {
        const Rect row = set_row(index % sets_on_screen);
        canvas.panel(row, index == focus_ ? focus_panel : PanelStyle{});
        draw_fitted(canvas, RuleArt(context.text, *sets_[index]).name(), {row.x + 16, row.y + 22}, row.w - 60,
                    heavy(theme::body));
        canvas.text(context.text("rules.gestures", {{"count", sets_[index]->size()}}),
                    {row.x + 16, row.y + 49}, caption());
        if (choice_ != nullptr && sets_[index] == choice_->current())
            draw_icon(canvas, "win", {row.right() - 26, row.centre().y}, 26, theme::gold);
    }
    const std::string place = count > sets_on_screen
                                  ? std::to_string(focus_ + 1) + " / " + std::to_string(count)
                                  : context.text("rules.your_own");
    if (choice_ != nullptr) draw_paragraph(canvas, place, {theme::margin, 566, 280, 84}, caption());
}

void RulesScene::draw_sentences(Canvas& canvas) const {
    const RuleArt art(context.text, rules());
    const float pitch = std::min(44.0F, 500 / real(rules().size() - 1));
    float y = rules_wheel.centre.y + 24 - pitch * real(rules().size() - 2) / 2;
    canvas.panel({844, y - 92, 388, pitch * real(rules().size() - 2) + 120}, {});
    draw_fitted(canvas, art.name(gesture_), {860, y - 52}, 356,
                neon(theme::heading, theme::gold, Align::Left));
    for (const Outcome outcome : {Outcome::Win, Outcome::Loss}) {
        for (const Throw other : rules().throws()) {
            const Exchange throws = rules().exchange(gesture_, other);
            if (throws.outcome() != outcome) continue;
            draw_icon(canvas, id_of(outcome), {870, y}, 22,
                      outcome == Outcome::Win ? theme::player : theme::machine);
            draw_fitted(canvas, art.sentence(throws), {890, y}, 334, plain());
            y += pitch;
        }
    }
}

}  // namespace sg
