// The `fit` command: fits the files of assets/oracle to recorded games, and scores them on games that
// were held out.
#pragma once

#include <iosfwd>
#include <span>
#include <string>
#include <vector>

#include "core/oracle/people/percentiles.hpp"
#include "lab/duel/replay.hpp"

namespace sg::lab {

inline constexpr std::string_view study_credit =
    "Erik Brockbank and Edward Vul (2024), \"Repeated rock, paper, scissors play reveals limits in adaptive\n"
    "sequential behavior\", Cognitive Psychology 151, 101654. Data from\n"
    "github.com/erik-brockbank/rps-bot-manuscript-public at 6ea5696, released under CC0 1.0.";

struct FitRequest {
    std::vector<std::string> files;
    std::string out;  // the output folder; if empty, nothing is written
    std::string credit{study_credit};
    int folds = 8;
};

struct CrossValidation {
    ReplayScore score;
    prediction::Percentiles percentiles{};
};

// Cross-validation: replays each game against an Oracle that was fitted without that game's fold.
CrossValidation cross_validate(std::span<const RecordedGame> games, int folds);
void run_fit(const FitRequest& request, bool json, std::ostream& out);

}  // namespace sg::lab
