#include "scenes/duel/setup_scene.hpp"

#include "core/opponents/roster.hpp"
#include "scenes/duel/difficulty_labels.hpp"
#include "scenes/hands/duel_art.hpp"
#include "scenes/hands/rule_art.hpp"
#include "scenes/widgets/cycle.hpp"

namespace sg {
namespace {

constexpr Rect fight_button{992, 556, 240, 72};
constexpr Rect rules_button{760, fight_button.y, 216, fight_button.h};
// Returns the area of an opponent's card. Each card is taller than the one before.
Rect opponent_card(float index) {
    const float pitch = (stage.w - 2 * theme::margin + theme::gap) / real(opponent_ids().size());
    const float top = 116 - 22 * index;
    return {theme::margin + index * pitch, top, pitch - theme::gap, 508 - top};
}

Rect format_chip(float index) {
    return {theme::margin + index * 174, fight_button.y, 166, fight_button.h};
}

// Returns the style of a row's chosen item, which glows only while the row has the focus.
PanelStyle chosen_panel(bool focused) {
    return focused ? focus_panel : PanelStyle{theme::raised, theme::muted};
}

}  // namespace

SetupScene::SetupScene(const Context& ctx, LiveDuel& duel, const Records& records)
    : Screen(ctx),
      duel_(duel),
      records_(records),
      format_(match().format),
      opponent_shown_(real(position_in(opponent_ids(), match().opponent))),
      format_shown_(real(position_in(all_formats, format_))) {}

std::vector<Hint> SetupScene::hints() const {
    return {{Action::Confirm, "setup.fight"},
            on_formats_ ? Hint{Action::Up, "setup.opponent"} : Hint{Action::Down, "setup.format"},
            {Action::NextTab, "hint.rules"},
            {Action::Back, "hint.back"}};
}

void SetupScene::handle(const Input& input) {
    if (const int by = input.along(Action::Left, Action::Right); by != 0) {
        if (on_formats_)
            format_ = cycled(all_formats, format_, by);
        else
            choose(cycled(opponent_ids(), match().opponent, by));
        context.audio.play(Sound::Move);
    } else if (const int down = input.along(Action::Up, Action::Down); down != 0) {
        if (std::exchange(on_formats_, down > 0) != (down > 0)) context.audio.play(Sound::Move);
    } else if (input.action == Action::Confirm) {
        start();
    } else if (input.action == Action::NextTab ||
               (input.action == Action::Click && rules_button.contains(input.pointer))) {
        context.open(route::Rules{});
    } else if (input.action == Action::Back) {
        context.go_back();
    } else if (input.action == Action::Click) {
        click(input.pointer);
    }
}

// Stores the choice in LiveDuel, so that this screen and the overlay always agree.
void SetupScene::choose(std::string_view opponent) {
    duel_.switch_opponent(opponent);
}

void SetupScene::click(Vec2 pointer) {
    if (fight_button.contains(pointer)) start();
    for (const std::string& opponent : opponent_ids()) {
        if (!opponent_card(real(position_in(opponent_ids(), opponent))).contains(pointer)) continue;
        choose(opponent);
        on_formats_ = false;
        context.audio.play(Sound::Move);
    }
    for (const Format format : all_formats) {
        if (!format_chip(real(position_in(all_formats, format))).contains(pointer)) continue;
        format_ = format;
        on_formats_ = true;
        context.audio.play(Sound::Move);
    }
}

void SetupScene::start() {
    context.audio.play(Sound::Confirm);
    duel_.start_match(format_);
    context.navigator.go(route::Duel{});
}

void SetupScene::animate() {
    opponent_shown_.step_toward(real(position_in(opponent_ids(), match().opponent)));
    format_shown_.step_toward(real(position_in(all_formats, format_)));
}

void SetupScene::draw(Canvas& canvas) const {
    draw_heading(canvas, context.text("setup.heading"));
    draw_opponents(canvas);
    draw_formats(canvas);
    canvas.text(context.text("rules.heading"), {rules_button.x + 4, rules_button.y - 22}, caption());
    canvas.panel(rules_button, {});
    draw_icon(canvas, "wheel", {rules_button.x + 28, rules_button.centre().y}, 28, theme::player);
    draw_fitted(canvas, RuleArt(context.text, *duel_.rules()).name(),
                {rules_button.x + 50, rules_button.centre().y}, rules_button.w - 58, heavy(theme::body));
    draw_fitted(canvas, opening_terms(context.text, duel_, format_),
                {fight_button.x + 4, fight_button.y - 22}, fight_button.w + 32, caption());
    canvas.panel(fight_button, {theme::gold, theme::gold, theme::radius, theme::gold.faded(0.4F)});
    draw_with_icon(canvas, "duel", context.text("setup.fight"), fight_button.centre(),
                   heavy(theme::large, theme::ground, Align::Centre));
}

void SetupScene::draw_opponents(Canvas& canvas) const {
    const std::vector<std::string>& opponents = opponent_ids();
    for (std::size_t index = 0; index < opponents.size(); ++index)
        canvas.panel(opponent_card(real(index)), {});
    canvas.panel(opponent_card(opponent_shown_.value()), chosen_panel(!on_formats_));
    for (std::size_t index = 0; index < opponents.size(); ++index) {
        const std::string& id = opponents[index];
        const Rect card = opponent_card(real(index));
        const float middle = card.centre().x;
        const bool chosen = id == match().opponent;
        const float lift = 10 * std::max(0.0F, 1 - std::abs(opponent_shown_.value() - real(index)));
        const bool beaten = records_.has_beaten(id);
        const Mood mood = beaten ? Mood::Rattled : Mood::Smug;
        const float size = 168 + 8 * real(index);
        draw_face(canvas, id, chosen ? mood : Mood::Locked,
                  Rect::around({middle, (card.y + 332) / 2 - lift}, size),
                  chosen ? theme::white : theme::unchosen);
        canvas.text(opponent_name(context.text, id), {middle, 344},
                    heavy(theme::large, chosen ? theme::machine : theme::ink, Align::Centre));
        draw_paragraph(canvas, context.text.in("opponent.about", id), {card.x + 12, 366, card.w - 24, 88},
                       cramped(caption(chosen ? theme::ink : theme::muted, Align::Centre)));
        draw_with_icon(
            canvas, beaten ? "crown" : "duel",
            context.text(beaten ? "setup.beaten" : "setup.rung", {{"number", static_cast<int>(index) + 1}}),
            {middle, 480}, heavy(theme::small, beaten ? theme::gold : theme::muted, Align::Centre));
    }
}

void SetupScene::draw_formats(Canvas& canvas) const {
    canvas.text(context.text("setup.format"), {theme::margin + 4, fight_button.y - 22}, caption());
    draw_with_icon(canvas, "crown", context.text("setup.ladder"),
                   {format_chip(real(position_in(all_formats, ladder_format))).x + 4, fight_button.y - 22},
                   caption(format_ == ladder_format ? theme::gold : theme::muted));
    for (std::size_t index = 0; index < all_formats.size(); ++index)
        canvas.panel(format_chip(real(index)), {});
    canvas.panel(format_chip(format_shown_.value()), chosen_panel(on_formats_));
    for (std::size_t index = 0; index < all_formats.size(); ++index)
        canvas.text(
            context.text.in("format", id_of(all_formats[index])), format_chip(real(index)).centre(),
            heavy(theme::body, all_formats[index] == format_ ? theme::player : theme::muted, Align::Centre));
}

}  // namespace sg
