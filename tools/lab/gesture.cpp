#include "lab/gesture.hpp"

#include <nlohmann/json.hpp>

#include "store/folders.hpp"

namespace sg::lab {
namespace {

nlohmann::ordered_json joints_json(const std::optional<vision::Hand>& hand) {
    nlohmann::ordered_json joints = nlohmann::ordered_json::array();
    if (hand)
        for (const vision::Joint& joint : hand->joints)
            joints.push_back({std::lround(joint.x), std::lround(joint.y), std::lround(joint.z)});
    return joints;
}

}  // namespace

std::string_view gesture_name(const std::optional<vision::Hand>& hand) {
    switch (hand ? hand->shape : HandShape::Absent) {
        case HandShape::Fist: return "rock";
        case HandShape::Open: return "paper";
        case HandShape::Vee: return "scissors";
        default: return "none";
    }
}

void print_gestures(const std::vector<std::string>& files, bool json, bool landmarks, std::ostream& out) {
    const vision::Module& module = vision::load_module(asset_folder());
    const vision::HandModels models = module.load_models(asset_folder());
    nlohmann::ordered_json readings = nlohmann::ordered_json::array();
    std::string lines;
    for (const std::string& file : files) {
        const auto hand = vision::find_hand(models, vision::Picture(module.read_photograph(file)));
        readings.push_back({{"file", file}, {"gesture", gesture_name(hand)}});
        if (landmarks) readings.back()["landmarks"] = joints_json(hand);
        lines.append(file).append(": ").append(gesture_name(hand)).append("\n");
    }
    // A file's name need not be UTF-8.
    out << (json ? readings.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n' : lines);
}

}  // namespace sg::lab
