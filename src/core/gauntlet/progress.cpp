#include "core/gauntlet/progress.hpp"

namespace sg::gauntlet {
namespace {

void add_to_totals(Progress& progress, const RunResult& result) {
    progress.runs += 1;
    progress.wins += result.won ? 1 : 0;
    if (result.custom) return;
    progress.ranked_runs += 1;
    progress.ranked_wins += result.won ? 1 : 0;
    if (result.won) progress.top_tier = std::max(progress.top_tier, result.setup.tier + 1);
}

void add_result(Progress& progress, const RunResult& result) {
    add_to_totals(progress, result);
    if (result.setup.kind == RunKind::Daily) progress.daily_days.insert(result.setup.day);
    progress.history.insert(progress.history.begin(), result);
    if (std::ssize(progress.history) > Progress::history_size) progress.history.pop_back();
    if (result.custom) return;
    std::vector<RunResult>& table = progress.high_scores;
    table.insert(std::ranges::upper_bound(table, result.score, std::greater(), &RunResult::score), result);
    if (std::ssize(table) > Progress::table_size) table.pop_back();
}

BestiaryEntry bestiary_gain(const Content& content, const Move& move, const RunView& view) {
    BestiaryEntry entry;
    if (move.kind == Move::Kind::Go && view.phase == Phase::Fight) entry.met = 1;
    if ((move.kind != Move::Kind::Throw && move.kind != Move::Kind::Call) || !view.last_turn) return entry;
    const TurnReport& turn = *view.last_turn;
    entry.beaten = turn.blow.knockout && view.phase != Phase::Lost ? 1 : 0;
    if (turn.revealed) entry.habits.insert(content.habits[*turn.revealed].id);
    if (turn.called && turn.blow.outcome == Outcome::Win)
        entry.habits.insert(content.habits[*turn.called].id);
    return entry;
}

template <class Entry>
void add_unmet(Ids& gained, const Ids& met, const std::vector<Entry>& entries, std::span<const int> seen) {
    for (const int index : seen)
        if (!met.contains(entries[index].id)) gained.insert(entries[index].id);
}

Ids new_feats(const Content& content, const Progress& progress, const RunView& view,
              const std::optional<RunResult>& result) {
    if (view.custom) return {};
    Progress totals{.ranked_runs = progress.ranked_runs,
                    .ranked_wins = progress.ranked_wins,
                    .top_tier = progress.top_tier};
    if (result) add_to_totals(totals, *result);
    Ids feats;
    for (const Feat& feat : content.feats)
        if (!progress.feats.contains(feat.id) && count_toward(feat, totals, view.tally) >= feat.at_least)
            feats.insert(feat.id);
    return feats;
}

}  // namespace

FinalBuild final_build(const Content& content, const Hero& hero) {
    FinalBuild build{.glove = content.gloves[hero.glove].id};
    for (const int relic : hero.relics) build.relics.push_back(content.relics[relic].id);
    for (const HeldSkill& held : hero.skills) {
        build.skills.push_back({content.skills[held.skill].id, held.level});
        for (const Attached& attached : held.affixes)
            if (!attached.timed()) build.skills.back().affixes.push_back(content.affixes[attached.affix].id);
    }
    return build;
}

RunResult result_of(const Content& content, const RunView& view, std::int64_t run, Timestamp at) {
    RunResult result{.id = run,
                     .setup = {view.setup.kind, view.setup.seed, view.setup.tier, view.setup.day},
                     .at = at,
                     .won = view.phase == Phase::Won,
                     .custom = view.custom,
                     .act = view.act,
                     .floor = static_cast<int>(view.path.size()),
                     .score = view.score(),
                     .build = final_build(content, view.hero)};
    if (view.hero.health == 0 && view.last_turn && view.last_turn->revealed) {
        result.killer = content.enemies[view.fight.foe.enemy].id;
        result.killer_habit = content.habits[*view.last_turn->revealed].id;
    }
    return result;
}

Gains gains_of(const Content& content, const Progress& progress, const Move& move, const RunView& view,
               std::int64_t run, Timestamp at) {
    Gains gains{.run = run, .entry = bestiary_gain(content, move, view)};
    if (gains.entry != BestiaryEntry{}) gains.enemy = content.enemies[view.fight.foe.enemy].id;
    add_unmet(gains.relics, progress.relics, content.relics, view.relics_offered);
    add_unmet(gains.events, progress.events, content.events, view.events_met);
    if (view.over()) gains.result = result_of(content, view, run, at);
    gains.feats = new_feats(content, progress, view, gains.result);
    return gains;
}

void add_gains(Progress& progress, const Gains& gains) {
    if (gains.result) add_result(progress, *gains.result);
    progress.relics.insert(gains.relics.begin(), gains.relics.end());
    progress.events.insert(gains.events.begin(), gains.events.end());
    for (const std::string& feat : gains.feats) progress.feats.emplace(feat, gains.run);
    if (gains.enemy.empty()) return;
    BestiaryEntry& known = progress.bestiary[gains.enemy];
    known.met += gains.entry.met;
    known.beaten += gains.entry.beaten;
    known.habits.insert(gains.entry.habits.begin(), gains.entry.habits.end());
    progress.fights_won += gains.entry.beaten;
}

int count_toward(const Feat& feat, const Progress& progress, const RunTally& tally) {
    switch (feat.scope) {
        case Feat::Scope::Run: return tally[feat.measure];
        case Feat::Scope::Runs: return progress.ranked_runs;
        case Feat::Scope::RunsWon: return progress.ranked_wins;
        case Feat::Scope::RunsLost: return progress.ranked_runs - progress.ranked_wins;
        default: return progress.top_tier;
    }
}

std::vector<int> locked_relics(const Content& content, const Progress& progress) {
    std::vector<int> locked;
    for (int relic = 0; relic < std::ssize(content.relics); ++relic)
        if (!progress.unlocks(content, content.relics[relic].feat)) locked.push_back(relic);
    return locked;
}

}  // namespace sg::gauntlet
