#include "lab/gauntlet/travel.hpp"

#include "core/vault/solver.hpp"
#include "lab/vault/simulation.hpp"

namespace sg::lab {
namespace {

// A door is tried if the best play opens it at least this often. The pot about doubles with each.
constexpr double odds_worth_the_pot = 0.55;
constexpr int games_for_odds = 40;

// How attractive a stop is, including the best path onward from it.
double appeal_of(const gauntlet::RunView& view, std::size_t floor, int lane) {
    const gauntlet::Node& node = view.map[floor][lane];
    const double hurt = 1 - static_cast<double>(view.hero.health) / view.hero.max_health;
    const double shop = std::min(4.5, view.hero.coins / 25.0);
    // Indexed by Stop: fight, elite, boss, vault, rest, shop, event.
    const std::array appeals{3 - 3 * hurt, 4.5 - 9 * hurt, 0.0, 4.0, 1.5 + 5 * hurt, shop, 2.5};
    std::optional<double> onward;
    for (const int next : node.next)
        onward = std::max(onward, std::optional(appeal_of(view, floor + 1, next)));
    return appeals[static_cast<int>(node.stop)] + 0.8 * onward.value_or(0);
}

bool worth_trying(const HeistSafe& door) {
    if (door.spare >= 0) return true;
    return simulate({.range = door.range,
                     .attempts = Solver(door.law, door.range).par() + door.spare,
                     .player = VaultPlayer::Best,
                     .games = games_for_odds,
                     .law = door.law})
               .win_rate >= odds_worth_the_pot;
}

}  // namespace

int best_lane(const gauntlet::RunView& view) {
    return std::ranges::max(view.open_lanes(), {},
                            [&](int lane) { return appeal_of(view, view.path.size(), lane); });
}

gauntlet::Move best_vault_move(const gauntlet::VaultStop& vault) {
    const VaultView& safe = vault.safe;
    if (!safe.over())
        return {gauntlet::Move::Kind::Guess,
                Solver(safe.terms.law, safe.terms.range).best_guess(position_in(safe))};
    const int next = vault.chamber + 1;
    const bool deeper =
        safe.status == VaultStatus::Won && next < gauntlet::Act::chambers && worth_trying(vault.doors[next]);
    return {deeper ? gauntlet::Move::Kind::Deeper : gauntlet::Move::Kind::Skip};
}

}  // namespace sg::lab
