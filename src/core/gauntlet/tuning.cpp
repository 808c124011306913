#include "core/gauntlet/tuning.hpp"

namespace sg::gauntlet {
namespace {

bool is_index(int index, const auto& list) {
    return index >= 0 && index < std::ssize(list);
}

bool tune_relics(Hero& hero, const Content& content, const Move& move) {
    if (move.kind == Move::Kind::RemoveRelic) return std::erase(hero.relics, move.value) > 0;
    if (!is_index(move.value, content.relics) || hero.holds(move.value) ||
        std::ssize(hero.relics) >= Hero::most_relics)
        return false;
    hero = after_taking(content, hero, {Card::Kind::Relic, 0, move.value});
    return true;
}

bool tune_fight(Fight& fight, const Move& move) {
    Foe& foe = fight.foe;
    if (move.kind == Move::Kind::SetHealth && Range{1, Foe::most_health}.contains(move.value)) {
        foe.health = move.value;
        foe.max_health = std::max(foe.max_health, foe.health);
    } else if (move.kind == Move::Kind::SetDamage && Range{0, Foe::most_damage}.contains(move.value)) {
        foe.damage = move.value;
    } else if (move.kind == Move::Kind::SetMeter && Range{2, Foe::longest_meter}.contains(move.value)) {
        foe.meter = move.value;
        fight.suspicion = std::min(fight.suspicion, foe.meter - 1);
    } else if (move.kind == Move::Kind::SetStake && is_index(move.value, stake_ids) &&
               is_index(move.slot, fight.track)) {
        fight.track[move.slot] = static_cast<Stake>(move.value);
    } else {
        return false;
    }
    return true;
}

bool tune_skill(Hero& hero, const Content& content, const Move& move) {
    if (move.slot < 0 || move.slot >= std::ssize(hero.skills) || move.value < 0) return false;
    HeldSkill& held = hero.skills[move.slot];
    if (move.kind == Move::Kind::RemoveAffix) {
        if (move.value >= std::ssize(held.affixes)) return false;
        held.affixes.erase(held.affixes.begin() + move.value);
        return true;
    }
    if (held.full() || move.value >= std::ssize(content.affixes) ||
        !Range{0, longest_tuned_affix}.contains(move.rounds))
        return false;
    held.affixes.push_back({move.value, move.rounds});
    return true;
}

bool tune_difficulty(RunView& view, int percent) {
    if (!Range{0, full_difficulty}.contains(percent) || percent == view.difficulty) return false;
    view.difficulty = view.fight.difficulty = percent;
    return true;
}

bool apply_tuning(RunView& view, const Content& content, const Move& move) {
    if (move.kind == Move::Kind::SetDifficulty) return tune_difficulty(view, move.value);
    if (move.kind == Move::Kind::AddAffix || move.kind == Move::Kind::RemoveAffix)
        return tune_skill(view.hero, content, move);
    if (move.kind == Move::Kind::AddRelic || move.kind == Move::Kind::RemoveRelic)
        return tune_relics(view.hero, content, move);
    if (move.kind == Move::Kind::SetCoins && Range{0, Hero::most_coins}.contains(move.value)) {
        view.hero.coins = move.value;
        return true;
    }
    return view.phase == Phase::Fight && tune_fight(view.fight, move);
}

}  // namespace

bool tune(RunView& view, const Content& content, const Move& move) {
    const bool done = apply_tuning(view, content, move);
    view.custom = view.custom || done;
    return done;
}

}  // namespace sg::gauntlet
