// Plays Gauntlet runs with a simulated player, and logs what happens in them.
#pragma once

#include "core/gauntlet/run.hpp"
#include "lab/gauntlet/player.hpp"

namespace sg::lab {

struct RunOrder {
    gauntlet::RunSetup setup;
    PlayStyle style;
    int difficulty = full_difficulty;
    // Also plans each sure round again with the later stakes hidden, which takes time.
    bool tests_track = false;
};

struct PlayedFight {
    int enemy = 0;
    bool won = false;
    int health_lost = 0;
    std::vector<Outcome> rounds;
    std::vector<int> specials;  // the skills that were held
    std::vector<int> fired;     // those of them that fired
};

struct PlayedRun {
    gauntlet::RunView end;
    std::vector<gauntlet::Move> moves;
    std::vector<gauntlet::Stop> stops;
    std::vector<PlayedFight> fights;
    std::vector<SureRound> sure_rounds;
    // For each sure round that was tested: whether hiding the later stakes changed the choice to win it.
    std::vector<bool> track_decided;

    bool won() const { return end.phase == gauntlet::Phase::Won; }
};

// Uses every core. The result does not depend on how many there are.
std::vector<PlayedRun> play_runs(const gauntlet::Content& content, std::span<const RunOrder> orders);

}  // namespace sg::lab
