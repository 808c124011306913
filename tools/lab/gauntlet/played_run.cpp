#include "lab/gauntlet/played_run.hpp"

#include <atomic>
#include <future>
#include <stdexcept>
#include <thread>

namespace sg::lab {
namespace {

void log_turn(PlayedFight& fight, const gauntlet::RunView& view) {
    const gauntlet::Blow& blow = view.last_turn->blow;
    if (view.last_turn->throws) fight.rounds.push_back(blow.outcome);
    if (blow.fired) fight.fired.push_back(view.hero.skills[*blow.fired].skill);
    fight.health_lost += blow.taken + blow.toll - blow.healed;
    fight.won = blow.knockout && view.phase != gauntlet::Phase::Lost;
}

PlayedFight begun_fight(const gauntlet::RunView& view) {
    PlayedFight fight{view.fight.foe.enemy};
    for (const gauntlet::HeldSkill& held : view.hero.skills)
        if (held.is_special()) fight.specials.push_back(held.skill);
    return fight;
}

void log_sure_round(PlayedRun& log, const gauntlet::Content& content, const RunOrder& order,
                    const gauntlet::RunView& view, SureRound round) {
    log.sure_rounds.push_back(round);
    if (!order.tests_track) return;
    gauntlet::Fight hidden = view.fight;
    hidden.track = {hidden.stake()};
    if (const std::optional<SureRound> other = plan_round(content, view.hero, hidden, order.style.kind).sure)
        log.track_decided.push_back(other->declined != round.declined);
}

PlayedRun play_run(const gauntlet::Content& content, const RunOrder& order) {
    using Kind = gauntlet::Move::Kind;
    gauntlet::Run run(content, order.setup);
    run.play({Kind::SetDifficulty, order.difficulty});  // no move at full difficulty
    const gauntlet::RunView& view = run.view();
    GauntletPlayer player(content, order.style, order.setup.seed);
    PlayedRun log;
    while (!view.over()) {
        const gauntlet::Move move = player.next_move(view);
        if (move.kind == Kind::Go) log.stops.push_back(view.map[view.path.size()][move.value].stop);
        if (move.kind == Kind::Throw && player.sure_round())
            log_sure_round(log, content, order, view, *player.sure_round());
        if (!run.play(move)) throw std::logic_error("the simulated player broke the rules");
        log.moves.push_back(run.last_move());
        if (move.kind == Kind::Go && view.phase == gauntlet::Phase::Fight)
            log.fights.push_back(begun_fight(view));
        if (move.kind == Kind::Throw || move.kind == Kind::Call) log_turn(log.fights.back(), view);
    }
    log.end = view;
    return log;
}

}  // namespace

std::vector<PlayedRun> play_runs(const gauntlet::Content& content, std::span<const RunOrder> orders) {
    std::vector<PlayedRun> runs(orders.size());
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t index = next++; index < orders.size(); index = next++)
            runs[index] = play_run(content, orders[index]);
    };
    std::vector<std::future<void>> workers(
        std::min<std::size_t>(orders.size(), std::max(1U, std::thread::hardware_concurrency())));
    for (std::future<void>& worker : workers) worker = std::async(std::launch::async, work);
    for (std::future<void>& worker : workers) worker.get();
    return runs;
}

}  // namespace sg::lab
