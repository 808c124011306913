// How a run is passed on to a friend.
#pragma once

#include "core/gauntlet/run_view.hpp"
#include "scenes/screen.hpp"

namespace sg::gauntlet {

inline std::string_view shared_run_label(const Context& context) {
    return context.page != nullptr ? "browser.copy_link" : "hint.copy_seed";
}

// Returns the run's seed or, in a browser, a link that deals the same run. `glove` is an id.
inline std::string shared_run(const Context& context, const RunSetup& setup, const std::string& glove,
                              int today) {
    std::string seed = std::to_string(setup.seed);
    if (context.page == nullptr) return seed;
    if (setup.kind == RunKind::Daily && setup.day == today) return context.page->link("daily=gauntlet");
    return context.page->link("run=" + seed + "&tier=" + std::to_string(setup.tier + 1) + "&glove=" + glove);
}

}  // namespace sg::gauntlet
