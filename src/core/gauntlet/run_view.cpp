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
    const int points = 100 * tally[Measure::Stops] + 10 * tally[Measure::Crits] +
                       (phase == Phase::Won ? 1000 + 10 * hero.health : 0);
    return points * (100 + score_bonus_percent(setup.tier)) / 100;
}

std::uint64_t RunView::checksum() const {
    std::uint64_t hash = 0xCBF29CE484222325;  // FNV-1a, applied to integers instead of bytes
    const auto mix = [&hash](auto... numbers) {
        ((hash = (hash ^ static_cast<std::uint32_t>(numbers)) * 0x100000001B3), ...);
    };
    mix(phase, custom, difficulty, act, hero.health, hero.max_health, hero.level, hero.coins, hero.rerolls);
    for (const int value : tally.values) mix(value);
    for (const int lane : path) mix(lane);
    for (const int relic : hero.relics) mix(relic);
    for (const Exchange throws : watched) mix(throws.player, throws.machine);
    if (phase == Phase::Fight) {
        mix(fight.foe.enemy, fight.foe.health, fight.foe.armour, fight.foe.damage, fight.foe.meter,
            fight.suspicion, fight.fury, fight.block, fight.exposed.value_or(-1), fight.armed.value_or(0));
        for (const Stake stake : fight.track) mix(stake);
        if (fight.tricks) std::apply(mix, *fight.tricks);
        for (const Suspect& suspect : fight.suspects) mix(suspect.habit, suspect.struck);
    }
    if (phase == Phase::Offer)
        for (const Card& card : offer.cards) mix(card.kind, card.slot, card.entry, card.amount, card.price);
    if (phase == Phase::Vault)
        for (const Attempt& attempt : vault.safe.attempts) mix(vault.chamber, attempt.guess, attempt.answer);
    if (phase == Phase::Event) mix(event.event, event.tell, event.chosen.value_or(-1), event.outcome);
    for (const HeldSkill& held : hero.skills) {
        mix(held.skill, held.level, held.wait);
        for (const Attached& attached : held.affixes) mix(attached.affix, attached.rounds);
    }
    return hash;
}

RunSetup daily_setup(const Content& content, int day) {
    Rng rng(static_cast<std::uint64_t>(day), Stream::Map);
    const auto seed = static_cast<std::uint64_t>(rng.below(RunSetup::seeds));
    return {.kind = RunKind::Daily,
            .seed = seed,
            .day = day,
            .glove = rng.below(static_cast<int>(content.gloves.size()))};
}

}  // namespace sg::gauntlet
