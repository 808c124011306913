// What a card says: its names, its effect, and the figures that it changes.
#pragma once

#include "scenes/gauntlet/run_screen.hpp"

namespace sg::gauntlet {

struct CardFace {
    struct Change {
        std::string label;
        std::string before;  // empty if the figure is new
        std::string after;
        bool worse = false;
    };

    Color tint;
    std::string kind;
    std::string title;
    std::string subtitle;  // the skill that it goes on, or a relic's build
    std::string words;
    std::optional<int> skill;  // drawn beside the subtitle
    bool fits_build = false;
    std::vector<Change> changes;
};

CardFace face_of(const RunContext& run, const Hero& hero, const Card& card);

}  // namespace sg::gauntlet
