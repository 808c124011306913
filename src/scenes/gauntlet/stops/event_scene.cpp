#include "scenes/gauntlet/stops/event_scene.hpp"

#include "scenes/gauntlet/choices.hpp"
#include "scenes/widgets/particles.hpp"

namespace sg::gauntlet {
namespace {

constexpr Rect event_picture{56, 116, 320, 320};
constexpr Rect event_story{400, 116, 832, 320};
constexpr Rect event_choices{48, 452, 1184, 204};

struct PrizeLine {
    std::string_view icon;
    std::string text;
    Color color;
};

std::vector<PrizeLine> lines_of(const RunContext& run, const Prize& prize) {
    const Catalogue& text = run.context.text;
    std::vector<PrizeLine> lines;
    const auto add = [&](std::string_view icon, std::string_view id, int change, Color color) {
        if (change != 0)
            lines.push_back({icon, text.in("prize", id, {{"change", signed_text(change)}}),
                             change > 0 ? color : theme::harm});
    };
    add("coin", "coins", prize.coins, theme::gold);
    add("heart", "health", prize.health, theme::health);
    add("heart", "max_health", prize.max_health, theme::health);
    add("up", "upgrades", prize.upgrades, theme::player);
    if (prize.relic) lines.push_back({"chest", text.in("prize.relic", id_of(*prize.relic)), theme::gold});
    if (prize.card) lines.push_back({"spark", text.in("prize.card", id_of(*prize.card)), theme::player});
    if (prize.affix) {
        const bool curse = run.content.affixes[*prize.affix].nature == Nature::Curse;
        lines.push_back(
            {curse ? "skull" : "spark",
             text(curse ? "prize.curse" : "prize.affix", {{"name", run.words.affix_name(*prize.affix)}}),
             curse ? theme::harm : theme::player});
    }
    return lines;
}

// Returns the affix that the choice gives in every case, if any.
std::optional<int> sure_affix(const EventChoice& choice) {
    return choice.prizes.size() == 1 ? choice.prizes.front().affix : std::nullopt;
}

}  // namespace

EventScene::EventScene(const Context& ctx, LiveGauntlet& game) : RunScreen(ctx, game) {
    lay_out();
    context.audio.play(Sound::Clue);
}

std::vector<Hint> EventScene::hints() const {
    return {{Action::Confirm, "hint.select"}, {Action::NextTab, "hint.build"}, pause_hint()};
}

std::optional<std::string> EventScene::line(const std::string& key) const {
    return context.text.find("event." + event().id + "." + key);
}

void EventScene::lay_out() {
    const EventView& shown = run.view.event;
    const int count = static_cast<int>(event().choices.size());
    areas_ = centred_row(event_choices, count, (event_choices.w + theme::gap) / real(count) - theme::gap);
    if (shown.chosen) {
        areas_ = {Rect::around({stage.w / 2, 628}, 300, 54)};
        received_ = event().choices[*shown.chosen].prizes[shown.outcome];
    }
    focus_ = 0;
    guard_choice();
    tweens().move("arrived", arrived_, {.seconds = 0.4F});
}

void EventScene::act(const Input& input) {
    if (input.action == Action::Back) handle({Action::Pause});
    if (!steer(context, input, areas_, focus_)) return;
    const bool chosen =
        choose(run.view.event.chosen ? Move{Move::Kind::Skip} : Move{Move::Kind::Pick, focus_});
    context.audio.play(chosen ? Sound::Confirm : Sound::Deny);
}

void EventScene::on_saved(const MoveSaved& saved) {
    const Hero before = run.view.hero;
    const bool undecided = !run.view.event.chosen;
    show_next();
    if (!undecided || saved.move.kind != Move::Kind::Pick) return;
    lay_out();
    // Show what really changed: coins stop at none, and health at 1 and at full.
    const Hero& hero = run.view.hero;
    received_.coins = hero.coins - before.coins + event().choices[saved.move.value].price;
    if (received_.max_health == 0) received_.health = hero.health - before.health;
    const std::vector<PrizeLine> lines = lines_of(run, received_);
    const bool gained =
        std::ranges::any_of(lines, [](const PrizeLine& each) { return each.color != theme::harm; });
    context.audio.play(gained ? Sound::LevelUp : Sound::Slip);
    if (gained) burst_sparks(entities(), context.cosmetic, {stage.w / 2, 510}, theme::gold, 32);
}

TouchNeeds EventScene::touch_needs() const {
    return {.close_up = Rect{event_story.x - 16, event_story.y, event_story.w, 540}};
}

void EventScene::draw(Canvas& canvas) const {
    draw_header(canvas, line("title").value_or(context.text("map.stop.event")), tint_of(Stop::Event));
    canvas.panel({event_choices.x, event_picture.y - 8, event_choices.w, event_picture.h + 16}, {});
    const std::string art = "events/" + event().id;
    canvas.sprite(canvas.has_art(art) ? art : "gauntlet/event", event_picture, {});
    const Layer layer(canvas, {.offset = {0, 16 * (1 - arrived_)}, .opacity = arrived_});
    draw_story(canvas);
    if (run.view.event.chosen)
        draw_outcome(canvas);
    else
        for (int index = 0; index < std::ssize(areas_); ++index) draw_choice(canvas, index);
}

void EventScene::draw_story(Canvas& canvas) const {
    const EventView& shown = run.view.event;
    Rect page{event_story.x, event_story.y, event_story.w - 32, event_story.h};
    std::optional<std::string> story = line("text");
    const auto draw_note = [&](std::string_view icon, const std::string& words, const TextStyle& style) {
        const Rect note{page.x, page.bottom() - 92, page.w, 80};
        canvas.panel(note, {theme::ground, style.color.faded(0.6F)});
        draw_icon(canvas, icon, {note.x + 38, note.centre().y}, 40, style.color);
        draw_paragraph(canvas, words, {note.x + 76, note.y, note.w - 92, note.h}, style);
    };
    if (shown.chosen) {
        story = line("result_" + std::to_string(*shown.chosen + 1) + "_" + std::to_string(shown.outcome + 1));
    } else if (const std::optional<std::string> tell = line("tell_" + std::to_string(shown.tell))) {
        draw_note("eye", *tell, plain(theme::gold));
        page.h -= 96;
    } else if (std::ranges::any_of(event().choices,
                                   [](const EventChoice& each) { return sure_affix(each).has_value(); })) {
        if (const std::optional<int> affix = sure_affix(event().choices[focus_]))
            draw_note("info",
                      context.text("explain.titled", {{"name", run.words.affix_name(*affix)},
                                                      {"about", run.words.describe({*affix})}}),
                      caption(theme::ink));
        page.h -= 96;
    }
    draw_paragraph(canvas, story.value_or(""), page, {theme::body + 2});
}

void EventScene::draw_choice(Canvas& canvas, int index) const {
    const EventChoice& choice = event().choices[index];
    const Rect area = areas_[index].moved({0, 4});
    const int purse = run.view.hero.coins;
    const float middle = area.centre().x;
    canvas.panel(area, index == focus_ ? focus_panel : PanelStyle{});
    // A prize that depends on the case would give the case away.
    std::vector<PrizeLine> lines{{"dice", context.text("prize.unknown"), theme::muted}};
    if (choice.prizes.size() == 1) lines = lines_of(run, choice.prizes.front());
    float y = area.bottom() - 28;
    if (choice.price > 0) draw_price(canvas, choice.price, purse, {middle, std::exchange(y, y - 38)});
    const Layer layer(canvas, {.opacity = choice.price <= purse ? 1 : 0.4F});
    std::ranges::reverse(lines);
    for (const PrizeLine& each : lines)
        draw_with_icon(canvas, each.icon, each.text, {middle, std::exchange(y, y - 28)},
                       cramped(caption(each.color, Align::Centre)));
    const std::string label = line("choice_" + std::to_string(index + 1))
                                  .value_or(context.text("prize.choice", {{"number", index + 1}}));
    draw_paragraph(canvas, label, {area.x + 16, area.y + 8, area.w - 32, y - area.y},
                   heavy(theme::body + 2, theme::ink, Align::Centre));
}

void EventScene::draw_outcome(Canvas& canvas) const {
    std::vector<PrizeLine> lines = lines_of(run, received_);
    if (lines.empty()) lines = {{"minus", context.text("prize.nothing"), theme::muted}};
    const TextStyle style =
        cramped(heavy(lines.size() > 2 ? theme::small : theme::large, theme::ink, Align::Centre));
    const int count = static_cast<int>(lines.size());
    const std::vector<Rect> plates =
        centred_row({0, 468, stage.w, 80}, count, std::min(520.0F, 1136 / real(count)));
    for (int index = 0; index < count; ++index) {
        TextStyle colored = style;
        colored.color = lines[index].color;
        canvas.panel(plates[index], {theme::ground, colored.color, 40, colored.color.faded(0.25F)});
        draw_with_icon(canvas, lines[index].icon, lines[index].text, plates[index].centre(), colored);
    }
    if (received_.affix)
        draw_fitted(canvas, run.words.describe({*received_.affix}), {stage.w / 2, 574}, event_choices.w,
                    caption(theme::ink, Align::Centre));
    draw_button(canvas, areas_.front(), "right", context.text("offer.leave"), true);
}

}  // namespace sg::gauntlet
