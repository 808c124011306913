// Prints surveys of Gauntlet as tables or JSON.
#pragma once

#include <ostream>

#include "lab/gauntlet/survey.hpp"

namespace sg::lab {

void print_survey(const gauntlet::Content& content, const SurveyPlan& plan, const Survey& survey, bool json,
                  std::ostream& out);
// Plays the runs with no ban, then again with each draftable affix banned in turn.
void print_ban_table(const gauntlet::Content& content, const SurveyPlan& plan, bool json, std::ostream& out);
// Compares taking each relic whenever it is offered with never taking it.
void print_relic_table(const gauntlet::Content& content, const SurveyPlan& plan, bool json,
                       std::ostream& out);
// Lists the ids of the content.
void print_catalogue(const gauntlet::Content& content, bool json, std::ostream& out);

}  // namespace sg::lab
