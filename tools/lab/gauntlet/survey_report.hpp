// Prints surveys of Gauntlet as tables or JSON.
#pragma once

#include <ostream>

#include "lab/gauntlet/survey.hpp"

namespace sg::lab {

// Indexed by PlayStyle::Kind.
inline constexpr auto gauntlet_player_ids = std::to_array<std::string_view>({"random", "rock", "reader"});

void print_survey(const gauntlet::Content& content, const SurveyPlan& plan, const Survey& survey, bool json,
                  std::ostream& out);
// Plays the runs with no ban, then again with each draftable affix banned in turn.
void print_ban_table(const gauntlet::Content& content, const SurveyPlan& plan, bool json, std::ostream& out);

}  // namespace sg::lab
