#include "scenes/records/history_page.hpp"

#include <algorithm>

#include "scenes/duel/seal_block.hpp"
#include "text/locale.hpp"

namespace sg {
namespace {

constexpr int history_rows = 8;
constexpr float history_pitch = 47;
constexpr Rect scroll_track{Page::area.right() - 22, Page::area.y + 60, 8, history_rows* history_pitch - 8};

Rect history_row(int row) {
    return {Page::area.x + 12, Page::area.y + 54 + history_pitch * real(row), Page::area.w - 46, 44};
}

struct HistoryColumn {
    std::string_view heading_id;
    float x;
};
constexpr std::array<HistoryColumn, 7> history_columns{{{"column.when", 72},
                                                        {"column.opponent", 320},
                                                        {"column.round", 510},
                                                        {"column.you", 600},
                                                        {"column.machine", 770},
                                                        {"column.result", 940},
                                                        {"column.score", 1080}}};

}  // namespace

HistoryPage::HistoryPage(const Context& ctx, const LiveDuel& duel, Records& records)
    : Page(ctx), duel_(duel), records_(records) {
    fetch();
}

void HistoryPage::handle(const Input& input) {
    const int pages = input.along(Action::PageUp, Action::PageDown);
    const int rows = input.along(Action::Up, Action::Down) +
                     3 * input.along(Action::ScrollUp, Action::ScrollDown) + history_rows * pages;
    if (rows != 0) {
        // Scrolling speeds up while the key is held, so that a long history takes only seconds.
        repeats_ = input.repeat ? repeats_ + 1 : 0;
        focus_on(focus_ + rows * (1 << std::min(repeats_ / 10, 12)));
    } else if (input.action == Action::Confirm) {
        showing_proof_ = !showing_proof_;
        context.audio.play(Sound::Move);
    } else if (input.action == Action::Click && scroll_track.grown(14).contains(input.pointer)) {
        focus_on(rounded((input.pointer.y - scroll_track.y) / scroll_track.h * real(total())));
    } else if (input.action == Action::Click) {
        for (int row = 0; row < history_rows; ++row)
            if (history_row(row).contains(input.pointer)) focus_on(first_ + row);
    }
}

void HistoryPage::focus_on(int back) {
    back = std::clamp(back, 0, std::max(0, total() - 1));
    if (std::exchange(focus_, back) != back) context.audio.play(Sound::Tick);
    const int first = std::clamp(first_, focus_ - history_rows + 1, focus_);
    if (first == first_) return;
    slide_.jump_to(first > first_ ? 12 : -12);
    first_ = first;
    fetch();
}

// Loads extra rows on both sides, so that scrolling shows no gap while the next load is pending.
void HistoryPage::fetch() {
    fetched_for_total_ = total();
    records_.load_history(std::max(0, first_ - 2 * history_rows), 5 * history_rows);
}

void HistoryPage::step() {
    slide_.step_toward(0);
    if (fetched_for_total_ != total()) fetch();
}

void HistoryPage::draw(Canvas& canvas, float /*grown*/) const {
    if (total() == 0) {
        draw_empty(canvas, "clock", "records.no_rounds");
        return;
    }
    canvas.panel(area, {});
    for (const HistoryColumn& column : history_columns)
        canvas.text(context.text(column.heading_id), {column.x, area.y + 30}, caption());
    for (int row = 0; row < history_rows; ++row) {
        const Round* round = records_.history(first_ + row);
        if (round == nullptr) continue;
        const Rect box = history_row(row).moved({0, slide_.value()});
        if (first_ + row == focus_)
            canvas.panel(box, {theme::raised, theme::player, 8});
        else if ((first_ + row) % 2 == 0)
            canvas.panel(box, solid_panel(theme::raised, 8));
        draw_round(canvas, *round, box.centre().y);
    }
    draw_proof(canvas);
    if (total() <= history_rows) return;
    const float thumb = std::max(32.0F, scroll_track.h * history_rows / real(total()));
    const float travel = (scroll_track.h - thumb) * real(first_) / real(total() - history_rows);
    canvas.panel(scroll_track, solid_panel(theme::ground, 4));
    canvas.panel({scroll_track.x, scroll_track.y + travel, scroll_track.w, thumb},
                 solid_panel(theme::player, 4));
}

void HistoryPage::draw_proof(Canvas& canvas) const {
    const Round* round = records_.history(focus_);
    if (round == nullptr) return;
    const Rect box{area.x + 12, area.bottom() - 100, area.w - 24, 88};
    const float left = box.x + 184;
    canvas.panel(box, solid_panel(theme::ground, 10));
    if (!showing_proof_) {
        draw_icon(canvas, "lock", {box.x + 44, box.centre().y}, 40, theme::gold);
        draw_paragraph(
            canvas,
            context.text("history.sealed", {{"opponent", opponent_name(context.text, round->opponent)},
                                            {"throw", rule_art().name(round->throws.machine)}}),
            {box.x + 84, box.y, box.w - 100, box.h}, plain());
        return;
    }
    draw_with_icon(canvas, "unlock", context.text("history.check"), {box.x + 16, box.y + 26},
                   caption(theme::gold));
    draw_fitted(canvas,
                "printf " + round->seal.salt + ":" + records_.book()[round->throws.machine] + " | sha256sum",
                {left, box.y + 26}, box.right() - left - 8, caption(theme::ink));
    draw_with_icon(canvas, "lock", context.text("history.hash"), {box.x + 16, box.y + 62},
                   caption(theme::gold));
    draw_hash(canvas, round->seal.hash, {left + 476, box.y + 62}, 64, theme::ink);
}

void HistoryPage::draw_round(Canvas& canvas, const Round& round, float y) const {
    const auto cell = [&](int column, float indent = 0) {
        return Vec2{history_columns[column].x + indent, y};
    };
    const auto draw_throw = [&](int column, Throw thrown, Color color) {
        rule_art().draw_gesture(canvas, thrown, cell(column, 15), 30, color);
        draw_fitted(canvas, rule_art().name(thrown), cell(column, 38), 122, caption(theme::ink));
    };
    canvas.text(format_date(round.at) + "  " + format_time(round.at), cell(0), caption());
    draw_face(canvas, round.opponent, Mood::Locked, Rect::around(cell(1, 18), 40));
    canvas.text(opponent_name(context.text, round.opponent), cell(1, 46), caption(theme::ink));
    canvas.text(std::to_string(round.number), cell(2), caption());
    draw_throw(3, round.throws.player, theme::player);
    draw_throw(4, round.throws.machine, theme::machine);
    draw_with_icon(canvas, id_of(round.outcome()), context.text.in("outcome", id_of(round.outcome())),
                   cell(5), caption(color_of(round.outcome())));
    canvas.text(score_text(round.score), cell(6), caption(theme::ink));
}

}  // namespace sg
