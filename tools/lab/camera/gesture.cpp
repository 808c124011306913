#include "lab/camera/gesture.hpp"

#include "lab/camera/find_hand.hpp"
#include "lab/json.hpp"
#include "store/files/folders.hpp"

namespace sg::lab {
namespace {

Json joints_json(const std::optional<vision::Hand>& hand) {
    Json joints = Json::array();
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
    const std::filesystem::path assets = asset_folder();
    const vision::Module& module = vision::load_module(assets);
    const vision::HandModels models = module.load_models(assets);
    Json readings = Json::array();
    std::string lines;
    for (const std::string& file : files) {
        const auto hand = vision::find_hand(models, vision::Picture(module.read_photograph(file)));
        readings.push_back({{"file", file}, {"gesture", gesture_name(hand)}});
        if (landmarks) readings.back()["landmarks"] = joints_json(hand);
        lines.append(file).append(": ").append(gesture_name(hand)).append("\n");
    }
    if (json)
        print_json(readings, out);
    else
        out << lines;
}

}  // namespace sg::lab
