#include "scenes/vault/hunt/hunt_board.hpp"

#include <algorithm>

#include "scenes/widgets/labels.hpp"

namespace sg {
namespace {

constexpr Rect hunt_cells = hunt_grid.grown(-8);
constexpr Rect hunt_track{112, 606, 1044, 30};

// Returns the left edge of a number on the bar.
float hunt_track_x(float number) {
    return hunt_track.x + hunt_track.w * (number - hunt_range.low) / hunt_range.size();
}

// Returns how far the plan has appeared on this number, from 0 to 1.
float plan_light(const HuntBoard& board, int number) {
    if (board.plan == nullptr || !board.plan->covers(number)) return 0;
    return std::clamp(board.plan_shown * 6 - real(number) / 20, 0.0F, 1.0F);
}

void draw_hunt_mark(Canvas& canvas, int number, Color color) {
    canvas.panel(hunt_cell(number).grown(-1.5F), {color, theme::ink, 7, color.faded(0.6F)});
}

// Draws a number's tile, and returns the colour for its digits.
Color draw_hunt_tile(Canvas& canvas, const HuntBoard& board, int number) {
    const Rect tile = hunt_cell(number).grown(-1.5F);
    if (number == board.secret || std::ranges::count(board.guesses, number) > 0) return theme::ground;
    const bool open =
        board.plan != nullptr || (real(number) > board.low - 0.5F && real(number) < board.high + 0.5F);
    if (open) canvas.panel(tile, {theme::panel, number == board.pointed ? theme::player : theme::raised, 7});
    if (const float light = plan_light(board, number); light > 0) {
        const Layer layer(canvas, {.opacity = light});
        canvas.panel(tile, planned_tile(7));
        return theme::ink;
    }
    return open ? theme::muted : theme::edge;
}

void draw_hunt_marks(Canvas& canvas, const HuntBoard& board) {
    if (hunt_range.contains(board.secret)) draw_hunt_mark(canvas, board.secret, theme::player);
    for (const int guess : board.guesses)
        draw_hunt_mark(canvas, guess, guess == board.secret ? theme::gold : theme::machine);
}

// Gives the first guess one dot, the second two, and so on. A tile has no room for a second number.
void draw_guess_order(Canvas& canvas, std::span<const int> guesses) {
    for (int index = 0; index < std::ssize(guesses); ++index) {
        const Rect cell = hunt_cell(guesses[index]);
        for (int dot = 0; dot <= index; ++dot)
            canvas.fill(
                Rect::around({cell.centre().x + 6 * real(dot) - 3 * real(index), cell.bottom() - 7}, 4),
                theme::ground);
    }
}

}  // namespace

PanelStyle planned_tile(float radius) {
    return {blend(theme::panel, theme::machine, 0.35F), theme::machine, radius};
}

Rect hunt_cell(int number) {
    const int column = (number - 1) % 10;
    const int row = 9 - (number - 1) / 10;
    const Vec2 size{hunt_cells.w / 10, hunt_cells.h / 10};
    return {hunt_cells.x + size.x * real(column), hunt_cells.y + size.y * real(row), size.x, size.y};
}

std::optional<int> hunt_number_at(Vec2 pointer) {
    if (hunt_track.grown(10).contains(pointer)) {
        const int along = static_cast<int>((pointer.x - hunt_track.x) / hunt_track.w * hunt_range.size());
        return std::clamp(hunt_range.low + along, hunt_range.low, hunt_range.high);
    }
    for (int number = hunt_range.low; number <= hunt_range.high; ++number)
        if (hunt_cell(number).contains(pointer)) return number;
    return std::nullopt;
}

void draw_hunt_grid(Canvas& canvas, const HuntBoard& board) {
    canvas.panel(hunt_grid, {.fill = theme::ground});
    std::array<Color, hunt_range.size()> inks{};
    for (int number = hunt_range.low; number <= hunt_range.high; ++number)
        inks[number - 1] = draw_hunt_tile(canvas, board, number);
    for (const HuntRound& round : board.earlier) {
        const Rect cell = hunt_cell(round.secret);
        canvas.fill({cell.x + 10, cell.bottom() - 7, cell.w - 20, 3}, theme::player);
    }
    draw_hunt_marks(canvas, board);
    for (int number = hunt_range.low; number <= hunt_range.high; ++number)
        canvas.text(std::to_string(number), hunt_cell(number).centre(),
                    cramped(caption(inks[number - 1], Align::Centre)));
    draw_guess_order(canvas, board.guesses);
}

void draw_hunt_bar(Canvas& canvas, const HuntBoard& board) {
    const auto cells = [](float low, float high) {
        return Rect{hunt_track_x(low), hunt_track.y, hunt_track_x(high + 1) - hunt_track_x(low),
                    hunt_track.h};
    };
    const auto x_of = [](int number) { return hunt_track_x(real(number) + 0.5F); };
    const float middle = hunt_track.centre().y;
    canvas.panel(hunt_track.grown(4), {.fill = theme::ground, .radius = 8});
    canvas.text(std::to_string(hunt_range.low), {hunt_track.x - 16, middle},
                plain(theme::muted, Align::Right));
    canvas.text(std::to_string(hunt_range.high), {hunt_track.right() + 16, middle}, plain(theme::muted));
    canvas.fill(cells(board.low, board.high), theme::edge);
    for (int number = hunt_range.low; number <= hunt_range.high; ++number) {
        const Rect cell = cells(real(number), real(number));
        const float tick = number % 10 == 1 ? cell.h : 8;
        canvas.fill({cell.x - 1, cell.bottom() - tick, 2, tick}, theme::ground.faded(0.45F));
        if (const float light = plan_light(board, number); light > 0)
            canvas.fill({cell.x + 1, cell.y + 8, cell.w - 2, cell.h - 16},
                        theme::machine.faded(0.6F * light));
    }
    for (const int guess : board.guesses)
        canvas.fill(Rect::around({x_of(guess), middle}, 6, hunt_track.h + 8), theme::machine);
    if (!board.guesses.empty())
        draw_icon(canvas, "eye", {x_of(board.guesses.back()), hunt_track.y - 17}, 26, theme::machine);
    if (!hunt_range.contains(board.secret)) return;
    const bool found = !board.guesses.empty() && board.guesses.back() == board.secret;
    const Color color = found ? theme::gold : theme::player;
    canvas.fill(Rect::around({x_of(board.secret), middle}, 6, hunt_track.h + 8), color);
    draw_icon(canvas, found ? "unlock" : "lock", {x_of(board.secret), hunt_track.bottom() + 18}, 22, color);
}

}  // namespace sg
