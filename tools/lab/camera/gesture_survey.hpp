// The `gesture-survey` command: scores the hand reader on a folder of photographs, and on harder copies.
#pragma once

#include <ostream>
#include <string>
#include <vector>

namespace sg::lab {

struct GestureSurveyRequest {
    std::string folder;               // has some of the subfolders rock, paper, scissors and none
    std::string backgrounds;          // a folder of photographs with no hand; if empty, clutter is generated
    std::vector<std::string> copies;  // all if empty
    bool tracked = false;             // use the live camera's tracker instead of the photograph search
    bool by_label = false;            // also score each subfolder separately
};

void print_gesture_survey(const GestureSurveyRequest& request, bool json, std::ostream& out);

}  // namespace sg::lab
