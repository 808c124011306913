// Pause menu rows that several modes share.
#pragma once

#include "scenes/route.hpp"

namespace sg {

inline PauseRow give_up_row(std::function<void()> give_up, std::string label_id = "menu.give_up") {
    return {std::move(label_id), "flag", std::move(give_up), true};
}

inline PauseRow end_match_row(Navigator& navigator, const Route& result) {
    return {"menu.end_match", "trophy", [&navigator, result] {
                navigator.close();
                navigator.open(result);
            }};
}

inline PauseRow records_row(Navigator& navigator) {
    return {"menu.records", "chart", [&navigator] { navigator.open(route::Records{}); }};
}

inline PauseRow wheel_row(Navigator& navigator, const SharedRules& rules) {
    return {"menu.wheel", "wheel", [&navigator, rules] { navigator.open(route::Wheel{rules}); }};
}

}  // namespace sg
