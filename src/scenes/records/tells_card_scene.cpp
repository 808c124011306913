#include "scenes/records/tells_card_scene.hpp"

#include "core/duel/drill.hpp"
#include "core/opponents/roster.hpp"
#include "core/oracle/readability.hpp"
#include "scenes/hands/rule_art.hpp"
#include "scenes/records/habit_row.hpp"
#include "text/letters.hpp"

namespace sg {
namespace {

constexpr Rect tells_sheet{theme::margin, 36, 820, 612};
constexpr Rect first_card_button{900, 36, 332, 60};

// Returns a throw and the throw after it, which together show the habit.
std::pair<Throw, Throw> example_of(const Habit& habit, const RuleSet& rules) {
    const Pattern& pattern = habit.pattern;
    for (const Exchange last : situations_for(habit, rules))
        for (const Throw next : rules.throws())
            if (move_in(pattern.frame, rules, last, next) == pattern.move)
                return {pattern.frame == Frame::Reply ? last.machine : last.player, next};
    return {};
}

// One folder's name can be wider than `area`, so lines break at any letter. A very long path loses its start.
void draw_saved_path(Canvas& canvas, const std::string& path, Rect area) {
    constexpr TextStyle style = cramped(caption(theme::ink));
    constexpr float pitch = 28;
    std::vector<std::string> lines(1);
    for (const std::string_view letter : letters_of(path)) {
        if (canvas.text_width(lines.back() + std::string(letter), style) > area.w) lines.emplace_back();
        lines.back() += letter;
    }
    const std::size_t shown = std::min(lines.size(), static_cast<std::size_t>(area.h / pitch));
    Vec2 at{area.x, area.y + pitch / 2};
    for (const std::string& line : std::span(lines).last(shown)) {
        canvas.text(line, at, style);
        at.y += pitch;
    }
}

}  // namespace

TellsCardScene::TellsCardScene(const Context& ctx, SharedRules rules, const Records& records,
                               const Exporter& exporter)
    : MenuScreen(ctx, first_card_button),
      rules_(std::move(rules)),
      exporter_(exporter),
      tells_(records.tells(*rules_)),
      harder_than_(measure_readability(throws_of(records.remembered()), rules_).harder_than) {
    constexpr std::array labels{"drill.first", "drill.second", "drill.third"};
    static_assert(labels.size() == Tells::most_habits);
    std::vector<MenuItem> items;
    items.reserve(labels.size() + 1);
    for (std::size_t at = 0; at < tells_.habits.size(); ++at)
        items.push_back(open_item(context, labels[at], "play", route::Drill{tells_.habits[at], rules_}));
    items.push_back({"tells_card.save", "camera", [this] { save(); }});
    menu.set_items(std::move(items));
}

void TellsCardScene::save() {
    saved_ = exporter_.save_card([this] {
        if (!context.make_png) throw std::runtime_error("pictures cannot be made here");
        return context.make_png(tells_sheet.grown(28), [this](Canvas& canvas) { draw_sheet(canvas); });
    });
}

void TellsCardScene::draw(Canvas& canvas) const {
    draw_sheet(canvas);
    menu.draw(canvas);
    const Rect note{first_card_button.x, 340, first_card_button.w, tells_sheet.bottom() - 340};
    const Rect inside = note.grown(-18);
    canvas.panel(note, {});
    if (!saved_) {
        draw_paragraph(canvas, context.text(tells_.habits.empty() ? "drill.none" : "drill.about"), inside,
                       caption(theme::muted, Align::Centre));
    } else if (context.page != nullptr && !saved_->failure) {
        draw_paragraph(canvas, context.text("browser.card_saved"), inside,
                       caption(theme::health, Align::Centre));
    } else if (saved_->failure) {
        draw_paragraph(canvas, context.text.say(*saved_), inside, caption(theme::harm, Align::Centre));
    } else {
        draw_with_icon(canvas, "win", context.text(saved_->id), {inside.x, inside.y + 18},
                       plain(theme::health));
        draw_saved_path(canvas, saved_->values.at(0).second,
                        {inside.x, inside.y + 46, inside.w, inside.h - 46});
    }
}

void TellsCardScene::draw_sheet(Canvas& canvas) const {
    const Catalogue& text = context.text;
    const Rect inside = tells_sheet.grown(-28);
    canvas.panel(tells_sheet, dialog_panel(theme::machine));
    const Rect face{inside.right() - 160, inside.y - 12, 160, 160};
    canvas.glow(face.grown(16), theme::machine.faded(0.35F));
    draw_face(canvas, oracle_id, tells_.habits.empty() ? Mood::Thinking : Mood::Smug, face);
    canvas.text(text("tells_card.title"), {inside.x, inside.y + 28},
                neon(theme::heading, theme::machine, Align::Left));
    const std::string rank =
        harder_than_ ? text("tells_card.rank", {{"number", *harder_than_}}) : RuleArt(text, *rules_).name();
    draw_fitted(canvas, rank, {inside.x, inside.y + 82}, inside.w - 176, plain(theme::player));
    canvas.text(text("tells_card.rounds",
                     {{"count", tells_.rounds}, {"proven", static_cast<int>(tells_.habits.size())}}),
                {inside.x, inside.y + 118}, caption());

    const std::vector<Habit> shown = habits_and_hunches(tells_);
    const Rect rows{inside.x, inside.y + 156, inside.w, 360};
    if (shown.empty()) draw_paragraph(canvas, text("tells.no_habit"), rows, plain(theme::ink, Align::Centre));
    Rect row{rows.x, rows.y + 61 * real(static_cast<int>(Tells::most_habits - shown.size())), rows.w, 114};
    for (const Habit& habit : shown) {
        draw_habit(canvas, habit, row);
        row.y += 122;
    }
    const float foot = inside.bottom() - 10;
    canvas.text(text("tells_card.game"), {inside.x, foot}, neon(theme::body, theme::player, Align::Left));
    canvas.text(text("tells_card.dare"), {inside.right(), foot}, caption(theme::muted, Align::Right));
}

void TellsCardScene::draw_habit(Canvas& canvas, const Habit& habit, Rect row) const {
    canvas.panel(row,
                 {habit.proven() ? theme::raised : theme::panel, habit.proven() ? theme::gold : theme::edge});
    draw_example(canvas, habit, {row.x + 100, row.centre().y});
    draw_paragraph(canvas, habit_words(context.text, *rules_, habit),
                   {row.x + 204, row.y + 8, row.w - 220, 68},
                   plain(habit.proven() ? theme::ink : theme::muted));
    draw_proof(canvas, context.text, habit, {row.x + 204, row.bottom() - 22}, 1);
}

void TellsCardScene::draw_example(Canvas& canvas, const Habit& habit, Vec2 centre) const {
    const RuleArt art(context.text, *rules_);
    const auto [from, to] = example_of(habit, *rules_);
    if (habit.pattern.frame == Frame::Throw) {
        art.draw_gesture(canvas, to, centre, 88, theme::player);
        return;
    }
    const bool reply = habit.pattern.frame == Frame::Reply;
    art.draw_gesture(canvas, from, centre - Vec2{52, 0}, 64, reply ? theme::machine : theme::unchosen);
    draw_icon(canvas, "right", centre, 26, theme::muted);
    art.draw_gesture(canvas, to, centre + Vec2{52, 0}, 64, theme::player);
}

}  // namespace sg
