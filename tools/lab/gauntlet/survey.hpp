// Plays many Gauntlet runs with a simulated player, and collects statistics.
#pragma once

#include "lab/gauntlet/played_run.hpp"

namespace sg::lab {

struct SurveyPlan {
    PlayStyle style;
    int runs = 1;
    std::uint64_t seed = 1;  // each run's seed is drawn from this one
    int tier = 0;
    int glove = 0;
    int difficulty = full_difficulty;
    bool tests_track = false;  // measures Survey::track_decides, in the first 100 runs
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
    Mean early_wins;  // share of rounds won
    Mean later_wins;
};

struct Survey {
    Mean wins;
    std::vector<Mean> acts_cleared;
    Mean rounds;  // per run that was won
    Mean stops;
    std::vector<EnemyFigures> enemies;
    std::vector<Mean> fired;  // by skill: share of fights in which it fired, when held
    Mean right_calls;         // per run, as are the next three
    Mean wrong_calls;
    Mean changes;
    std::array<Mean, gauntlet::stop_ids.size()> visits;
    Mean declined;  // share of sure rounds, as are the next three
    std::array<Mean, gauntlet::stake_ids.size()> declined_by_stake;
    Mean close;
    Mean track_decides;
    Mean new_in_fifth_run;
    PlayedRun first;
};

struct RelicFigures {
    Mean always;  // share of runs won, if the relic is taken whenever it can be
    Mean never;
    Mean taken;  // share of its offers that the player takes, when free to choose
};

Survey survey_runs(const gauntlet::Content& content, const SurveyPlan& plan);
// Returns the figures of each relic.
std::vector<RelicFigures> survey_relics(const gauntlet::Content& content, const SurveyPlan& plan);
// Stops an affix from being offered on a card. A special, a relic, an event or an enemy can still grant it.
gauntlet::Content with_ban(gauntlet::Content content, int affix);

}  // namespace sg::lab
