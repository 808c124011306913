#include "overlay/gesture_bars.hpp"

#include <algorithm>
#include <numeric>
#include <span>
#include <tuple>

namespace sg {

std::string gesture_name(const PanelTools& tools, Throw thrown) {
    return (*tools.session.rules())[thrown].name.in(tools.text("language.code"));
}

void put_gesture_bars(const PanelTools& tools, const GestureBars& bars) {
    const double total = std::accumulate(bars.amounts.begin(), bars.amounts.end(), 0.0);
    const auto put = [&](const std::string& label, double amount, Color color) {
        put_bar(label, total > 0 ? static_cast<float>(amount / total) : 0, bars.figure_of(amount), color);
    };
    std::vector<Throw> throws = tools.session.rules()->throws();
    std::size_t shown = throws.size();
    if (shown > most_gesture_bars) {
        shown = most_gesture_bars - 1;
        std::ranges::sort(throws, {}, [&](Throw thrown) {
            return std::tuple{thrown != bars.marked, -bars.amounts[index_of(thrown)], thrown};
        });
    }
    for (const Throw thrown : std::span(throws).first(shown))
        put(gesture_name(tools, thrown), bars.amounts[index_of(thrown)],
            thrown == bars.marked ? theme::player : bars.color);
    if (shown == throws.size()) return;
    double rest = 0;
    for (const Throw thrown : std::span(throws).subspan(shown)) rest += bars.amounts[index_of(thrown)];
    put(tools.text("overlay.other_gestures"), rest, theme::muted);
}

}  // namespace sg
