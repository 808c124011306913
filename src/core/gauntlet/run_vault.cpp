// A run's vaults. Each chamber adds to a pot: coins, then a card, then a relic. A door that stays shut loses
// it all.
#include "core/gauntlet/run.hpp"
#include "core/vault/planning.hpp"
#include "core/vault/rules.hpp"

namespace sg::gauntlet {

void Run::enter_vault() {
    Rng rng(stop_seed(), Stream::Map);
    for (int chamber = 0; chamber < Act::chambers; ++chamber) {
        const std::vector<HeistSafe>& doors = content_.acts[view_.act].doors[chamber];
        view_.vault.doors[chamber] = doors[rng.below(static_cast<int>(doors.size()))];
    }
    view_.phase = Phase::Vault;
    open_chamber(0);
}

void Run::open_chamber(int chamber) {
    const HeistSafe& door = view_.vault.doors[chamber];
    Rng rng(~stop_seed() + static_cast<std::uint64_t>(chamber), Stream::Secret);
    safe_ = plan_heist(door, rng);
    view_.vault.chamber = chamber;
    view_.vault.safe = view_of(safe_);
}

bool Run::move_in_vault(const Move& move) {
    VaultStop& vault = view_.vault;
    const bool open = vault.safe.status == VaultStatus::Won;
    if (move.kind == Move::Kind::Guess && !vault.safe.over()) {
        if (!std::holds_alternative<int>(check_guess(vault.safe, std::to_string(move.value)))) return false;
        safe_.moves.push_back({VaultMove::Kind::Guess, move.value});
        vault.safe = view_of(safe_);
        view_.tally.note(Measure::Chambers, vault.safe.status == VaultStatus::Won ? 1 : 0);
        return true;
    }
    if (move.kind == Move::Kind::Deeper && open && vault.chamber + 1 < Act::chambers) {
        open_chamber(vault.chamber + 1);
        return true;
    }
    if (move.kind != Move::Kind::Skip || !vault.safe.over()) return false;
    if (open) {
        view_.tally.note(Measure::Stops);
        view_.hero.gain_coins(content_.balance.vault_coins);
        if (vault.chamber >= 1) view_.owed.push_back({Occasion::Loot, Rarity::Rare});
        if (vault.chamber >= 2) view_.owed.push_back({Occasion::Spoils});
    }
    move_on();
    return true;
}

}  // namespace sg::gauntlet
