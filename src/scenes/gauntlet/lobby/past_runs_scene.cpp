#include "scenes/gauntlet/lobby/past_runs_scene.hpp"

#include "scenes/gauntlet/build_card.hpp"
#include "scenes/gauntlet/score_table.hpp"
#include "scenes/widgets/pager.hpp"

namespace sg::gauntlet {
namespace {

constexpr Pager past_pages{9, {360, 638}};
constexpr Rect replay_button{688, 594, 544, 56};

Rect past_row(int index) {
    return {theme::margin, 104 + 57 * real(index % past_pages.page_size), 624, 51};
}

}  // namespace

std::vector<Hint> PastRunsScene::hints() const {
    if (runs_.empty()) return {{Action::Back, "hint.back"}};
    return {{Action::Confirm, "past_runs.replay"},
            {Action::Copy, shared_run_label(context)},
            {Action::Back, "hint.back"}};
}

void PastRunsScene::handle(const Input& input) {
    if (input.action == Action::Back) context.go_back();
    if (runs_.empty()) return;
    const bool click = input.action == Action::Click;
    const int stepped = focus_ + input.along(Action::Up, Action::Down) +
                        past_pages.page_size * input.along(Action::Left, Action::Right);
    int wanted = past_pages.turned(input, std::clamp(stepped, 0, count() - 1), count());
    // Pointing alone does not move the focus, or the way to the button would change the run.
    const Range page = past_pages.page(wanted, count());
    for (int index = page.low; index <= page.high; ++index)
        if (click && past_row(index).contains(input.pointer)) wanted = index;
    context.focus_on(focus_, wanted);
    if (input.action == Action::Confirm || (click && replay_button.contains(input.pointer))) play_seed();
}

void PastRunsScene::play_seed() {
    const RunResult& run = runs_[focus_];
    const int glove = index_named(live_.content().gloves, run.build.glove).value_or(0);
    const bool started =
        !live_.run_under_way() &&
        live_.start_seeded(std::min(run.setup.tier, live_.top_tier()), run.setup.seed, glove);
    context.audio.play(started ? Sound::Confirm : Sound::Deny);
    if (started) context.navigator.go(route::Gauntlet{});
}

void PastRunsScene::draw(Canvas& canvas) const {
    const Catalogue& text = context.text;
    draw_heading(canvas, text("past_runs.heading"));
    if (runs_.empty()) {
        draw_icon(canvas, "clock", {stage.w / 2, 300}, 128, theme::edge);
        canvas.text(text("past_runs.none"), {stage.w / 2, 420}, plain(theme::muted, Align::Centre));
        return;
    }
    const Range page = past_pages.page(focus_, count());
    for (int index = page.low; index <= page.high; ++index) {
        const Rect row = past_row(index);
        canvas.panel(row, index == focus_ ? focus_panel : PanelStyle{});
        draw_result_row(canvas, text, runs_[index], {row.x - 8, row.y, row.w - 10, row.h},
                        runs_[index].custom ? theme::muted : theme::player);
    }
    past_pages.draw(canvas, focus_, count());

    const RunResult& run = runs_[focus_];
    draw_paragraph(canvas, ending_of(text, live_.content(), run), {688, 84, 544, 62}, caption(theme::ink));
    canvas.text(
        text("summary.seed", {{"seed", std::to_string(run.setup.seed)}, {"number", run.setup.tier + 1}}),
        {688, 62}, heavy(theme::large, theme::gold));
    draw_build_card(canvas, text, live_.content(), run.build, {688, 152, 544, 426});
    // A replay that has just started counts as under way, while this screen fades out.
    const bool blocked = live_.run_under_way() && !closed();
    canvas.panel(replay_button, blocked ? PanelStyle{} : lit_panel(theme::gold));
    draw_with_icon(canvas, blocked ? "lock" : "seed",
                   text(blocked ? "past_runs.blocked" : "past_runs.replay"), replay_button.centre(),
                   heavy(theme::body, blocked ? theme::muted : theme::ink, Align::Centre));
}

}  // namespace sg::gauntlet
