#include "core/gauntlet/progress.hpp"

namespace sg::gauntlet {
namespace {

void add_result(Progress& progress, const RunResult& result) {
    progress.runs += 1;
    progress.wins += result.won ? 1 : 0;
    if (result.setup.kind == RunKind::Daily) progress.last_daily_day = result.setup.day;
    if (result.custom) return;
    if (result.won) progress.top_tier = std::max(progress.top_tier, result.setup.tier + 1);
    std::vector<RunResult>& table = progress.high_scores;
    table.insert(std::ranges::upper_bound(table, result.score, std::greater(), &RunResult::score), result);
    if (std::ssize(table) > Progress::table_size) table.pop_back();
}

}  // namespace

Feats feats_of(const Content& content, const Move& move, const RunView& view, std::int64_t run,
               Timestamp at) {
    Feats feats;
    if (move.kind == Move::Kind::Go && view.phase == Phase::Fight) feats.gained.met = 1;
    if (move.kind == Move::Kind::Throw && view.last_round) {
        feats.gained.beaten = view.fight.foe.health == 0 && view.phase != Phase::Lost ? 1 : 0;
        feats.gained.habit_known = view.last_round->habit_learned;
    }
    if (feats.gained != BestiaryEntry{}) feats.enemy = content.enemies[view.fight.foe.enemy].id;
    if (view.over())
        feats.result = {.id = run,
                        .setup = view.setup,
                        .at = at,
                        .won = view.phase == Phase::Won,
                        .custom = view.custom,
                        .act = view.act,
                        .floor = static_cast<int>(view.path.size()),
                        .score = view.score()};
    return feats;
}

void add_feats(Progress& progress, const Feats& feats) {
    if (feats.result) add_result(progress, *feats.result);
    if (feats.enemy.empty()) return;
    BestiaryEntry& known = progress.bestiary[feats.enemy];
    known.met += feats.gained.met;
    known.beaten += feats.gained.beaten;
    known.habit_known = known.habit_known || feats.gained.habit_known;
}

}  // namespace sg::gauntlet
