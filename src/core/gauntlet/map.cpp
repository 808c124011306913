#include "core/gauntlet/map.hpp"

namespace sg::gauntlet {
namespace {

// Links two floors by walking along both together, so that every node is linked and no links cross.
void link_floors(std::vector<Node>& from, int lanes, Rng& rng) {
    const int last = static_cast<int>(from.size()) - 1;
    for (int here = 0, there = 0;;) {
        from[here].next.push_back(there);
        if (here == last && there == lanes - 1) return;
        const bool level = here == there ? rng.percent(50) : here < there;
        if (there == lanes - 1 || (here < last && level))
            here += 1;
        else
            there += 1;
    }
}

}  // namespace

ActMap draw_map(const Act& act, Rng& rng) {
    ActMap map;
    const int boss = act.bosses[rng.below(static_cast<int>(act.bosses.size()))];
    std::vector<int> deck;  // shuffled, so that every enemy appears once before any appears again
    for (const std::vector<Stop>& stops : act.floors) {
        std::vector<Node>& floor = map.emplace_back();
        for (const Stop stop : rng.shuffled(stops)) {
            Node& node = floor.emplace_back(Node{.stop = stop, .enemy = stop == Stop::Boss ? boss : 0});
            if (stop != Stop::Fight && stop != Stop::Elite) continue;
            if (deck.empty()) deck = rng.shuffled(act.enemies);
            node.enemy = deck.back();
            deck.pop_back();
        }
    }
    for (std::size_t floor = 0; floor + 1 < map.size(); ++floor)
        link_floors(map[floor], static_cast<int>(map[floor + 1].size()), rng);
    return map;
}

Foe foe_at(const Content& content, const Node& node, int floor, int tier) {
    const Enemy& enemy = content.enemies[node.enemy];
    const Balance& balance = content.balance;
    const auto extra = [&](int EnemyBonus::* part) {
        int percent = 100;
        for (int below = 0; below <= tier; ++below) percent += content.tiers[below].bonus.*part;
        return percent + (node.stop == Stop::Elite ? balance.elite.*part : 0) +
               (node.stop == Stop::Boss ? 0 : floor * (balance.floor.*part));
    };
    const int health = std::clamp(enemy.health * extra(&EnemyBonus::health) / 100, 1, Foe::most_health);
    const int damage = std::min(enemy.damage * extra(&EnemyBonus::damage) / 100, Foe::most_damage);
    return {node.enemy, node.stop, health, health, enemy.armour, damage, enemy.meter};
}

}  // namespace sg::gauntlet
