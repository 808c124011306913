// What an overlay tab is given while a frame is built.
#pragma once

#include "overlay/debug/diagnostics.hpp"
#include "overlay/debug/time_control.hpp"
#include "overlay/duel/crown_guard.hpp"
#include "overlay/duel/revealed_duel.hpp"
#include "overlay/gauntlet/gauntlet_tuner.hpp"
#include "overlay/vault/vault_analysis.hpp"
#include "overlay/widgets.hpp"
#include "session/vault/live_vault.hpp"
#include "text/catalogue.hpp"

namespace sg {

// What the overlay can tune. It sees only the games' public views, so it cannot show a locked throw or a
// secret.
struct TunedGames {
    LiveDuel& duel;
    const Records& records;
    LiveVault& vault;
    gauntlet::LiveGauntlet& gauntlet;
    std::function<void()> reload_files;
    // Returns text that ImGui can draw in place of a name that a player wrote, which may be in any script.
    std::function<std::string(const std::string&)> drawable;
};

// What the tabs keep between frames.
struct PanelState {
    RevealedDuel revealed;
    CrownGuard crown;
    bool result_hidden = false;  // the last saved round has yet to be shown
    int stats_split = 0;
    VaultAnalysis vault;
    GauntletTuner tuner;
    TimeControl time;
    bool show_bounds = true;
};

struct PanelTools {
    const TunedGames& games;
    const Catalogue& text;
    const Diagnostics& diagnostics;
    PanelState& state;
    Widgets& ui;

    VaultAnalysis& vault_analysis() const {
        state.vault.follow(games.vault.view());
        return state.vault;
    }
    std::string percent(int number) const { return text("unit.percent", {{"number", number}}); }
    // `share` is 0 to 1.
    void share_meter(const std::string& label, double share, Color color) const {
        ui.meter(label, share, percent(rounded(static_cast<float>(share * 100))), color);
    }
    bool difficulty_slider(int& value) const {
        return ui.slider("difficulty", {text("overlay.difficulty"), 0, full_difficulty, 5, percent(value)},
                         value);
    }
};

}  // namespace sg
