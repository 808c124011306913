#include "scenes/duel/setup_scene.hpp"

#include "core/opponents/ladder.hpp"
#include "scenes/duel/difficulty_labels.hpp"
#include "scenes/hands/duel_art.hpp"
#include "scenes/hands/rule_art.hpp"
#include "scenes/widgets/cycle.hpp"

namespace sg {
namespace {

constexpr Rect fight_button{992, 572, 240, 64};
constexpr Rect rules_button{776, fight_button.y, 200, fight_button.h};
constexpr Rect rival_card{theme::margin, 90, 680, 188};
constexpr int top_rung = static_cast<int>(ladder_ids.size());
constexpr float rung_face_size = 92;

// Rung 0 is Dicey's place, on the floor beside the ladder.
std::string_view rival_on(int rung) {
    return rung == 0 ? "random" : ladder_ids[rung - 1];
}

// Returns the pillar that a rival stands on. The pillars rise on a curve, which leaves room for the card.
Rect rung_pillar(int rung) {
    const float height = 40 + 1.5F * real(rung) + 2.4F * real(rung * rung);
    return {theme::margin + 99 * real(rung), 524 - height, 95, height};
}

Rect rung_face(int rung) {
    const Rect pillar = rung_pillar(rung);
    return Rect::around({pillar.centre().x, pillar.y - rung_face_size / 2 - 2}, rung_face_size);
}

Rect rung_area(int rung) {
    const Rect pillar = rung_pillar(rung);
    return {pillar.x, pillar.y - rung_face_size, pillar.w, pillar.h + rung_face_size};
}

// The first chip is the ladder's format. A gap sets it apart from the formats of free play.
Rect format_chip(float index) {
    return {theme::margin + index * 140 + 16 * std::clamp(index, 0.0F, 1.0F), fight_button.y, 136,
            fight_button.h};
}

// Returns the style of a row's chosen item, which glows only while the row has the focus.
PanelStyle chosen_panel(bool focused) {
    return focused ? focus_panel : PanelStyle{theme::raised, theme::muted};
}

// Offers the ladder, unless the player has played or asked for another format, or asked for a locked rival.
Format opening_format(const Match& match, const Records& records) {
    const bool untouched = match.format == Match{}.format && match.rounds == 0;
    return untouched && records.can_challenge(match.opponent) ? ladder_format : match.format;
}

}  // namespace

SetupScene::SetupScene(const Context& ctx, LiveDuel& duel, const Records& records)
    : Screen(ctx),
      duel_(duel),
      records_(records),
      format_(opening_format(match(), records)),
      format_shown_(real(position_in(all_formats, format_))) {
    choose_format(format_);
}

std::vector<Hint> SetupScene::hints() const {
    return {{Action::Confirm, "setup.fight"},
            on_formats_ ? Hint{Action::Up, "setup.opponent"} : Hint{Action::Down, "setup.format"},
            {Action::NextTab, "hint.rules"},
            {Action::Back, "hint.back"}};
}

void SetupScene::handle(const Input& input) {
    if (const int by = input.along(Action::Left, Action::Right); by != 0) {
        if (on_formats_)
            choose_format(cycled(all_formats, format_, by));
        else
            step_rival(by);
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

bool SetupScene::offers(std::string_view opponent) const {
    return format_ != ladder_format || records_.can_challenge(opponent);
}

// Stores the choice in LiveDuel, so that this screen and the overlay always agree.
void SetupScene::choose(std::string_view opponent) {
    duel_.switch_opponent(opponent);
    tweens().move("entrance", entrance_, {.from = 0, .to = 1, .seconds = 0.25F});
}

void SetupScene::choose_format(Format format) {
    format_ = format;
    if (!offers(match().opponent)) choose(records_.next_rung());
}

void SetupScene::step_rival(int by) {
    constexpr int places = top_rung + 1;
    int rung = (rung_of(match().opponent) + by + places) % places;
    while (!offers(rival_on(rung))) rung = (rung + by + places) % places;
    choose(rival_on(rung));
}

void SetupScene::click(Vec2 pointer) {
    if (fight_button.contains(pointer)) start();
    if (const std::optional<int> rung = pointed_item(pointer, top_rung + 1, rung_area);
        rung && offers(rival_on(*rung))) {
        choose(rival_on(*rung));
        on_formats_ = false;
        context.audio.play(Sound::Move);
    }
    for (const Format format : all_formats) {
        if (!format_chip(real(position_in(all_formats, format))).contains(pointer)) continue;
        choose_format(format);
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
    format_shown_.step_toward(real(position_in(all_formats, format_)));
}

void SetupScene::draw(Canvas& canvas) const {
    draw_heading(canvas, context.text(format_ == ladder_format ? "setup.heading" : "ladder.free_play"));
    for (int rung = format_ == ladder_format ? 1 : 0; rung <= top_rung; ++rung) draw_rung(canvas, rung);
    draw_rival_card(canvas);
    draw_formats(canvas);
    canvas.text(context.text("rules.heading"), {rules_button.x + 4, rules_button.y - 20}, caption());
    canvas.panel(rules_button, {});
    draw_icon(canvas, "wheel", {rules_button.x + 28, rules_button.centre().y}, 28, theme::player);
    draw_fitted(canvas, RuleArt(context.text, *duel_.rules()).name(),
                {rules_button.x + 50, rules_button.centre().y}, rules_button.w - 58, heavy(theme::body));
    draw_fitted(canvas, opening_terms(context.text, duel_, format_),
                {fight_button.x + 4, fight_button.y - 20}, fight_button.w + 32, caption());
    canvas.panel(fight_button, {theme::gold, theme::gold, theme::radius, theme::gold.faded(0.4F)});
    draw_with_icon(canvas, "duel", context.text("setup.fight"), fight_button.centre(),
                   heavy(theme::large, theme::ground, Align::Centre));
}

void SetupScene::draw_rung(Canvas& canvas, int rung) const {
    const std::string_view id = rival_on(rung);
    const bool chosen = id == match().opponent;
    const bool beaten = records_.has_beaten(id);
    const bool open = offers(id);
    const Rect pillar = rung_pillar(rung);
    const Color color = beaten ? theme::gold : theme::ink;
    const PanelStyle resting{theme::panel.faded(0.85F), beaten ? theme::gold : theme::edge};
    canvas.panel(pillar, chosen ? chosen_panel(!on_formats_) : resting);
    const Vec2 label{pillar.centre().x, pillar.y + 22};
    const TextStyle style = cramped(heavy(theme::body, open ? color : theme::unchosen, Align::Centre));
    if (rung == 0)
        draw_icon(canvas, beaten ? "crown" : "dice", label, 26, color);
    else if (beaten || !open)
        draw_with_icon(canvas, beaten ? "crown" : "lock", std::to_string(rung), label, style);
    else
        canvas.text(std::to_string(rung), label, style);

    if (chosen) canvas.glow(rung_face(rung).grown(24), theme::player.faded(0.5F));
    const Layer layer(canvas, {.offset = {0, chosen ? -8 * entrance_ : 0}});
    draw_face(canvas, id, beaten ? Mood::Rattled : Mood::Locked, rung_face(rung),
              open ? theme::white : theme::edge);
}

void SetupScene::draw_rival_card(Canvas& canvas) const {
    const std::string& id = match().opponent;
    const bool beaten = records_.has_beaten(id);
    canvas.panel(rival_card, dialog_panel(beaten ? theme::gold : theme::machine));
    const Layer layer(canvas, {.offset = {16 * (entrance_ - 1), 0}, .opacity = 0.4F + 0.6F * entrance_});
    draw_face(canvas, id, beaten ? Mood::Rattled : Mood::Smug,
              Rect::around({rival_card.x + 104, rival_card.centre().y}, 176));
    const float left = rival_card.x + 208;
    const float width = rival_card.right() - 20 - left;
    canvas.text(opponent_name(context.text, id), {left, rival_card.y + 38},
                cramped(neon(theme::heading, theme::machine, Align::Left)));
    if (rung_of(id) > 0)
        draw_with_icon(canvas, beaten ? "crown" : "duel",
                       context.text(beaten ? "setup.beaten" : "setup.rung", {{"number", rung_of(id)}}),
                       {left + width, rival_card.y + 38},
                       cramped(heavy(theme::small, beaten ? theme::gold : theme::muted, Align::Right)));
    draw_paragraph(canvas, context.text.in("opponent.about", id), {left, rival_card.y + 66, width, 58},
                   caption(theme::ink));
    draw_paragraph(canvas, context.text.in(beaten ? "opponent.lesson" : "opponent.greeting", id),
                   {left, rival_card.y + 126, width, 58}, caption(beaten ? theme::gold : theme::muted));
}

void SetupScene::draw_formats(Canvas& canvas) const {
    const bool climbing = format_ == ladder_format;
    const auto crowns =
        std::ranges::count_if(ladder_ids, [&](std::string_view id) { return records_.has_beaten(id); });
    draw_with_icon(canvas, "crown",
                   context.text("ladder.crowns", {{"won", static_cast<int>(crowns)}, {"count", top_rung}}),
                   {format_chip(0).x + 4, fight_button.y - 20},
                   caption(climbing ? theme::gold : theme::muted));
    canvas.text(context.text("ladder.free_formats"), {format_chip(1).x + 4, fight_button.y - 20},
                caption(climbing ? theme::muted : theme::ink));
    for (std::size_t index = 0; index < all_formats.size(); ++index)
        canvas.panel(format_chip(real(index)), {});
    canvas.panel(format_chip(format_shown_.value()), chosen_panel(on_formats_));
    for (std::size_t index = 0; index < all_formats.size(); ++index)
        canvas.text(context.text.in("format", id_of(all_formats[index])), format_chip(real(index)).centre(),
                    cramped(heavy(theme::small, all_formats[index] == format_ ? theme::player : theme::muted,
                                  Align::Centre)));
}

}  // namespace sg
