#include "lab/camera/gesture_survey.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "lab/camera/find_hand.hpp"
#include "lab/camera/gesture.hpp"
#include "lab/camera/gesture_copies.hpp"
#include "lab/json.hpp"
#include "store/files/folders.hpp"
#include "vision/tracker.hpp"

namespace sg::lab {
namespace {

struct LabelledPhotograph {
    std::filesystem::path file;
    std::string_view gesture;
};

struct GestureScore {
    int right = 0;
    int wrong = 0;
    int unanswered = 0;

    void count(std::string_view truth, std::string_view read) {
        if (read == truth)
            ++right;
        else
            ++(read == "none" ? unanswered : wrong);
    }
    Json json() const { return {{"right", right}, {"wrong", wrong}, {"unanswered", unanswered}}; }
    std::string line(std::string_view name) const {
        const int all = right + wrong + unanswered;
        const double percent = 100.0 / all;
        return fmt::format("{:<10} {:5.1f}% right {:5.1f}% wrong {:5.1f}% unanswered, of {}\n", name,
                           right * percent, wrong * percent, unanswered * percent, all);
    }
};

std::vector<std::filesystem::path> pictures_in(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> files;
    std::error_code absent;
    for (const auto& entry : std::filesystem::directory_iterator(folder, absent))
        if (entry.is_regular_file() && !entry.path().filename().string().starts_with('.'))
            files.push_back(entry);
    std::ranges::sort(files);
    return files;
}

std::vector<LabelledPhotograph> labelled_in(const std::filesystem::path& folder) {
    std::vector<LabelledPhotograph> photographs;
    for (const std::string_view gesture : {"rock", "paper", "scissors", "none"})
        for (const std::filesystem::path& file : pictures_in(folder / gesture))
            photographs.push_back({file, gesture});
    if (photographs.empty())
        throw std::runtime_error(folder.string() +
                                 ": no photographs in folders named rock, paper, scissors or none");
    return photographs;
}

std::vector<Distortions> hardships_named(const std::vector<std::string>& names) {
    const std::span<const Distortions> all = distortion_sets();
    if (names.empty()) return {all.begin(), all.end()};
    std::vector<Distortions> chosen;
    for (const std::string& name : names) {
        const auto found = std::ranges::find(all, name, &Distortions::name);
        if (found == all.end())
            throw std::runtime_error("--copies: there is no '" + name + "'; --help lists them");
        chosen.push_back(*found);
    }
    return chosen;
}

// The tracker's answer after seeing the same picture for ten frames, a third of a second.
std::optional<vision::Hand> tracked_hand(const vision::HandModels& models, const Image& frame) {
    vision::Tracker tracker(models);
    HandShape shape = HandShape::Absent;
    for (int shown = 0; shown < 10; ++shown) shape = tracker.see(frame).shape;
    return vision::Hand{.shape = shape};
}

}  // namespace

void print_gesture_survey(const GestureSurveyRequest& request, bool json, std::ostream& out) {
    const std::vector<Distortions> chosen = hardships_named(request.copies);
    const std::vector<LabelledPhotograph> photographs = labelled_in(request.folder);
    const std::vector<std::filesystem::path> backgrounds = pictures_in(request.backgrounds);
    if (backgrounds.empty() && !request.backgrounds.empty())
        throw std::runtime_error(request.backgrounds + ": no photographs in such a folder");
    const std::filesystem::path assets = asset_folder();
    const vision::Module& module = vision::load_module(assets);
    const vision::HandModels models = module.load_models(assets);

    Json rows = Json::array();
    for (const Distortions& distortions : chosen) {
        GestureScore score;
        std::map<std::string, GestureScore> by_label;
        for (std::size_t index = 0; index < photographs.size(); ++index) {
            Rng rng(index, Stream::Cosmetic);
            const Image clutter = backgrounds.empty()
                                      ? generated_clutter(rng)
                                      : module.read_photograph(backgrounds[index % backgrounds.size()]);
            const Image copy =
                harder_copy(module.read_photograph(photographs[index].file), clutter, distortions, rng);
            const auto hand = request.tracked ? tracked_hand(models, copy)
                                              : vision::find_hand(models, vision::Picture(copy));
            const std::string truth(distortions.handless ? "none" : photographs[index].gesture);
            score.count(truth, gesture_name(hand));
            if (request.by_label) by_label[truth].count(truth, gesture_name(hand));
        }
        rows.push_back({{"copies", distortions.name}});
        rows.back().update(score.json());
        std::string lines = score.line(distortions.name);
        for (const auto& [label, part] : by_label) {
            rows.back()["by_label"][label] = part.json();
            lines += part.line("  " + label);
        }
        if (!json) out << lines << std::flush;
    }
    if (json) print_json(rows, out);
}

}  // namespace sg::lab
