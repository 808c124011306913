#include "overlay/duel/duel_panels.hpp"

#include <algorithm>

#include "core/duel/tells.hpp"
#include "core/opponents/roster.hpp"
#include "overlay/duel/gesture_bars.hpp"

namespace sg {
namespace {

constexpr std::size_t plotted_rounds = 60;

void put_lead(const PanelTools& tools) {
    const std::vector<Exchange> rounds = throws_of(tools.games.duel.visit_rounds());
    std::vector<float> lead = running_lead(rounds);
    put_heading(tools.canvas, tools.text("overlay.lead"),
                (lead.back() > 0 ? "+" : "") + std::to_string(rounded(lead.back())));
    lead.erase(lead.begin(),
               lead.end() - static_cast<std::ptrdiff_t>(std::min(rounds.size(), plotted_rounds)));
    float reach = 3;
    for (const float value : lead) reach = std::max(reach, std::abs(value));
    put_plot(tools.canvas,
             {.values = lead, .low = -reach, .high = reach, .if_empty = tools.text("overlay.no_rounds")});
}

void put_outcomes(const PanelTools& tools, const Tally& total) {
    constexpr std::array colors{theme::win, theme::loss, theme::draw};
    put_heading(tools.canvas, tools.text("count.round", {{"count", total.rounds()}}),
                tools.text("overlay.win_rate", {{"rate", tools.percent(total.win_percent())}}));
    std::vector<Bar> parts;
    parts.reserve(all_outcomes.size());
    for (const Outcome outcome : all_outcomes)
        parts.push_back({tools.text.in("records.outcomes", id_of(outcome)),
                         real(total.count(outcome)) / real(std::max(1, total.rounds())),
                         std::to_string(total.count(outcome)), colors[index_of(outcome)]});
    put_split_bar(tools.canvas, parts);
}

}  // namespace

void put_duel_tuning(const PanelTools& tools) {
    const Catalogue& text = tools.text;
    LiveDuel& duel = tools.games.duel;
    const std::vector<std::string>& ids = opponent_ids();
    int chosen = static_cast<int>(std::ranges::find(ids, duel.match().opponent) - ids.begin());
    if (tools.rows.portraits(text("setup.opponent"), text.in("opponent.name", duel.match().opponent), chosen,
                             ids))
        duel.switch_opponent(ids[chosen]);
    put_note(tools.canvas, text.in("opponent.about", duel.match().opponent), theme::ink);
    take_room(8);

    int difficulty = duel.match().difficulty;
    if (tools.rows.slider({text("overlay.difficulty"), 0, full_difficulty, 5, tools.percent(difficulty)},
                          difficulty))
        duel.set_difficulty(difficulty);
    put_note(tools.canvas, text(duel.match().custom ? "result.custom" : "overlay.tuning_note"),
             duel.match().custom ? theme::gold : theme::muted);
    put_lead(tools);
}

void put_duel_stats(const PanelTools& tools) {
    const DuelStats& stats = tools.games.records.duel();
    put_outcomes(tools, stats.total());
    put_figure(tools.canvas, tools.text("overlay.streak"),
               std::to_string(stats.streak) + " / " + std::to_string(stats.best_streak), theme::gold);
    put_heading(tools.canvas, tools.text("overlay.throws"));
    const int gestures = tools.games.duel.rules()->size();
    std::vector<double> uses(gestures);
    for (int index = 0; index < gestures; ++index) uses[index] = stats.by_throw[index].rounds();
    put_gesture_bars(tools,
                     {uses, [](double count) { return std::to_string(std::lround(count)); }, theme::player});
    put_lead(tools);
}

}  // namespace sg
