// The `gesture-survey` command: scores the hand reader on a folder of photographs, and on harder copies.
#pragma once

#include <ostream>
#include <string>
#include <vector>

namespace sg::lab {

struct GestureSurveyRequest {
    std::string folder;               // holds rock, paper, scissors and none, or some of them
    std::string backgrounds;          // photographs with no hand; clutter is generated without them
    std::vector<std::string> copies;  // all if empty
    bool tracked = false;             // read as a camera's frames are
};

void print_gesture_survey(const GestureSurveyRequest& request, bool json, std::ostream& out);

}  // namespace sg::lab
