// A run's fights: the moves in one, and what a won fight pays.
#include <utility>

#include "core/gauntlet/run.hpp"

namespace sg::gauntlet {
namespace {

void count_round(RunTally& tally, const Moment& before, const Blow& blow) {
    tally.note(std::array{Measure::Wins, Measure::Losses, Measure::Ties}[index_of(blow.outcome)]);
    tally.note(Measure::Crits, blow.crit ? 1 : 0);
    tally.note(Measure::Changes, blow.fills ? 1 : 0);
    tally.note(Measure::LongestBeat, before[Counter::Beat]);
    if (blow.outcome == Outcome::Win) tally.note(Measure::LongestPatience, before[Counter::Patience]);
}

}  // namespace

void Run::enter_fight(const Node& node) {
    const int floor = static_cast<int>(view_.path.size()) - 1;
    // An elite or a boss needs the call and the meter, however early it comes.
    const int fewest = node.stop == Stop::Fight ? 0 : 2;
    const int lesson = view_.setup.lessons ? std::max(fewest, view_.tally[Measure::Fights]) : 3;
    Fight& fight = view_.fight = {.foe = foe_at(content_, node, floor, view_.setup.tier),
                                  .parts = static_cast<Parts>(std::min(lesson, 2)),
                                  .deals_tricks = lesson >= 3,
                                  .difficulty = view_.difficulty};
    if (fight.parts != Parts::All) {
        fight.foe.health = fight.foe.max_health =
            std::max(1, percent_of(fight.foe.health, content_.balance.lesson_health[lesson]));
        fight.foe.form = form_at(content_, fight.foe, 1);  // the first lessons have no marks
    }
    view_.phase = Phase::Fight;
    view_.last_turn.reset();
    enemy_ai_.emplace(content_, node.enemy, stop_seed(), view_.watched);
    begin_fight(content_, view_.hero, fight);
    enemy_ai_->change_habit(view_.hero, fight);
    enemy_ai_->warm_up(view_.hero, fight);
    enemy_ai_->lock(view_.hero, fight);
}

bool Run::move_in_fight(Move& move) {
    if (move.kind == Move::Kind::Throw) return play_round(move);
    if (move.kind == Move::Kind::Call) return call_habit(move.value);
    if (move.kind == Move::Kind::Use && can_use(view_.fight, move.value))
        use(view_.fight, move.value);
    else if (!arm(move))
        return false;
    enemy_ai_->show_tells(view_.hero, view_.fight);
    return true;
}

bool Run::arm(const Move& move) {
    const std::vector<HeldSkill>& skills = view_.hero.skills;
    if (move.kind == Move::Kind::Disarm) return std::exchange(view_.fight.armed, std::nullopt).has_value();
    const int slot = move.value;
    return move.kind == Move::Kind::Arm && slot >= Content::first_special && slot < std::ssize(skills) &&
           skills[slot].ready() && std::exchange(view_.fight.armed, slot) != slot;
}

bool Run::play_round(Move& move) {
    Fight& fight = view_.fight;
    if (move.value < 0 || move.value >= std::ssize(all_throws) || fight.confiscated == all_throws[move.value])
        return false;
    if (move.foresight && enemy_ai_->foresight()) {
        enemy_ai_->recall(*move.foresight);
        enemy_ai_->show_tells(view_.hero, fight);
    }
    move.foresight = enemy_ai_->foresight();

    const Exchange throws{all_throws[move.value], enemy_ai_->locked(fight)};
    const Moment before = moment_of(content_, view_.hero, &fight, throws.player);
    const Stake stake = fight.stake();
    TurnReport& report =
        view_.last_turn.emplace(TurnReport{strike(content_, view_.hero, fight, throws), throws, stake});
    count_round(view_.tally, before, report.blow);
    view_.watched.push_back(throws);
    enemy_ai_->observe(throws);
    end_turn(report);
    if (view_.phase == Phase::Fight) enemy_ai_->lock(view_.hero, fight);
    return true;
}

bool Run::call_habit(int suspect) {
    Fight& fight = view_.fight;
    if (!fight.can_call() || suspect < 0 || suspect >= std::ssize(fight.suspects) ||
        fight.suspects[suspect].struck)
        return false;
    const int habit = fight.suspects[suspect].habit;
    const bool right = habit == enemy_ai_->habit();
    view_.tally.note(right ? Measure::RightCalls : Measure::WrongCalls);
    view_.tally.note(Measure::EarlyCalls, right && call_lateness(fight) == 0 ? 1 : 0);
    end_turn(view_.last_turn.emplace(
        TurnReport{call(content_, view_.hero, fight, suspect, right), std::nullopt, fight.stake(), habit}));
    if (view_.phase == Phase::Fight) enemy_ai_->show_tells(view_.hero, fight);
    return true;
}

void Run::end_turn(TurnReport& report) {
    view_.tally.note(Measure::BestHit, report.blow.dealt);
    if (report.ends_habit() || report.blow.knockout || view_.hero.health == 0)
        report.revealed = enemy_ai_->habit();
    if (view_.hero.health == 0)
        view_.phase = Phase::Lost;
    else if (report.blow.knockout)
        win_fight(report);
    else if (report.ends_habit())
        enemy_ai_->change_habit(view_.hero, view_.fight);
}

void Run::win_fight(TurnReport& report) {
    const Balance& balance = content_.balance;
    const Fight& fight = view_.fight;
    const Stop rank = fight.foe.rank;
    Hero& hero = view_.hero;
    view_.tally.note(Measure::Stops);
    view_.tally.note(Measure::Fights);
    view_.tally.note(Measure::Bosses, rank == Stop::Boss ? 1 : 0);
    view_.tally.note(Measure::Unseen,
                     fight.parts == Parts::All && fight.exposed && fight.changes == 0 ? 1 : 0);
    if (rank == Stop::Boss && view_.act + 1 == std::ssize(content_.acts)) {
        view_.phase = Phase::Won;
        return;
    }
    const auto [coins, health] = std::pair{hero.coins, hero.health};
    apply_to_hero(hero, run_totals(content_, hero, &fight, Trigger::FightWon));
    hero.gain_coins(
        std::array{balance.fight_coins, balance.elite_coins, balance.boss_coins}[static_cast<int>(rank)]);
    hero.level += 1;
    hero.grow(balance.level_health);
    if (rank == Stop::Boss) hero.heal(percent_of(hero.max_health, balance.boss_heal));
    report.coins = hero.coins - coins + std::max(0, report.blow.coins);
    report.recovered = hero.health - health;
    view_.owed.push_back({Occasion::LevelUp});
    if (rank != Stop::Fight)
        view_.owed.push_back({Occasion::Spoils, rank == Stop::Boss ? Rarity::Rare : Rarity::Common});
    move_on();
}

}  // namespace sg::gauntlet
