// Lists the ten longest streaks, and lets the player add initials to them.
#pragma once

#include <algorithm>

#include "scenes/records/page.hpp"
#include "scenes/widgets/cycle.hpp"
#include "session/duel/records.hpp"
#include "text/locale.hpp"

namespace sg {

class StreaksPage final : public Page {
public:
    StreaksPage(const Context& ctx, const Records& records) : Page(ctx), records_(records) {}

    std::string_view title_id() const override { return "records.streaks"; }

    std::vector<Hint> hints() const override {
        if (records_.streaks().empty()) return {};
        return {{Action::Confirm, "hint.sign"}};
    }

    void handle(const Input& input) override {
        const int count = static_cast<int>(records_.streaks().size());
        if (count == 0) return;
        const int stepped = std::clamp(focus_ + input.along(Action::Up, Action::Down), 0, count - 1);
        const auto pointed =
            pointed_item(input.pointer, count, [](int row) { return streak_row(real(row)); });
        context.focus_on(focus_, pointed.value_or(stepped));
        if (input.action == Action::Confirm || (input.action == Action::Click && pointed))
            context.open(route::Initials{records_.streaks()[focus_].id});
    }

    void step() override { focus_shown_.step_toward(real(focus_)); }

    void draw(Canvas& canvas, float grown) const override {
        const std::vector<Streak>& streaks = records_.streaks();
        if (streaks.empty()) {
            draw_empty(canvas, "trophy", "records.no_streaks");
            return;
        }
        canvas.panel(area, {});
        canvas.panel(streak_row(focus_shown_.value()), {theme::raised, theme::player, 10});
        for (int index = 0; index < Streak::table_size; ++index) {
            const Rect row = streak_row(real(index));
            const float y = row.centre().y;
            const bool taken = index < std::ssize(streaks);
            const Color color = index == 0 ? theme::gold : theme::player;
            canvas.text(std::to_string(index + 1), {row.x + 48, y},
                        heavy(theme::body, taken ? color : theme::edge, Align::Right));
            const Rect bar{row.x + 210, y - 9, 500, 18};
            draw_meter(canvas, bar, taken ? grown * real(streaks[index].length) / real(streaks[0].length) : 0,
                       color);
            if (!taken) continue;
            const Streak& streak = streaks[index];
            canvas.text(streak.initials.empty() ? "- - -" : streak.initials, {row.x + 84, y},
                        heavy(theme::large, streak.initials.empty() ? theme::muted : theme::ink));
            canvas.text(std::to_string(counted_up(streak.length, grown)), {bar.right() + 16, y},
                        heavy(theme::large, color));
            draw_face(canvas, streak.opponent, Mood::Rattled, Rect::around({row.x + 830, y}, 44));
            canvas.text(opponent_name(context.text, streak.opponent), {row.x + 860, y}, caption(theme::ink));
            canvas.text(format_date(streak.at), {row.right() - 20, y}, caption(theme::muted, Align::Right));
        }
    }

private:
    static Rect streak_row(float index) {
        return {Page::area.x + 12, Page::area.y + 12 + 52 * index, Page::area.w - 24, 48};
    }

    const Records& records_;
    int focus_ = 0;
    Glide focus_shown_{0, 24};
};

}  // namespace sg
