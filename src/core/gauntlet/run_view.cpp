#include "core/gauntlet/run_view.hpp"

#include <numeric>

namespace sg::gauntlet {

std::vector<int> RunView::open_lanes() const {
    if (!path.empty()) return map[path.size() - 1][path.back()].next;
    std::vector<int> lanes(map.front().size());
    std::iota(lanes.begin(), lanes.end(), 0);
    return lanes;
}

std::vector<std::vector<bool>> RunView::reachable_nodes() const {
    std::vector<std::vector<bool>> reachable(map.size(), std::vector<bool>(Act::most_lanes));
    for (const int lane : open_lanes()) reachable[path.size()][lane] = true;
    for (std::size_t floor = path.size(); floor < map.size(); ++floor)
        for (std::size_t lane = 0; lane < map[floor].size(); ++lane)
            for (const int next : map[floor][lane].next)
                if (reachable[floor][lane]) reachable[floor + 1][next] = true;
    return reachable;
}

int RunView::score() const {
    const int points =
        100 * tally.stops + 10 * tally.crits + (phase == Phase::Won ? 1000 + 10 * hero.health : 0);
    return points * (100 + score_bonus_percent(setup.tier)) / 100;
}

std::uint64_t RunView::checksum() const {
    std::uint64_t hash = 0xCBF29CE484222325;  // FNV-1a, applied to integers instead of bytes
    const auto mix = [&hash](auto... numbers) {
        ((hash = (hash ^ static_cast<std::uint32_t>(numbers)) * 0x100000001B3), ...);
    };
    mix(phase, custom, act, hero.health, hero.max_health, hero.level, hero.experience, hero.rerolls);
    mix(tally.stops, tally.wins, tally.losses, tally.ties, tally.crits, tally.best_hit);
    mix(fight.foe.enemy, fight.foe.health, fight.foe.armour, fight.foe.cunning, fight.streak,
        fight.armed.value_or(0));
    if (difficulty != full_difficulty) mix(difficulty);  // skipping the default keeps older checksums valid
    for (const int damage : fight.foe.damage) mix(damage);
    for (const int lane : path) mix(lane);
    for (const FightRound& round : fight.rounds) mix(round.throws.player, round.throws.machine);
    for (const Card& card : offer.cards) mix(card.kind, card.slot, card.entry, card.amount);
    for (const Attempt& attempt : vault.attempts) mix(attempt.guess, attempt.answer);
    for (const HeldSkill& held : hero.skills) {
        mix(held.skill, held.level, held.wait);
        for (const Attached& attached : held.affixes) mix(attached.affix, attached.rounds);
    }
    return hash;
}

RunSetup daily_setup(int day) {
    Rng rng(static_cast<std::uint64_t>(day), Stream::Map);
    return {
        .kind = RunKind::Daily, .seed = static_cast<std::uint64_t>(rng.below(RunSetup::seeds)), .day = day};
}

}  // namespace sg::gauntlet
