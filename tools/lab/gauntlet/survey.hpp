// Many runs by a simulated player, and what they add up to.
#pragma once

#include "core/gauntlet/run.hpp"
#include "lab/gauntlet/player.hpp"

namespace sg::lab {

struct SurveyPlan {
    PlayStyle style;
    int runs = 1;
    std::uint64_t seed = 1;  // each run's own is drawn from it
    int tier = 0;
};

struct Mean {
    std::int64_t sum = 0;
    std::int64_t count = 0;

    void add(int value) {
        sum += value;
        count += 1;
    }
    // 0 with nothing added.
    double value() const { return count == 0 ? 0 : static_cast<double>(sum) / static_cast<double>(count); }
};

// Elites count with their enemy.
struct EnemyFigures {
    static constexpr Range right_length{6, 12};
    static constexpr int early_rounds = 4;

    Mean beaten;       // of all its fights
    Mean health_lost;  // likewise
    Mean rounds;       // of those that the player won
    Mean right_lengths;
    Mean early_wins;  // of rounds, by the throws alone
    Mean later_wins;
};

struct Survey {
    Mean wins;
    std::vector<Mean> acts_cleared;
    Mean rounds;  // of the runs that were won
    Mean stops;
    std::vector<EnemyFigures> enemies;
    std::vector<Mean> fired;  // by skill: of the fights in which it was held
    gauntlet::RunSetup first_setup;
    std::vector<gauntlet::Move> first_moves;
};

Survey survey_runs(const gauntlet::Content& content, const SurveyPlan& plan);
// The affix is then neither drafted nor won as a boon. A special or an enemy that grants it still does.
gauntlet::Content with_ban(gauntlet::Content content, int affix);

}  // namespace sg::lab
