// What an overlay panel has to hand.
#pragma once

#include "engine/input_mapper.hpp"
#include "engine/theme.hpp"
#include "overlay/gauntlet_tuner.hpp"
#include "overlay/parts.hpp"
#include "overlay/rows.hpp"
#include "session/session.hpp"
#include "text/catalogue.hpp"

namespace sg {

struct PanelTools {
    Session& session;
    const Catalogue& text;
    const InputMapper& input;
    Rows& rows;
    GauntletTuner& tuner;

    std::string percent(int number) const { return text("unit.percent", {{"number", number}}); }
};

}  // namespace sg
