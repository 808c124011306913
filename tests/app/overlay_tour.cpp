#include "app/overlay_tour.hpp"

#include <set>

namespace sg {
namespace {

class OverlayTour {
public:
    OverlayTour(Rig& rig, std::function<void(const std::string&)> shot)
        : rig_(rig), session_(rig.game().session()), shot_(std::move(shot)) {}

    void duel() {
        session_.duel().switch_opponent("oracle");
        visit_tabs(route::Duel{}, "_unplayed");
        for (const char letter : std::string_view("rprpssrrpsrprpssprrsrpps")) {
            const std::size_t played = session_.duel().visit_rounds().size();
            if (played == 8 || played == 16) session_.duel().set_difficulty(played == 8 ? 60 : 20);
            session_.duel().play(throw_at(static_cast<int>(std::string_view("rps").find(letter))));
            session_.settle();
        }
        visit_tabs(route::Duel{});
    }

    void vault() {
        visit_tabs(route::VaultSetup{}, "_unplayed");
        go(route::Vault{});
        LiveVault& vault = session_.vault();
        for (int guess = 0; guess < 3; ++guess) {
            const Range open = vault.view().open;
            vault.guess(std::to_string(open.low + (open.high - open.low) / (2 + guess)));
            rig_.wait(0.5);
        }
        // One change that applies at once and one that waits, so that both notes show.
        VaultOptions options = vault.options().with_high(200);
        options.hints = false;
        vault.set_options(options);
        look_at_tabs();
    }

    void gauntlet() {
        using gauntlet::Move;
        gauntlet::LiveGauntlet& live = session_.gauntlet();
        visit_tabs(route::GauntletLobby{}, "_unplayed");
        live.start_seeded(0, 1);
        live.play({Move::Kind::Go});
        for (const int affix : {0, 1}) live.play({Move::Kind::AddAffix, affix, 0, 3});
        session_.settle();
        visit_tabs(route::Gauntlet{});
    }

    void couch() {
        session_.couch().sit_down(session_.rules(), Format::BestOf3, {});
        visit_tabs(route::Couch{}, "_couch");
    }

private:
    void go(const Route& place) {
        rig_.game().navigator().go(place);
        rig_.wait(1);
    }

    void visit_tabs(const Route& place, const std::string& suffix = "") {
        go(place);
        look_at_tabs(suffix);
    }

    // Before play by keyboard and in play by pad, so that the prompts of both are seen.
    void look_at_tabs(const std::string& suffix = "") {
        const auto press = [&](SDL_Scancode key, SDL_GameControllerButton button) {
            if (suffix.empty())
                rig_.press(pad_, button);
            else
                rig_.press(key);
        };
        const Overlay& overlay = rig_.game().overlay();
        press(SDL_SCANCODE_F1, SDL_CONTROLLER_BUTTON_BACK);
        const std::string_view first = overlay.tab_id();
        for (bool more = true; more; more = overlay.tab_id() != first) {
            rig_.wait(0.6);
            const std::string name = "overlay_" + std::string(overlay.tab_id()) + suffix;
            if (taken_.insert(name).second) shot_(name);
            press(SDL_SCANCODE_E, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
        }
        rig_.press(SDL_SCANCODE_F1);
    }

    Rig& rig_;
    Session& session_;
    std::function<void(const std::string&)> shot_;
    std::set<std::string> taken_;  // every mode has the debug tab
    VirtualPad pad_;
};

}  // namespace

void tour_overlay(Rig& rig, const std::function<void(const std::string& name)>& shot) {
    OverlayTour tour(rig, shot);
    tour.duel();
    tour.vault();
    tour.gauntlet();
    tour.couch();
}

}  // namespace sg
