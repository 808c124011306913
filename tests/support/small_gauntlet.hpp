// A Gauntlet of four stops in content files of a test's own, so that no test hangs on the game's balance.
#pragma once

#include "core/gauntlet/move.hpp"
#include "core/gauntlet/run_view.hpp"
#include "support/scratch_folder.hpp"

namespace sg::gauntlet {

inline void write_small_enemies(const ScratchFolder& folder, int health) {
    const std::string rest =
        "health = " + std::to_string(health) + ", damage = [10, 20, 40], habit = ['sign'] }";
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
    folder.write("run.toml", R"(
        health = 100
        rerolls = 1
        crit_streak = 9
        recharging_damage = 50
        boon_rounds = 2
        honest_rounds = 0
        wins_to_learn = 2
        oracle_sure = 50
        rest_heal = 30
        boss_heal = 50
        level_health = 0
        fight_experience = 10
        elite_experience = 10
        boss_experience = 10
        level_experience = 10
        level_experience_step = 0
        rare_chance = 30
        epic_chance = 0
        special_chance = 0
        timed_chance = 0
        timed_rounds = 9
        spare_attempts = 1
        tutor = "blinker"
        floor = {}
        elite = {}
        tiers = [{}, { damage = 50 }]
        act = [{ floors = ["fight", "vault", "rest", "boss"], enemies = ["blinker"], boss = "warden", vault = [1, 20] }]
    )");
}

// Wins it without a scratch.
inline Move winning_move(const RunView& view) {
    switch (view.phase) {
        case Phase::Fight: return {Move::Kind::Throw, index_of(counter_to(view.fight.sign.value()))};
        case Phase::Vault: return {Move::Kind::Guess, view.vault.open.midpoint()};
        case Phase::Offer: return {Move::Kind::Pick};
        default: return {Move::Kind::Go};
    }
}

}  // namespace sg::gauntlet
