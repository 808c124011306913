#include "overlay/duel/duel_panels.hpp"

#include <algorithm>
#include <ranges>

#include "core/opponents/roster.hpp"
#include "overlay/lead_graph.hpp"

namespace sg {
namespace {

std::string gesture_name(const PanelTools& tools, Throw thrown) {
    return tools.games.drawable((*tools.games.duel.rules())[thrown].name.in(tools.text("language.code")));
}

void put_crown_question(const PanelTools& tools) {
    CrownGuard& crown = tools.state.crown;
    const std::string rival = tools.text.in("opponent.name", tools.games.duel.match().opponent);
    tools.ui.heading(tools.text("overlay.crown.heading"));
    tools.ui.note(tools.text("overlay.crown.explain", {{"name", rival}}), theme::ink);
    if (tools.ui.button("keep", tools.text("overlay.crown.keep"))) crown.refuse();
    if (tools.ui.button("tune", tools.text("overlay.crown.tune"))) crown.agree();
}

void put_opponent(const PanelTools& tools) {
    LiveDuel& duel = tools.games.duel;
    const std::vector<std::string>& ids = opponent_ids();
    std::vector<std::string> names(ids.size());
    std::ranges::transform(ids, names.begin(),
                           [&](const std::string& id) { return tools.text.in("opponent.name", id); });
    int chosen = static_cast<int>(std::ranges::find(ids, duel.match().opponent) - ids.begin());
    if (!tools.ui.combo("opponent", tools.text("setup.opponent"), chosen, names)) return;
    const auto change = [&duel, id = ids[chosen]] { duel.switch_opponent(id); };
    // Before the first round there is no progress to lose, so the player is not asked to confirm.
    duel.match().rounds == 0 ? change() : tools.state.crown.request(duel, change);
}

void put_parameters(const PanelTools& tools) {
    LiveDuel& duel = tools.games.duel;
    for (int index = 0; index < std::ssize(duel.parameters()); ++index) {
        const Parameter parameter = duel.parameters()[index];
        const std::string id(parameter.id);
        int value = duel.parameter(index);
        const Slider slider{tools.text.in("parameter", id), parameter.low, parameter.high, parameter.stride,
                            parameter.percent ? tools.percent(value) : std::to_string(value)};
        if (tools.ui.slider(id.c_str(), slider, value))
            tools.state.crown.request(duel, [&duel, index, value] { duel.set_parameter(index, value); });
        tools.ui.note(tools.text.in("parameter", id + "_about"));
    }
}

std::string band_label(const PanelTools& tools, int from) {
    if (from == full_difficulty) return tools.percent(from);
    return std::to_string(from) + "-" + tools.percent(from + DuelSplits::band_width - 1);
}

std::vector<std::string> tally_row(const PanelTools& tools, std::string label, const Tally& tally) {
    return {std::move(label), std::to_string(tally.rounds()), tools.percent(tally.win_percent())};
}

}  // namespace

void put_duel_tuning(const PanelTools& tools) {
    LiveDuel& duel = tools.games.duel;
    CrownGuard& crown = tools.state.crown;
    Widgets& ui = tools.ui;
    if (crown.asking()) {
        put_crown_question(tools);
        return;
    }

    if (int difficulty = duel.match().difficulty; tools.difficulty_slider(difficulty))
        crown.request(duel, [&duel, difficulty] { duel.set_difficulty(difficulty); });
    put_opponent(tools);
    ImGui::Spacing();
    if (bool on = duel.match_me(); ui.checkbox("match_me", tools.text("overlay.match_me"), on))
        crown.request(duel, [&duel, on] { duel.set_match_me(on); });
    if (duel.match_me() && tools.state.revealed.adjustment)
        ui.note(tools.text.say(*tools.state.revealed.adjustment), theme::gold);
    else
        ui.note(tools.text("overlay.match_me_about"));
    put_parameters(tools);
    if (duel.match().custom) ui.note(tools.text("result.custom"), theme::gold);
}

void put_duel_stats(const PanelTools& tools) {
    const Catalogue& text = tools.text;
    const RevealedDuel& revealed = tools.state.revealed;
    const DuelStats& stats = revealed.stats;
    const Tally total = stats.total();
    const std::array splits{text("overlay.by_opponent"), text("overlay.by_difficulty"),
                            text("overlay.by_throw")};
    int& split = tools.state.stats_split;
    tools.ui.combo("split", "", split, splits);

    std::vector<std::vector<std::string>> rows{{"", text("overlay.round_count"), text("overlay.won")}};
    if (split == 0)
        for (const auto& [id, tally] : revealed.by_opponent)
            rows.push_back(tally_row(tools, text.in("opponent.name", id), tally));
    if (split == 1)
        for (const auto& [from, tally] : std::views::reverse(revealed.by_difficulty))
            rows.push_back(tally_row(tools, band_label(tools, from), tally));
    if (split == 2)
        for (const Throw thrown : tools.games.duel.rules()->throws())
            rows.push_back(tally_row(tools, gesture_name(tools, thrown), stats.of(thrown)));
    rows.push_back(tally_row(tools, text("overlay.all"), total));
    tools.ui.table("split_table", rows);

    constexpr std::array colors{theme::win, theme::loss, theme::draw};
    for (const Outcome outcome : all_outcomes)
        tools.ui.meter(text.in("records.outcomes", id_of(outcome)),
                       real(total.count(outcome)) / real(std::max(1, total.rounds())),
                       std::to_string(total.count(outcome)), colors[index_of(outcome)]);
    tools.ui.figure(text("overlay.streak"),
                    std::to_string(stats.streak) + " / " + std::to_string(stats.best_streak), theme::gold);
}

void put_oracle_odds(const PanelTools& tools) {
    constexpr std::size_t most_shown = 5;
    const Catalogue& text = tools.text;
    const std::optional<RoundSaved>& last = tools.state.revealed.last_round;
    if (!last || !last->reading || !tools.games.duel.last_saved()) {
        tools.ui.note(text("overlay.no_reading"));
        return;
    }

    const Reading& reading = *last->reading;
    const Throw thrown = last->round.throws.player;
    std::vector<Throw> throws = tools.games.duel.rules()->throws();
    if (throws.size() > most_shown) {
        std::ranges::sort(throws, {}, [&](Throw each) {
            return std::tuple{each != thrown, -reading.odds[index_of(each)], each};
        });
        throws.resize(most_shown);
    }
    tools.ui.heading(text("overlay.odds"));
    for (const Throw each : throws)
        tools.share_meter(gesture_name(tools, each), reading.odds[index_of(each)],
                          each == thrown ? theme::player : theme::machine);
    tools.ui.note(text("overlay.you_threw", {{"name", gesture_name(tools, thrown)}}), theme::player);
    tools.share_meter(text("overlay.confidence"), reading.confidence, theme::machine);

    tools.ui.heading(text("overlay.leaders"));
    for (const Leader& leader : reading.leaders)
        tools.share_meter(text.in("predictor", leader.id), leader.share, theme::gold);
    if (reading.leaders.empty()) tools.ui.note(text("reason.guess"));
}

void put_duel_graph(const PanelTools& tools) {
    const LiveDuel& duel = tools.games.duel;
    const auto terms = [&](const std::string& opponent, int difficulty) {
        return RoundTerms{tools.text.in("opponent.name", opponent), difficulty};
    };
    const std::span<const Round> played =
        std::span(duel.visit_rounds())
            .first(std::min(tools.state.revealed.rounds, duel.visit_rounds().size()));
    std::vector<GraphRound> rounds(played.size());
    for (std::size_t index = 0; index < played.size(); ++index) {
        rounds[index].outcome = played[index].outcome();
        if (index + most_graph_rounds >= played.size())
            rounds[index].terms = terms(played[index].opponent, played[index].difficulty);
    }
    put_lead_graph(tools, tools.text("overlay.lead"), rounds,
                   terms(duel.match().opponent, duel.match().difficulty));
}

}  // namespace sg
