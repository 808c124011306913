#include "overlay/oracle_panel.hpp"

#include "overlay/gesture_bars.hpp"

namespace sg {

void put_oracle(const PanelTools& tools) {
    const std::optional<RoundSaved>& last = tools.session.duel().last_saved();
    if (!last || !last->reading) {
        put_paragraph(tools.text("overlay.no_reading"), theme::muted);
        return;
    }
    const Reading& reading = *last->reading;
    const auto as_percent = [&](double share) {
        return tools.percent(rounded(static_cast<float>(share * 100)));
    };
    const Throw thrown = last->round.throws.player;
    put_text(tools.text("overlay.odds"), theme::ink);
    put_gesture_bars(tools, {reading.odds, as_percent, theme::machine, thrown});
    put_figure(tools.text("overlay.you_threw"), gesture_name(tools, thrown), theme::player);
    put_figure(tools.text("overlay.confidence"), as_percent(reading.confidence), theme::ink);
    put_rule();
    put_text(tools.text("overlay.leaders"), theme::ink);
    for (const Leader& leader : reading.leaders)
        put_figure(tools.text.in("predictor", leader.id), as_percent(leader.share), theme::gold);
    if (reading.leaders.empty()) put_paragraph(tools.text("reason.guess"), theme::muted);
}

}  // namespace sg
