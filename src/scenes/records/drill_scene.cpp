#include "scenes/records/drill_scene.hpp"

#include "scenes/hands/rule_art.hpp"
#include "scenes/records/habit_row.hpp"
#include "scenes/widgets/charts.hpp"

namespace sg {
namespace {

constexpr Rect drill_panel{theme::margin, 140, stage.w - 2 * theme::margin, 384};

}  // namespace

DrillScene::DrillScene(const Context& ctx, const route::Drill& to)
    : Screen(ctx), rules_(to.rules), drill_(to.habit, rules_, ctx.cosmetic), buttons_(ctx, rules_) {}

std::vector<Hint> DrillScene::hints() const {
    if (!verdict_) return {{Action::Pause, "hint.back"}};
    return {{Action::Confirm, "drill.again"}, {Action::Back, "hint.back"}};
}

void DrillScene::handle(const Input& input) {
    if (!verdict_) {
        if (input.action == Action::Pause)
            context.go_back();
        else if (const std::optional<Throw> thrown = buttons_.handle(input))
            play(*thrown);
        return;
    }
    if (input.action == Action::Back) context.go_back();
    if (input.action != Action::Confirm) return;
    context.audio.play(Sound::Confirm);
    drill_ = Drill(drill_.habit(), rules_, context.cosmetic);
    verdict_.reset();
}

void DrillScene::play(Throw thrown) {
    drill_.play(thrown, context.cosmetic);
    verdict_ = drill_.verdict();
    if (verdict_) guard_choice();
    context.audio.play(verdict_ ? Sound::Notice : Sound::Tick);
    tweens().move("arrived", arrived_, {.seconds = verdict_ ? 0.8F : 0.25F});
}

void DrillScene::draw(Canvas& canvas) const {
    draw_heading(canvas, context.text("drill.title"));
    draw_fitted(canvas, habit_words(context.text, *rules_, drill_.habit()), {theme::margin, 112},
                drill_panel.w, plain(theme::gold));
    canvas.panel(drill_panel, {});
    draw_answers(canvas);
    if (verdict_) {
        draw_verdict(canvas, *verdict_);
        return;
    }
    draw_situation(canvas);
    buttons_.draw(canvas);
}

void DrillScene::draw_situation(Canvas& canvas) const {
    const bool opening = drill_.habit().opening;
    const Exchange last = opening ? Exchange{} : drill_.situation();
    const Vec2 centre = drill_panel.centre();
    canvas.text(
        opening ? context.text("drill.opening") : context.text.in("drill.after", id_of(last.outcome())),
        {centre.x, drill_panel.y + 42},
        heavy(theme::large, opening ? theme::ink : color_of(last.outcome()), Align::Centre));
    canvas.text(context.text("drill.goal"), {centre.x, drill_panel.bottom() - 30},
                caption(theme::muted, Align::Centre));
    for (const Side side : {Side::Player, Side::Machine}) {
        const float away = side == Side::Player ? -1.0F : 1.0F;
        const Layer layer(canvas, {.offset = {away * 90 * (1 - arrived_), 0}, .opacity = arrived_});
        RuleArt(context.text, *rules_)
            .draw_hand(canvas, side, side == Side::Player ? last.player : last.machine,
                       Rect::around(centre + Vec2{away * 230, 6}, 360, 270));
    }
}

void DrillScene::draw_verdict(Canvas& canvas, DrillVerdict verdict) const {
    const Catalogue& text = context.text;
    const Habit& habit = drill_.habit();
    const Layer layer(canvas, {.opacity = arrived_});
    const Rect inside = drill_panel.grown(-40);
    const bool better = verdict == DrillVerdict::Fading || verdict == DrillVerdict::Weaker;
    const Color color = verdict == DrillVerdict::Unclear ? theme::ink : theme::machine;
    canvas.text(text.in("drill.verdict", id_of(verdict)), {inside.centre().x, inside.y + 14},
                neon(theme::heading, better ? theme::player : color));
    draw_paragraph(canvas, text.in("drill.because", id_of(verdict)), {inside.x, inside.y + 48, inside.w, 80},
                   plain(theme::ink, Align::Centre));
    float y = inside.y + 164;
    const auto bar = [&](const std::string& label, float share, Color fill) {
        canvas.text(label, {inside.x + 350, y}, caption(theme::ink, Align::Right));
        draw_meter(canvas, {inside.x + 370, y - 9, 560, 18}, share * arrived_, fill);
        canvas.text(text("unit.percent", {{"number", rounded(100 * share)}}), {inside.x + 950, y},
                    caption(theme::ink));
        y += 40;
    };
    bar(text("drill.in_matches", {{"times", habit.pattern.times}, {"out_of", habit.pattern.out_of}}),
        real(habit.pattern.times) / real(habit.pattern.out_of), theme::machine);
    bar(text("drill.in_drill", {{"times", drill_.times()}, {"out_of", Drill::length}}),
        real(drill_.times()) / real(Drill::length), theme::player);
    bar(text("drill.by_chance"), static_cast<float>(habit.odds), theme::muted);
    canvas.text(text("drill.caveat"), {inside.centre().x, drill_panel.bottom() - 30},
                caption(theme::muted, Align::Centre));
}

// Which answers were the habit stays hidden until the end, so that the player cannot steer the count.
void DrillScene::draw_answers(Canvas& canvas) const {
    const float pitch = drill_panel.w / real(Drill::length);
    for (int at = 0; at < Drill::length; ++at) {
        const Vec2 centre{drill_panel.x + pitch * (real(at) + 0.5F), drill_panel.bottom() + 44};
        if (at >= std::ssize(drill_.answers())) {
            canvas.panel(Rect::around(centre, 12), solid_panel(theme::edge, 6));
            continue;
        }
        const Drill::Answer answer = drill_.answers()[at];
        const bool marked = verdict_ && answer.habitual;
        RuleArt(context.text, *rules_)
            .draw_gesture(canvas, answer.thrown, centre, 34, marked ? theme::machine : theme::player);
        if (marked) draw_icon(canvas, "eye", centre + Vec2{0, 32}, 20, theme::machine);
    }
}

}  // namespace sg
