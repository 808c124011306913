#include "core/gauntlet/run.hpp"

#include <stdexcept>
#include <utility>

#include "core/gauntlet/tuning.hpp"
#include "core/vault/rules.hpp"

namespace sg::gauntlet {
namespace {

void count_round(RunTally& tally, const Blow& blow) {
    (*std::array{&tally.wins, &tally.losses, &tally.ties}[index_of(blow.outcome)]) += 1;
    tally.crits += blow.crit ? 1 : 0;
    tally.best_hit = std::max(tally.best_hit, blow.dealt);
}

// True if the player has won enough rounds in a row. A knockout counts as one extra win, because good play
// could otherwise end the fight too early.
bool has_learned_habit(const Fight& fight, int wins_needed) {
    return reads_in_a_row(fight.rounds) + (fight.foe.health == 0 ? 1 : 0) >= wins_needed;
}

std::vector<int> boons_of(const Content& content) {
    std::vector<int> boons;
    for (int entry = 0; entry < std::ssize(content.affixes); ++entry)
        if (content.affixes[entry].boon) boons.push_back(entry);
    return boons;
}

}  // namespace

Run::Run(const Content& content, const RunSetup& setup)
    : content_(content),
      view_{.setup = setup, .hero = new_hero(content)},
      map_rng_(setup.seed, Stream::Map),
      loot_rng_(setup.seed, Stream::Loot) {
    if (setup.tier < 0 || setup.tier >= std::ssize(content.balance.tiers))
        throw std::runtime_error("there is no tier " + std::to_string(setup.tier));
    begin_act();
}

bool Run::play(Move move) {
    if (view_.over() || !apply(move)) return false;
    moves_.push_back(move);
    return true;
}

void Run::replay(std::span<const Move> moves) {
    for (const Move& move : moves)
        if (!play(move))
            throw std::runtime_error("move " + std::to_string(moves_.size() + 1) + " is against the rules");
}

bool Run::apply(Move& move) {
    const Phase phase = view_.phase;
    switch (move.kind) {
        case Move::Kind::Go: return phase == Phase::Map && go(move.value);
        case Move::Kind::Arm:
        case Move::Kind::Disarm: return phase == Phase::Fight && arm(move);
        case Move::Kind::Throw: return phase == Phase::Fight && play_round(move);
        case Move::Kind::Pick:
        case Move::Kind::Reroll:
        case Move::Kind::Skip: return phase == Phase::Offer && answer_offer(move);
        case Move::Kind::Guess: return phase == Phase::Vault && guess(move.value);
        case Move::Kind::GiveUp: view_.phase = Phase::Lost; return true;
        default: break;
    }
    if (!tune(view_, content_, move)) return false;
    if (phase == Phase::Fight) enemy_ai_->show_tells(view_.hero, view_.fight);
    return true;
}

void Run::begin_act() {
    view_.map = draw_map(content_.acts[view_.act], map_rng_);
    view_.path.clear();
    if (view_.act > 0 || view_.setup.tier > 0) return;
    for (Node& node : view_.map.front())
        if (node.stop == Stop::Fight) node.enemy = content_.balance.tutor;
}

std::uint64_t Run::stop_seed() const {
    const int floor = view_.act * Act::most_floors + static_cast<int>(view_.path.size());
    return view_.setup.seed +
           RunSetup::seeds * static_cast<std::uint64_t>(floor * Act::most_lanes + view_.path.back());
}

bool Run::go(int lane) {
    if (std::ranges::count(view_.open_lanes(), lane) == 0) return false;
    const int floor = static_cast<int>(view_.path.size());
    const Node& node = view_.map[floor][lane];
    view_.path.push_back(lane);
    loot_rng_ = Rng(stop_seed(), Stream::Loot);
    if (node.has_enemy()) {
        view_.phase = Phase::Fight;
        view_.fight = {.foe = foe_at(content_, node, floor, view_.setup.tier),
                       .difficulty = view_.difficulty};
        view_.last_round.reset();
        enemy_ai_.emplace(content_, node.enemy, stop_seed(), watched_);
        enemy_ai_->lock(view_.hero, view_.fight);
    } else if (node.stop == Stop::Vault) {
        const Range range = content_.acts[view_.act].vault;
        Rng rng(stop_seed(), Stream::Secret);
        view_.phase = Phase::Vault;
        vault_ = {
            .terms = {.range = range, .attempts = par_for(range.size()) + content_.balance.spare_attempts},
            .secret = rng.within(range)};
        view_.riddle = riddle_for(vault_.secret, rng);
        view_.vault = view_of(vault_);
    } else {
        view_.tally.stops += 1;
        owed_.push_back({Occasion::Rest});
        move_on();
    }
    return true;
}

bool Run::arm(const Move& move) {
    const std::vector<HeldSkill>& skills = view_.hero.skills;
    const std::optional<int> slot = move.kind == Move::Kind::Arm ? std::optional(move.value) : std::nullopt;
    if (slot && (*slot < Content::first_special || *slot >= std::ssize(skills) || !skills[*slot].ready()))
        return false;
    return std::exchange(view_.fight.armed, slot) != slot;
}

bool Run::play_round(Move& move) {
    if (move.value < 0 || move.value >= std::ssize(all_throws)) return false;
    Fight& fight = view_.fight;
    if (move.foresight && enemy_ai_->foresight()) {
        enemy_ai_->recall(*move.foresight);
        enemy_ai_->show_tells(view_.hero, fight);
    }
    move.foresight = enemy_ai_->foresight();

    RoundReport& report = view_.last_round.emplace(
        RoundReport{.throws = {all_throws[move.value], enemy_ai_->locked()}, .feint = enemy_ai_->feinting()});
    report.blow = strike(content_, view_.hero, fight, report.throws);
    fight.rounds.back().feint = report.feint;
    const bool read =
        move.foresight ? report.blow.baited : has_learned_habit(fight, content_.balance.wins_to_learn);
    report.habit_learned = read && !std::exchange(fight.habit_learned, true);
    count_round(view_.tally, report.blow);
    update_affixes(report);
    watched_.push_back(report.throws);

    if (view_.hero.health == 0) {
        view_.phase = Phase::Lost;
    } else if (fight.foe.health == 0) {
        win_fight();
    } else {
        enemy_ai_->observe(report.throws);
        enemy_ai_->lock(view_.hero, fight);
    }
    return true;
}

// Age existing affixes first, so that one gained in this round keeps its full duration.
void Run::update_affixes(RoundReport& report) {
    std::vector<HeldSkill>& skills = view_.hero.skills;
    for (int slot = 0; slot < std::ssize(skills); ++slot)
        for (const Attached& gone : age_affixes(skills[slot])) report.expired.push_back({slot, gone});
    const auto give = [&](int slot, const std::optional<Grant>& grant) {
        if (!grant || skills[slot].full()) return;
        skills[slot].affixes.push_back({grant->affix, grant->rounds});
        report.gained.push_back({slot, skills[slot].affixes.back()});
    };
    const int thrown = index_of(report.throws.player);
    const Blow& blow = report.blow;
    if (blow.outcome == Outcome::Loss) give(thrown, content_.enemies[view_.fight.foe.enemy].inflicts);
    for (int slot = 0; blow.fired && slot < Content::first_special; ++slot)
        give(slot, content_.skills[skills[*blow.fired].skill].grants);
    if (!blow.crit) return;
    if (const std::vector<int> boons = boons_of(content_); !boons.empty())
        give(thrown,
             Grant{boons[loot_rng_.below(static_cast<int>(boons.size()))], content_.balance.boon_rounds});
}

void Run::win_fight() {
    const Balance& balance = content_.balance;
    const Stop rank = view_.fight.foe.rank;
    Hero& hero = view_.hero;
    view_.tally.stops += 1;
    if (rank == Stop::Boss && view_.act + 1 == std::ssize(content_.acts)) {
        view_.phase = Phase::Won;
        return;
    }
    int& earned = view_.last_round->experience;
    earned = rank == Stop::Elite ? balance.elite_experience : balance.fight_experience;
    if (rank == Stop::Boss) earned = balance.boss_experience;
    for (hero.experience += earned; hero.experience >= experience_needed(balance, hero.level); ++hero.level) {
        hero.experience -= experience_needed(balance, hero.level);
        hero.max_health += balance.level_health;
        hero.health += balance.level_health;
        owed_.push_back({Occasion::LevelUp});
    }
    if (rank != Stop::Fight)
        owed_.push_back({Occasion::Spoils, rank == Stop::Boss ? Rarity::Epic : Rarity::Rare});
    if (rank == Stop::Boss)
        view_.last_round->recovered =
            std::min(hero.max_health - hero.health, hero.max_health * balance.boss_heal / 100);
    hero.health += view_.last_round->recovered;
    // Reseed, so that random draws made during the fight do not change the cards.
    loot_rng_ = Rng(~stop_seed(), Stream::Loot);
    move_on();
}

bool Run::answer_offer(const Move& move) {
    Offer& offer = view_.offer;
    Hero& hero = view_.hero;
    if (move.kind == Move::Kind::Reroll) {
        if (!offer.rerollable() || hero.rerolls == 0) return false;
        hero.rerolls -= 1;
        deal(offer, content_, hero, loot_rng_);
        return true;
    }
    if (move.kind == Move::Kind::Skip) {
        hero.rerolls += 1;
    } else {
        if (move.value < 0 || move.value >= std::ssize(offer.cards)) return false;
        const Card& card = offer.cards[move.value];
        // The overlay may have filled this skill with affixes since the cards were dealt.
        if (card.kind == Card::Kind::Affix && hero.skills[card.slot].full()) return false;
        hero = after_taking(hero, card);
    }
    move_on();
    return true;
}

bool Run::guess(int number) {
    if (!view_.vault.open.contains(number)) return false;
    vault_.moves.push_back({VaultMove::Kind::Guess, number});
    view_.vault = view_of(vault_);
    if (!view_.vault.over()) return true;
    if (view_.vault.status == VaultStatus::Won) {
        view_.tally.stops += 1;
        owed_.push_back({Occasion::Loot, loot_for(view_.vault.attempts_left())});
    }
    move_on();
    return true;
}

void Run::move_on() {
    if (!owed_.empty()) {
        view_.phase = Phase::Offer;
        view_.offer = owed_.front();
        owed_.pop_front();
        deal(view_.offer, content_, view_.hero, loot_rng_);
        return;
    }
    view_.phase = Phase::Map;
    if (view_.path.size() < view_.map.size()) return;
    view_.act += 1;
    begin_act();
}

}  // namespace sg::gauntlet
