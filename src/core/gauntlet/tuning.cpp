#include "core/gauntlet/tuning.hpp"

namespace sg::gauntlet {
namespace {

bool tune_foe(Foe& foe, const Enemy& enemy, const Move& move) {
    if (move.kind == Move::Kind::SetHealth && Range{1, Foe::most_health}.contains(move.value)) {
        foe.health = move.value;
        foe.max_health = std::max(foe.max_health, foe.health);
    } else if (move.kind == Move::Kind::SetDamage && Range{0, Foe::most_damage}.contains(move.value)) {
        const int hardest = std::ranges::max(enemy.damage);
        for (std::size_t thrown = 0; thrown < foe.damage.size(); ++thrown)
            foe.damage[thrown] = hardest == 0 ? move.value : enemy.damage[thrown] * move.value / hardest;
    } else if (move.kind == Move::Kind::SetCunning && Range{0, 100}.contains(move.value)) {
        foe.cunning = move.value;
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
    Foe& foe = view.fight.foe;
    return view.phase == Phase::Fight && tune_foe(foe, content.enemies[foe.enemy], move);
}

}  // namespace

bool tune(RunView& view, const Content& content, const Move& move) {
    const bool done = apply_tuning(view, content, move);
    view.custom = view.custom || done;
    return done;
}

}  // namespace sg::gauntlet
