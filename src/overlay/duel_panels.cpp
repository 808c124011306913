#include "overlay/duel_panels.hpp"

#include <algorithm>

#include "overlay/gesture_bars.hpp"

namespace sg {
namespace {

constexpr std::size_t plotted_rounds = 60;

void put_lead(const PanelTools& tools, float lines_high) {
    const std::span<const Exchange> rounds = tools.session.duel().visit_rounds();
    std::vector<float> lead = running_lead(rounds);
    put_figure(tools.text("overlay.lead"),
               (lead.back() > 0 ? "+" : "") + std::to_string(rounded(lead.back())), theme::ink);
    lead.erase(lead.begin(),
               lead.end() - static_cast<std::ptrdiff_t>(std::min(rounds.size(), plotted_rounds)));
    float reach = 3;
    for (const float value : lead) reach = std::max(reach, std::abs(value));
    put_plot(lead, -reach, reach, lines_high);
}

}  // namespace

void put_duel_tuning(const PanelTools& tools) {
    LiveDuel& duel = tools.session.duel();
    const std::vector<std::string>& ids = opponent_ids();
    std::vector<std::string> names;
    names.reserve(ids.size());
    for (const std::string& id : ids) names.push_back(tools.text.in("opponent.name", id));
    int chosen = static_cast<int>(std::ranges::find(ids, duel.match().opponent) - ids.begin());
    if (tools.rows.choice(tools.text("setup.opponent"), chosen, names)) duel.switch_opponent(ids[chosen]);

    int difficulty = duel.match().difficulty;
    if (tools.rows.slider(tools.text("overlay.difficulty"), difficulty, 0, full_difficulty, 5,
                          tools.percent(difficulty)))
        duel.set_difficulty(difficulty);

    put_paragraph(tools.text.in("opponent.about", duel.match().opponent), theme::ink);
    put_paragraph(tools.text(duel.match().custom ? "result.custom" : "overlay.tuning_note"),
                  duel.match().custom ? theme::gold : theme::muted);
    put_rule();
    put_lead(tools, 4);
}

void put_duel_stats(const PanelTools& tools) {
    const DuelStats& stats = tools.session.records().duel();
    const Tally total = stats.total();
    const float rounds = real(std::max(1, total.rounds()));
    put_figure(tools.text("count.round", {{"count", total.rounds()}}),
               tools.text("overlay.win_rate", {{"rate", tools.percent(total.win_percent())}}), theme::ink);
    constexpr std::array colors{theme::win, theme::loss, theme::draw};
    for (const Outcome outcome : all_outcomes)
        put_bar(tools.text.in("records.outcomes", id_of(outcome)), real(total.count(outcome)) / rounds,
                std::to_string(total.count(outcome)), colors[index_of(outcome)]);
    put_figure(tools.text("overlay.streak"),
               std::to_string(stats.streak) + " / " + std::to_string(stats.best_streak), theme::gold);
    put_rule();
    put_text(tools.text("overlay.throws"), theme::ink);
    const int gestures = tools.session.rules()->size();
    std::vector<double> uses(gestures);
    for (int index = 0; index < gestures; ++index) uses[index] = stats.by_throw[index].rounds();
    put_gesture_bars(tools,
                     {uses, [](double count) { return std::to_string(std::lround(count)); }, theme::player});
    put_rule();
    // The plot gives up its room to the bars.
    put_lead(tools, std::min(5.0F, 9 - real(std::min(gestures, most_gesture_bars))));
}

}  // namespace sg
