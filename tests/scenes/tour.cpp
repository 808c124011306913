#include "tour.hpp"

#include <set>
#include <thread>

#include "support/run_by_pad.hpp"

namespace sg {
namespace {

class Tour {
public:
    Tour(Cabinet& cabinet, const Shot& shot) : cabinet_(cabinet), session_(cabinet.session), shot_(shot) {}

    void menus() {
        visit(route::Title{});
        visit(route::Attract{}, 2.4F);
        visit_tabs(route::Settings{}, 3);
        visit_tabs(route::HowTo{}, 7);
        for (const Route& place :
             std::vector<Route>{route::Remap{}, route::Camera{}, route::Profiles{}, route::ProfileName{},
                                route::History{}, route::EraseHistory{}, route::NewerSave{}})
            visit(place);
    }

    void duel() {
        session_.duel().switch_opponent("oracle");
        session_.duel().start_match(Format::FirstTo10);
        for (const Route& place : std::vector<Route>{route::Rules{}, route::DuelSetup{}}) visit(place);
        cabinet_.director.go(route::Duel{});
        cabinet_.play("rprprpss");
        look();
        cabinet_.tap(Button::Start);
        look();
        cabinet_.tap(Button::Start);
        session_.duel().switch_opponent("cycle");
        session_.duel().start_match(Format::FirstTo10);
        // What the cycle threw last beats what it throws next.
        for (int round = 0; round < 20 && !session_.duel().match().winner(); ++round)
            cabinet_.play(id_of(session_.duel().visit_rounds().back().throws.machine).substr(0, 1));
        look();
        visit(route::Initials{});
    }

    void vault() {
        for (const Route& place : std::vector<Route>{route::VaultSetup{}, route::VaultOptions{}})
            visit(place);
        const VaultView& view = session_.vault().view();
        for (const VaultChoice choice : {liar_vault, classic_vault}) {
            cabinet_.director.go(route::Vault{choice});
            while (!view.over()) {
                cabinet_.send(TextTyped{std::to_string(view.open.midpoint())});
                cabinet_.tap(Button::South);
                cabinet_.wait(0.4F);
                if (view.attempts.size() == 4) look("_" + id_of(choice));
            }
        }
        look("", 3);
        visit(route::VaultReview{});
    }

    // Each kind of stop, the first time that it comes after the first act.
    void gauntlet() {
        gauntlet::LiveGauntlet& live = session_.gauntlet();
        const gauntlet::Recording recording = gauntlet::recorded_run();
        visit(route::SeedEntry{});
        live.start_seeded(0, recording.seed);
        std::set<gauntlet::Phase> seen;
        for (const gauntlet::Move& move : recording.moves) {
            live.play(move);
            session_.settle();
            const gauntlet::RunView& view = live.view();
            const bool under_way = view.phase != gauntlet::Phase::Fight || view.fight.rounds.size() == 4;
            if (view.act == 0 || !under_way || !seen.insert(view.phase).second) continue;
            visit(route::Gauntlet{});
            cabinet_.director.go(route::Title{});
            cabinet_.wait(0.2F);
        }
        for (const Route& place :
             std::vector<Route>{route::Build{}, route::Bestiary{}, route::GauntletLobby{}})
            visit(place);
    }

    void records() {
        visit_tabs(route::Records{}, 8);
        visit(route::Forget{});
    }

    void couch() {
        session_.duel().start_match(Format::BestOf3);
        for (const Route& place : std::vector<Route>{route::People{}, route::NameEntry{}, route::Join{}})
            visit(place);
        cabinet_.tap({Key::A, Key::J, Key::Enter, Key::S, Key::J});
        look();
        cabinet_.tap({Key::D, Key::K});
        look("", 3);
        cabinet_.director.go(route::Race{});
        for (const char* guess : {"50", "25", "75"}) {
            cabinet_.send(TextTyped{guess});
            cabinet_.tap(Key::Enter);
        }
        look();
    }

    void tournament() {
        LiveTournament& cup = session_.tournament();
        cup.draft().entrants = {{"ADA"},
                                {.opponent = "oracle"},
                                {.opponent = "cycle"},
                                {.opponent = "random"},
                                {.opponent = "learning"},
                                {.opponent = "frequency"}};
        visit(route::Tournament{});
        cup.start(session_.rule_choice().all().back());
        for (int match = 0; cup.bracket()->next(); ++match) {
            cup.open_bout();
            if (match == 1) visit(route::TournamentBout{});
            cabinet_.director.go(route::Title{});
            for (int round = 0; cup.pick(0, throw_at(round % 7)); ++round) {
            }
            cup.play_out();
            session_.settle();
            if (match == 2) visit(route::Tournament{});
        }
        visit(route::Tournament{}, 4.5F);
    }

    void online() {
        const ScratchFolder folder;
        Session guest({.folders = {folder.path(), folder.path()}});
        const OnlineView& view = session_.online().view();
        const auto await = [&](OnlineStage wanted) {
            for (int turn = 0; turn < 5000 && view.stage != wanted; ++turn) {
                session_.poll();
                guest.poll();
                std::this_thread::sleep_for(std::chrono::milliseconds(2));
            }
        };
        visit(route::Address{});
        for (const char* address : {"localhost", "127.0.0.1:24750", "127.0.0.1"})
            session_.memos().remember_server(address);
        visit(route::Servers{});
        visit(route::Online{});
        cabinet_.tap({Button::Down, Button::Down, Button::South});
        await(OnlineStage::Waiting);
        look();
        guest.online().join_room(view.own_addresses.at(0), view.code, "GRACE");
        await(OnlineStage::Playing);
        look();
        guest.online().leave();
        await(OnlineStage::Closed);
        look("", 3.5F);
    }

private:
    void look(const std::string& suffix = "", float seconds = 1.6F) {
        cabinet_.wait(seconds);
        shot_(std::string(cabinet_.scene()) + suffix);
    }
    void visit(const Route& route, float seconds = 1.6F) {
        cabinet_.director.go(route);
        look("", seconds);
    }
    void visit_tabs(const Route& route, int count) {
        cabinet_.director.go(route);
        for (int tab = 1; tab <= count; ++tab) {
            look("_" + std::to_string(tab));
            cabinet_.tap(Button::RightShoulder);
        }
    }

    Cabinet& cabinet_;
    Session& session_;
    const Shot& shot_;
};

}  // namespace

void tour_screens(Cabinet& cabinet, const Shot& shot) {
    Tour tour(cabinet, shot);
    for (const auto part : {&Tour::menus, &Tour::duel, &Tour::vault, &Tour::gauntlet, &Tour::records,
                            &Tour::couch, &Tour::tournament, &Tour::online})
        (tour.*part)();
}

}  // namespace sg
