#include "overlay/duel/gesture_bars.hpp"

#include <algorithm>
#include <numeric>
#include <span>
#include <tuple>

#include "session/duel/gesture_art.hpp"

namespace sg {
namespace {

constexpr std::size_t most_gesture_bars = 7;
constexpr std::size_t few_gesture_bars = 5;  // have room to be taller

}  // namespace

std::string gesture_name(const PanelTools& tools, Throw thrown) {
    return (*tools.games.duel.rules())[thrown].name.in(tools.text("language.code"));
}

void put_gesture_bars(const PanelTools& tools, const GestureBars& bars) {
    const RuleSet& rules = *tools.games.duel.rules();
    const double total = std::accumulate(bars.amounts.begin(), bars.amounts.end(), 0.0);
    std::vector<Bar> lines;
    const auto add = [&](const std::string& label, double amount, Color color, const std::string& art) {
        const float share = total > 0 ? static_cast<float>(amount / total) : 0;
        lines.push_back({label, share, bars.figure_of(amount), color, art});
    };
    std::vector<Throw> throws = rules.throws();
    std::size_t shown = throws.size();
    if (shown > most_gesture_bars) {
        shown = most_gesture_bars - 1;
        std::ranges::sort(throws, {}, [&](Throw thrown) {
            return std::tuple{thrown != bars.marked, -bars.amounts[index_of(thrown)], thrown};
        });
    }
    for (const Throw thrown : std::span(throws).first(shown))
        add(gesture_name(tools, thrown), bars.amounts[index_of(thrown)],
            thrown == bars.marked ? theme::player : bars.color, gesture_art(rules[thrown]));
    double rest = 0;
    for (const Throw thrown : std::span(throws).subspan(shown)) rest += bars.amounts[index_of(thrown)];
    if (shown < throws.size()) add(tools.text("overlay.other_gestures"), rest, theme::muted, {});
    put_bars(tools.canvas, lines, lines.size() <= few_gesture_bars ? 46 : overlay_line);
}

}  // namespace sg
