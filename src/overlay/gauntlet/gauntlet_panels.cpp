#include "overlay/gauntlet/gauntlet_panels.hpp"

#include <algorithm>

#include "core/gauntlet/tuning.hpp"
#include "overlay/lead_graph.hpp"
#include "session/gauntlet/words.hpp"

namespace sg {
namespace {

using MoveKind = gauntlet::Move::Kind;

bool in_fight(const gauntlet::LiveGauntlet& live) {
    return live.has_run() && live.view().phase == gauntlet::Phase::Fight;
}

void put_custom_note(const PanelTools& tools) {
    const bool custom = tools.games.gauntlet.view().custom;
    tools.ui.note(tools.text(custom ? "overlay.run_custom" : "overlay.run_note"),
                  custom ? theme::gold : theme::muted);
}

void put_run_slider(const PanelTools& tools, const char* id, MoveKind kind, int actual, Range range,
                    int stride) {
    int value = tools.state.tuner.shown(kind, actual);
    const bool percent = kind == MoveKind::SetDifficulty;
    const Slider slider{tools.text.in("overlay", id), range.low, std::max(range.high, value), stride,
                        percent ? tools.percent(value) : std::to_string(value)};
    if (tools.ui.slider(id, slider, value)) tools.state.tuner.set(kind, value);
}

void put_enemy(const PanelTools& tools) {
    constexpr int reach = 5;  // times the enemy's own figure, so that a mouse can still pick small numbers
    const gauntlet::LiveGauntlet& live = tools.games.gauntlet;
    const gauntlet::Foe& foe = live.view().fight.foe;
    const gauntlet::Enemy& enemy = live.content().enemies[foe.enemy];
    tools.ui.heading(gauntlet::Words(tools.text, live.content()).enemy_name(foe.enemy));
    put_run_slider(tools, "health", MoveKind::SetHealth, foe.health,
                   {1, std::min(reach * enemy.health, gauntlet::Foe::most_health)}, 10);
    put_run_slider(tools, "damage", MoveKind::SetDamage, foe.damage,
                   {0, std::min(reach * enemy.damage, gauntlet::Foe::most_damage)}, 1);
    put_run_slider(tools, "meter", MoveKind::SetMeter, foe.meter, {2, gauntlet::Foe::longest_meter}, 1);
    if (live.view().fight.track.empty()) return;
    std::vector<std::string> stakes;
    stakes.reserve(gauntlet::stake_ids.size());
    for (const std::string_view id : gauntlet::stake_ids) stakes.push_back(tools.text.in("stake", id));
    int stake = static_cast<int>(live.view().fight.stake());
    if (tools.ui.combo("stake", tools.text("overlay.stake"), stake, stakes))
        tools.games.gauntlet.play({MoveKind::SetStake, stake});
}

void put_derived_stats(const PanelTools& tools, const gauntlet::Words& words,
                       const gauntlet::HeldSkill& held) {
    const gauntlet::Content& content = tools.games.gauntlet.content();
    const gauntlet::Stats base = base_stats(content, held);
    const gauntlet::Stats derived = stats_of(content, held);
    std::vector<std::vector<std::string>> rows{
        {"", tools.text("overlay.base"), tools.text("overlay.derived")}};
    for (const gauntlet::Stat stat : gauntlet::all_stats)
        rows.push_back({words.stat_name(stat), gauntlet::Words::figure(stat, base[stat]),
                        gauntlet::Words::figure(stat, derived[stat])});
    tools.ui.table("stats", rows);
}

std::string duration_text(const Catalogue& text, int rounds) {
    return rounds == gauntlet::Attached::permanent ? text("overlay.permanent")
                                                   : text("overlay.rounds", {{"count", rounds}});
}

void put_adding(const PanelTools& tools, const gauntlet::Words& words, const gauntlet::HeldSkill& held) {
    gauntlet::LiveGauntlet& live = tools.games.gauntlet;
    GauntletTuner& tuner = tools.state.tuner;
    std::vector<std::string> names(live.content().affixes.size());
    for (int affix = 0; affix < std::ssize(names); ++affix) names[affix] = words.affix_name(affix);
    tools.ui.combo("affix", "", tuner.affix, names);
    tools.ui.note(words.effects(tuner.affix), theme::ink);
    tools.ui.slider("rounds",
                    {tools.text("overlay.lasts"), 0, gauntlet::longest_tuned_affix, 1,
                     duration_text(tools.text, tuner.rounds)},
                    tuner.rounds);
    if (tools.ui.button("add", tools.text(held.full() ? "overlay.full" : "overlay.add")))
        live.play({MoveKind::AddAffix, tuner.affix, tuner.slot, tuner.rounds});
}

void put_removing(const PanelTools& tools, const gauntlet::Words& words, const gauntlet::HeldSkill& held) {
    for (int place = 0; place < std::ssize(held.affixes); ++place) {
        const std::string label =
            tools.text("overlay.remove", {{"name", words.affix_name(held.affixes[place].affix)}});
        if (tools.ui.button(("remove" + std::to_string(place)).c_str(), label))
            tools.games.gauntlet.play({MoveKind::RemoveAffix, place, tools.state.tuner.slot});
    }
}

}  // namespace

void put_enemy_tuning(const PanelTools& tools) {
    const gauntlet::LiveGauntlet& live = tools.games.gauntlet;
    if (!live.in_progress()) {
        tools.ui.note(tools.text("overlay.no_run"));
        return;
    }
    put_run_slider(tools, "difficulty", MoveKind::SetDifficulty, live.view().difficulty, {0, full_difficulty},
                   5);
    tools.ui.note(tools.text("overlay.gauntlet_difficulty_about"));
    in_fight(live) ? put_enemy(tools) : tools.ui.note(tools.text("overlay.no_fight"));
    put_custom_note(tools);
}

void put_affix_tuning(const PanelTools& tools) {
    const gauntlet::LiveGauntlet& live = tools.games.gauntlet;
    if (!live.in_progress()) {
        tools.ui.note(tools.text("overlay.no_run"));
        return;
    }

    const gauntlet::Words words(tools.text, live.content());
    const std::vector<gauntlet::HeldSkill>& skills = live.view().hero.skills;
    std::vector<std::string> names(skills.size());
    std::ranges::transform(skills, names.begin(),
                           [&](const gauntlet::HeldSkill& held) { return words.skill_name(held.skill); });
    int& slot = tools.state.tuner.slot;
    tools.ui.combo("skill", "", slot, names);
    put_derived_stats(tools, words, skills[slot]);
    put_adding(tools, words, skills[slot]);
    put_removing(tools, words, skills[slot]);
    put_custom_note(tools);
}

void put_relic_tuning(const PanelTools& tools) {
    gauntlet::LiveGauntlet& live = tools.games.gauntlet;
    if (!live.in_progress()) {
        tools.ui.note(tools.text("overlay.no_run"));
        return;
    }
    const gauntlet::Words words(tools.text, live.content());
    const gauntlet::Hero& hero = live.view().hero;
    std::vector<std::string> names(live.content().relics.size());
    for (int relic = 0; relic < std::ssize(names); ++relic) names[relic] = words.relic_name(relic);
    int& relic = tools.state.tuner.relic;
    tools.ui.combo("relic", "", relic, names);
    const bool held = hero.holds(relic);
    const char* const add =
        std::ssize(hero.relics) < gauntlet::Hero::most_relics ? "overlay.add" : "overlay.relics_full";
    if (tools.ui.button("hold", tools.text(held ? "overlay.take_away" : add)))
        live.play({held ? MoveKind::RemoveRelic : MoveKind::AddRelic, relic});
    put_run_slider(tools, "coins", MoveKind::SetCoins, hero.coins, {0, 500}, 10);
    tools.ui.note(words.effects(live.content().relics[relic].effects), theme::ink);
    put_custom_note(tools);
}

void put_fight_graph(const PanelTools& tools) {
    const gauntlet::LiveGauntlet& live = tools.games.gauntlet;
    if (!in_fight(live)) {
        tools.ui.note(tools.text("overlay.no_fight_graph"));
        return;
    }
    const gauntlet::RunView& view = live.view();
    const std::string name = gauntlet::Words(tools.text, live.content()).enemy_name(view.fight.foe.enemy);
    const auto terms = [&](int difficulty) { return RoundTerms{name, difficulty}; };

    // A fight does not record each round's difficulty, so the tuner notes it as the rounds go by.
    const std::vector<int>& difficulties = tools.state.tuner.round_difficulties();
    std::vector<GraphRound> rounds;
    rounds.reserve(view.fight.rounds().size());
    for (const gauntlet::FightRound& round : view.fight.rounds())
        rounds.push_back(
            {round.outcome,
             terms(rounds.size() < difficulties.size() ? difficulties[rounds.size()] : view.difficulty)});
    if (tools.state.result_hidden && !rounds.empty()) rounds.pop_back();
    put_lead_graph(tools, tools.text("overlay.fight_lead"), rounds, terms(view.difficulty));
}

}  // namespace sg
