// What an overlay panel has to hand while a frame is built.
#pragma once

#include "engine/input/input_mapper.hpp"
#include "overlay/charts.hpp"
#include "overlay/gauntlet/gauntlet_tuner.hpp"
#include "overlay/parts.hpp"
#include "overlay/rows.hpp"
#include "session/duel/live_duel.hpp"
#include "session/duel/records.hpp"
#include "session/vault/live_vault.hpp"
#include "text/catalogue.hpp"

namespace sg {

// The games that the overlay can tune.
struct TunedGames {
    LiveDuel& duel;
    const Records& records;
    LiveVault& vault;
    gauntlet::LiveGauntlet& gauntlet;
};

struct PanelTools {
    const TunedGames& games;
    const Catalogue& text;
    const InputMapper& input;
    Canvas& canvas;
    Rows& rows;
    GauntletTuner& tuner;

    std::string percent(int number) const { return text("unit.percent", {{"number", number}}); }
    // `share` is 0 to 1.
    Bar share_bar(std::string label, double share, Color color) const {
        const auto filled = static_cast<float>(share);
        return {std::move(label), filled, percent(rounded(filled * 100)), color};
    }
};

}  // namespace sg
