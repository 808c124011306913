#include "overlay/duel/oracle_panel.hpp"

#include "overlay/duel/gesture_bars.hpp"

namespace sg {

void put_oracle(const PanelTools& tools) {
    Canvas& canvas = tools.canvas;
    const Catalogue& text = tools.text;
    const std::optional<RoundSaved>& last = tools.games.duel.last_saved();
    if (!last || !last->reading) {
        put_absence(canvas, "icons/eye", text("overlay.no_reading"));
        return;
    }
    const Reading& reading = *last->reading;
    const auto as_percent = [&](double share) {
        return tools.percent(rounded(static_cast<float>(share * 100)));
    };
    const Throw thrown = last->round.throws.player;
    put_heading(canvas, text("overlay.odds"));
    put_gesture_bars(tools, {reading.odds, as_percent, theme::machine, thrown});
    put_figure(canvas, text("overlay.you_threw"), gesture_name(tools, thrown), theme::player);

    put_heading(canvas, text("overlay.confidence"), as_percent(reading.confidence));
    paint_meter(canvas, take_room(14), static_cast<float>(reading.confidence), theme::machine);

    take_room(8);
    put_heading(canvas, text("overlay.leaders"));
    std::vector<Bar> leaders;
    leaders.reserve(reading.leaders.size());
    for (const Leader& leader : reading.leaders)
        leaders.push_back(tools.share_bar(text.in("predictor", leader.id), leader.share, theme::gold));
    put_bars(canvas, leaders);
    if (leaders.empty()) put_note(canvas, text("reason.guess"), theme::muted);
}

}  // namespace sg
