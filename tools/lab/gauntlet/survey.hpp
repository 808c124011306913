// Plays many Gauntlet runs with a simulated player, and collects statistics.
#pragma once

#include "core/gauntlet/run.hpp"
#include "lab/gauntlet/player.hpp"

namespace sg::lab {

struct SurveyPlan {
    PlayStyle style;
    int runs = 1;
    std::uint64_t seed = 1;  // each run's seed is drawn from this one
    int tier = 0;
    int difficulty = full_difficulty;
};

struct Mean {
    std::int64_t sum = 0;
    std::int64_t count = 0;

    void add(int value) {
        sum += value;
        count += 1;
    }
    // 0 if nothing was added.
    double value() const { return count == 0 ? 0 : static_cast<double>(sum) / static_cast<double>(count); }
};

// Statistics of the fights against one enemy, its elite form included.
struct EnemyFigures {
    static constexpr Range target_length{6, 12};
    static constexpr int early_rounds = 4;

    Mean beaten;       // share of fights that the player won
    Mean health_lost;  // per fight
    Mean rounds;       // per fight that the player won
    Mean within_target_length;
    Mean early_wins;  // share of rounds won, ignoring affixes that turn ties
    Mean later_wins;
};

struct Survey {
    Mean wins;
    std::vector<Mean> acts_cleared;
    Mean rounds;  // per run that was won
    Mean stops;
    std::vector<EnemyFigures> enemies;
    std::vector<Mean> fired;  // by skill: share of fights in which it fired, when held
    gauntlet::RunSetup first_setup;
    std::vector<gauntlet::Move> first_moves;
};

Survey survey_runs(const gauntlet::Content& content, const SurveyPlan& plan);
// Stops an affix from being drafted or won by a crit. A special or an enemy can still grant it.
gauntlet::Content with_ban(gauntlet::Content content, int affix);

}  // namespace sg::lab
