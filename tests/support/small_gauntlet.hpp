// A Gauntlet of four stops in content files of a test's own, so that no test hangs on the game's balance.
#pragma once

#include "core/gauntlet/move.hpp"
#include "core/gauntlet/run_view.hpp"
#include "support/scratch_folder.hpp"

namespace sg::gauntlet {

inline void write_small_enemies(const ScratchFolder& folder, int health) {
    const std::string rest = "health = " + std::to_string(health) +
                             ", damage = 40, meter = 8, family = ['honest'], rhythm = ['plain'] }";
    folder.write("enemies.toml", "enemy = [{ id = 'blinker', " + rest + ", { id = 'warden', " + rest + "]");
}

// Both enemies throw the sign that they show, and fall to four hits.
inline void write_small_gauntlet(const ScratchFolder& folder) {
    write_small_enemies(folder, 40);
    folder.write("skills.toml", R"(skill = [
        { id = "rock", damage = 10, cooldown = 1, crit = 2 },
        { id = "paper", damage = 10, cooldown = 1, crit = 2 },
        { id = "scissors", damage = 10, cooldown = 1, crit = 2 },
        { id = "laser", damage = 100, cooldown = 10, crit = 3 }])");
    folder.write("affixes.toml", R"(affix = [
        { id = "crit", rarity = "common", effects = [{ stat = "crit", rate = 100 }] },
        { id = "cooldown", rarity = "common", effects = [{ stat = "cooldown", rate = -25 }] },
        { id = "bulwark", rarity = "rare", effects = [{ rule = "guard", amount = 50 }] }])");
    folder.write("habits.toml", "habit = [{ id = 'honest', throws = 'sign' }]");
    folder.write("feats.toml", "feat = [{ id = 'first_run', measure = 'runs', at_least = 1 }]");
    folder.write("relics.toml", R"(relic = [
        { id = "slow_burn", rarity = "common", effects = [{ stat = "damage", rate = 50, per = "patience" }] },
        { id = "magnifier", rarity = "rare", feat = "first_run", effects = [{ rule = "detective" }] }])");
    folder.write("gloves.toml", "glove = [{ id = 'rookie', special = 'laser', health = 100, coins = 0 }]");
    folder.write(
        "events.toml",
        R"(event = [{ id = "three_doors", choices = [{ prize = {} }, { prize = { coins = 5 } }] }])");
    std::string stakes = "[stakes]\n";
    for (const std::string_view stake : stake_ids)
        stakes.append(stake).append(" = { dealt = 100, taken = 100, suspicion = 1 }\n");
    folder.write("run.toml", R"(
        track = 3
        tie_blow = 25
        tie_cools = 1
        loss_cools = 2
        calm_rounds = 20
        last_round = 30
        fury_damage = 10
        change_fury = 2
        change_blow = 100
        call_damage = [300, 200, 100]
        wrong_call_blow = 100
        crit_streak = 4
        purse_coins = 10
        mend_health = 10
        oracle_sure = 50
        tutor = "blinker"
        lesson_health = [100, 100]
        rerolls = 1
        level_health = 0
        rest_heal = 30
        boss_heal = 50
        fight_coins = 10
        elite_coins = 10
        boss_coins = 10
        vault_coins = 10
        skip_coins = 10
        rare_chance = 30
        epic_chance = 0
        special_chance = 0
        relic_chance = 0
        timed_chance = 0
        timed_rounds = 9
        build_weight = 1
        relic_prices = [10, 20, 30]
        affix_prices = [10, 20, 30]
        service_price = 10
        floor = {}
        elite = {}
        overkill_coins = 0
        tier = [{ id = "base" }, { id = "grudges", damage = 50 }]
        [[act]]
        floors = ["fight", "vault", "rest", "boss"]
        enemies = ["blinker"]
        bosses = ["warden"]
        doors = [[{ law = "classic", range = [1, 20], spare = 1 }], [{ law = "classic", range = [1, 20], spare = 1 }],
                 [{ law = "classic", range = [1, 20], spare = 1 }]]
    )" + stakes);
}

// Wins it without a scratch.
inline Move winning_move(const RunView& view) {
    switch (view.phase) {
        case Phase::Fight: return {Move::Kind::Throw, index_of(counter_to(view.fight.sign.value()))};
        case Phase::Vault:
            return view.vault.safe.over() ? Move{Move::Kind::Skip}
                                          : Move{Move::Kind::Guess, view.vault.safe.open.midpoint()};
        case Phase::Offer: return {Move::Kind::Pick};
        default: return {Move::Kind::Go};
    }
}

}  // namespace sg::gauntlet
