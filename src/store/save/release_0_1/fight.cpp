#include "store/save/release_0_1/fight.hpp"

#include <algorithm>
#include <stdexcept>

namespace sg::release_0_1 {
namespace {

int share_of(int amount, int percent) {
    return static_cast<int>(std::min<std::int64_t>(9'999'999, std::int64_t{amount} * percent / 100));
}

int outcome_under(const Profile& thrown, const Round& round) {
    if (round.mine != round.theirs) return round.mine == (round.theirs + 1) % 3 ? won : lost;
    if (thrown["lose_ties"] > 0) return lost;
    return thrown["win_ties"] > 0 ? won : drawn;
}

}  // namespace

Fight::Fight(const Content& content, int enemy, Bonus bonus, std::uint64_t seed)
    : content_(content),
      enemy_(content.enemies[enemy]),
      rng_(seed, Stream::Opponent),
      pet_(rng_.below(3)),
      health_(std::clamp(share_of(enemy_.health, 100 + bonus.health), 1, 99'999)),
      max_health_(health_),
      armour_(enemy_.armour),
      cunning_(enemy_.cunning > 0 ? std::min(100, enemy_.cunning + bonus.cunning) : 0),
      damage_(enemy_.damage),
      next_(draw()) {
    for (int& damage : damage_) damage = std::min(share_of(damage, 100 + bonus.damage), 999);
}

Fight::Draws Fight::draw() {
    const Draws draws{rng_.below(3), rng_.percent(cunning_), 1 + rng_.below(2), 2 * health_ <= max_health_};
    rng_.below(2);  // 0.1.0 drew this for a hint
    return draws;
}

void Fight::adjust(const Move& move) {
    if (move.kind == "arm") {
        armed_ = move.value;
    } else if (move.kind == "disarm") {
        armed_.reset();
    } else if (move.kind == "set_health") {
        health_ = std::clamp(move.value, 1, 99'999);
        max_health_ = std::max(max_health_, health_);
    } else if (move.kind == "set_damage") {
        for (std::size_t thrown = 0; thrown < damage_.size(); ++thrown)
            damage_[thrown] =
                enemy_.damage[thrown] * std::min(move.value, 999) / std::ranges::max(enemy_.damage);
    } else if (move.kind == "set_cunning") {
        cunning_ = move.value;
    } else {
        throw std::runtime_error("not a move of a fight");
    }
}

int Fight::habitual_throw(int sign) const {
    const Habit& habit = next_.wounded && enemy_.wounded_habit ? *enemy_.wounded_habit : enemy_.habit;
    if (habit.casts.empty()) throw std::runtime_error("the Oracle's prediction was not saved");
    const std::size_t played = rounds_.size();
    const std::size_t last = played == 0 ? drawn : rounds_.back().outcome;
    const Habit::Cast& cast = habit.casts[habit.by_outcome ? last : played % habit.casts.size()];
    int source = pet_;
    if (cast.source == "sign") source = sign;
    if (cast.source == "own" && played >= 1) source = rounds_.back().theirs;
    if (cast.source == "yours" && played >= 1) source = rounds_.back().mine;
    if (cast.source == "yours_before" && played >= 2) source = rounds_[played - 2].mine;
    return source + cast.step;
}

Round Fight::throws_for(const Move& move) const {
    const bool feint = next_.tempted && std::ssize(rounds_) >= content_.number("honest_rounds") &&
                       (rounds_.empty() || !rounds_.back().feint) && move.sure == 0;
    // `expected` is one more than the predicted throw, which makes it the throw that beats it.
    const int meant = move.expected > 0 ? move.expected : habitual_throw(next_.sign);
    return {move.value % 3, (meant + (feint ? next_.feint_steps : 0)) % 3, feint};
}

std::set<std::string> Fight::conditions(const Hero& hero, int mine) const {
    std::set<std::string> held;
    if (rounds_.size() < 3) held.insert("opening");
    if (3 * health_ <= max_health_) held.insert("finishing");
    if (2 * hero.health <= hero.max_health) held.insert("desperate");
    if (rounds_.empty()) return held;
    const Round& last = rounds_.back();
    if (last.outcome == lost) held.insert("after_loss");
    if (last.mine == last.theirs) held.insert("after_tie");
    held.insert(mine == last.mine ? "repeat" : "switch");
    if (rounds_.size() >= 2 && std::set{mine, last.mine, rounds_[rounds_.size() - 2].mine}.size() == 3)
        held.insert("full_circle");
    return held;
}

int Fight::hit(const Stats& stats, bool crit, int percent) const {
    const int force = share_of(share_of(stats.damage, crit ? stats.crit : 100), percent);
    return force - std::min(force, armour_) + share_of(stats.true_damage, percent);
}

Round Fight::play(Hero& hero, const Move& move, Rng& loot) {
    Round round = throws_for(move);
    const std::set<std::string> held = conditions(hero, round.mine);
    const Profile thrown = profile_of(content_, hero.skills[round.mine], held);
    round.outcome = outcome_under(thrown, round);
    const std::optional<int> fired = round.outcome == won ? armed_ : std::nullopt;
    const Profile special = fired ? profile_of(content_, hero.skills.at(*fired), held) : Profile{};

    hero.health -= std::clamp(thrown["toll"] + special["toll"], 0, std::max(0, hero.health - 1));
    const int strength = hero.skills[round.mine].wait > 0 ? content_.number("recharging_damage") : 100;
    if (round.outcome == won) {
        const bool baited = move.sure != 0 && round.mine == (move.expected + 1) % 3;
        round.crit =
            baited || streak_ + 1 + thrown["focus"] + special["focus"] >= content_.number("crit_streak");
        round.dealt = hit(thrown.stats, round.crit, strength) + hit(special.stats, round.crit, 100);
        streak_ = round.crit ? 0 : streak_ + 1;
        follow_win(hero, round.mine, thrown, special);
    } else if (round.outcome == lost) {
        hero.health = std::max(0, hero.health - share_of(damage_[round.theirs], thrown.hurt_percent));
        round.dealt = thrown["thorns"];
        if (thrown["steady"] == 0) streak_ = 0;
    } else {
        round.dealt = hit(thrown.stats, false, share_of(strength, thrown["tie_damage"]));
    }
    health_ = std::max(0, health_ - round.dealt);
    for (Held& skill : hero.skills) skill.wait = std::max(0, skill.wait - 1);
    pass_affixes(hero, round, fired, loot);
    rounds_.push_back(round);
    next_ = draw();
    return round;
}

void Fight::follow_win(Hero& hero, int mine, const Profile& thrown, const Profile& special) {
    hero.health = std::min(hero.max_health, hero.health + thrown["heal"] + special["heal"]);
    for (Held& held : hero.skills)
        if (held.is_special()) held.wait -= std::min(held.wait, thrown["recharge"] + special["recharge"]);
    armour_ -= std::min(armour_, thrown["sunder"] + special["sunder"]);
    if (hero.skills[mine].wait == 0) hero.skills[mine].wait = thrown.stats.cooldown;
    if (armed_) hero.skills[*armed_].wait = special.stats.cooldown;
    armed_.reset();
}

void Fight::pass_affixes(Hero& hero, const Round& round, std::optional<int> fired, Rng& loot) const {
    for (Held& held : hero.skills) {
        std::erase_if(held.affixes, [](const Grant& grant) { return grant.rounds == 1; });
        for (Grant& grant : held.affixes) grant.rounds = std::max(0, grant.rounds - 1);
    }
    const auto give = [&](int slot, const std::optional<Grant>& grant) {
        if (grant && !hero.skills[slot].full()) hero.skills[slot].affixes.push_back(*grant);
    };
    if (round.outcome == lost) give(round.mine, enemy_.inflicts);
    for (int slot = 0; fired && slot < first_special; ++slot)
        give(slot, content_.skills[hero.skills[*fired].skill].grants);
    std::vector<int> boons;
    for (int affix = 0; affix < std::ssize(content_.affixes); ++affix)
        if (content_.affixes[affix].boon) boons.push_back(affix);
    if (round.crit && !boons.empty())
        give(round.mine,
             Grant{boons[loot.below(static_cast<int>(boons.size()))], content_.number("boon_rounds")});
}

}  // namespace sg::release_0_1
