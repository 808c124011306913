#include "tour.hpp"

#include <map>
#include <thread>

#include "core/party/honours.hpp"
#include "support/evenings.hpp"
#include "support/run_walk.hpp"
#include "support/vault_player.hpp"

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
        for (const Route& place : std::vector<Route>{
                 route::Remap{}, route::PadSetup{}, route::Camera{}, route::Profiles{}, route::ProfileName{},
                 route::History{}, route::EraseHistory{}, route::NewerSave{}, route::LoadSave{},
                 route::LinkedDuel{}, route::LinkedDaily{}, route::LinkedRun{123456789},
                 route::LinkedRoom{"second-guess://games.example:443/ABCD"}})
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
        showdown();
    }

    void showdown() {
        session_.duel().switch_opponent("oracle");
        session_.duel().start_match(Format::Showdown);
        cabinet_.director.go(route::Duel{});
        look("_versus", 0.8F);
        while (session_.duel().match().stake == 1 && !session_.duel().match().winner()) cabinet_.play("r");
        look("_raise");
        visit(route::SealProof{});
        visit(route::Champion{}, 3);
    }

    void vault() {
        for (const Route& place :
             std::vector<Route>{route::VaultSetup{}, route::Heist{}, route::Safes{}, route::VaultOptions{}})
            visit(place);
        const VaultView& view = session_.vault().view();
        for (const char* safe : {"owners_safe", "first_class", "night_mail", "long_gallery", "last_door"}) {
            cabinet_.director.go(route::Vault{heist_vault, safe});
            for (int turn = 0; turn < 2; ++turn) {
                cabinet_.send(TextTyped{std::to_string(view.open.low + view.open.size() / 4)});
                cabinet_.tap(Button::South);
                cabinet_.wait(0.1F);
            }
            if (!view.over()) look(std::string("_") + safe);
        }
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

    // The same secret every time, so that the Oracle has a habit to name.
    void set_safe() {
        visit(route::SetSafe{});
        cabinet_.tap(Key::F2);
        look("_seal");
        const HuntView& view = session_.hunt().view();
        while (!view.score().over()) {
            cabinet_.send(TextTyped{"37"});
            cabinet_.tap(Key::Enter);
            look("_hunt", 1.3F);
            look("_plan", 4);
            if (view.score().rounds() > 1) continue;
            cabinet_.tap(Key::Enter);
            look("_watching");
        }
        cabinet_.tap(Key::F2);
        look("_proof");
        cabinet_.tap(Key::Enter);
        look();
    }

    // Each kind of stop, the first time that the recorded run meets it after the first act.
    void gauntlet() {
        using namespace gauntlet;
        LiveGauntlet& live = session_.gauntlet();
        std::map<std::string, RunGoal> unseen{
            {"map", in_phase(Phase::Map)},
            {"fight",
             [](const RunView& view) { return view.phase == Phase::Fight && view.fight.round() == 3; }},
            {"offer", at_offer(Occasion::LevelUp)},
            {"spoils", at_offer(Occasion::Spoils)},
            {"rest", at_offer(Occasion::Rest)},
            {"shop", at_offer(Occasion::Shop)},
            {"event", in_phase(Phase::Event)},
            {"event_result",
             [](const RunView& view) { return view.phase == Phase::Event && view.event.chosen; }},
            {"chamber",
             [](const RunView& view) {
                 return at_safe(1, VaultStatus::Playing)(view) && !view.vault.safe.attempts.empty();
             }},
            {"chamber_open", at_safe(1, VaultStatus::Won)},
            {"chamber_shut", at_safe(2, VaultStatus::Lost)},
            {"run_summary", in_phase(Phase::Won)}};
        const auto show = [&](const std::string& name) {
            cabinet_.director.go(route::Gauntlet{});
            cabinet_.wait(1.6F);
            shot_(name);
            cabinet_.director.go(route::Title{});
            cabinet_.wait(0.2F);
        };
        visit(route::SeedEntry{});
        const Recording recording = recorded_run();
        live.start_seeded(0, recording.seed);
        for (const Move& move : recording.moves) {
            if (&move == &recording.moves.back()) visit(route::Build{});
            live.play(move);
            session_.settle();
            const auto met =
                std::ranges::find_if(unseen, [&](const auto& stop) { return stop.second(live.view()); });
            if (live.view().act == 0 || met == unseen.end()) continue;
            show(met->first);
            unseen.erase(met);
        }
        live.start_seeded(0, recording.seed);
        live.play({Move::Kind::Go});
        live.play({Move::Kind::SetHealth, Foe::most_health});
        while (live.play({Move::Kind::Throw})) session_.settle();
        show("run_lost");
        visit_tabs(route::Bestiary{}, 6);
        visit(route::PastRuns{});
        visit(route::GauntletLobby{});
        cabinet_.director.go(route::Title{});
        for (const auto& [name, goal] : unseen) {
            start_run_at(session_, goal);
            show(name);
        }
    }

    void records() {
        cabinet_.director.go(route::Title{});
        play_every_vault(session_);
        cabinet_.wait(20);  // for the awards' notices to pass
        visit(route::TellsCard{});
        visit(route::Drill{{{{.outcomes = {Outcome::Loss}}, Frame::Step, 2, 40, 50}, false, 1.0 / 3, 1},
                           session_.duel().rules()});
        for (int lap = 0; lap < 10; ++lap) cabinet_.tap({Key::Digit1, Key::Digit2, Key::Digit3});
        look();
        visit_tabs(route::Records{RecordsTab::Duel}, 8);
        cabinet_.director.go(route::Records{RecordsTab::Vault});
        for (const StatsGroup group : all_stats_groups) {
            cabinet_.tap(Button::Down);
            if (group == StatsGroup::WithHints || group == StatsGroup::Toll)
                look("_" + std::string(id_of(group)));
        }
        visit(route::Forget{});
    }

    void couch() {
        LiveParty& party = session_.party();
        LiveCouch& live = session_.couch();
        session_.duel().start_match(Format::BestOf3);
        visit(route::NameEntry{});
        for (const char* name : {"ADA", "SAM", "MEI", "SAM"}) party.add(name);
        for (const PartyGame& game :
             under(session_.people_rules().current(), eventful_evening(party.guests())))
            std::ignore = party.record(game);
        for (const Route& place : std::vector<Route>{route::People{}, route::Party{},
                                                     route::GuestCard{party.guests()[2].id}, route::Join{}})
            visit(place);
        cabinet_.tap({Key::A, Key::J, Key::Enter});
        look();
        for (Rng rng(1, Stream::SimulatedPlayer); !live.bout().winner(); session_.settle()) {
            if (live.in_half_time()) {
                look("", 8);
                cabinet_.tap(Key::Enter);
            }
            for (const int seat : both_seats) live.pick(seat, guest_throw(live.bout(), seat, 1, rng));
        }
        look("", 8);
        cabinet_.director.go(route::Join{LocalGame::Race});
        cabinet_.tap(Key::Enter);
        for (const VaultView& view = live.race().vault; !view.over();) {
            if (view.attempts.size() == 2) look();
            cabinet_.send(TextTyped{std::to_string(view.open.midpoint())});
            cabinet_.tap(Key::Enter);
        }
        look("_race", 3);
    }

    void awards() {
        visit(route::Honours{}, 1);
        const LiveParty& party = session_.party();
        for (const Honour& honour : honours_of(party.evening(), party.guests())) {
            look("_" + std::string(id_of(honour.kind)), 2.4F);
            cabinet_.tap(Key::Enter);
        }
        look("_all");
    }

    void tournament() {
        LiveTournament& cup = session_.tournament();
        cup.draft().entrants = {session_.party().guests()[0].entrant(),
                                {.opponent = "oracle"},
                                {.opponent = "cycle"},
                                {.opponent = "random"},
                                {.opponent = "learning"},
                                {.opponent = "frequency"}};
        visit(route::Tournament{});
        cup.draft().entrants.resize(6);  // without the other guests, who were entered just now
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
        Session guest({.folders = {folder.path(), folder.path()}, .online = cabinet_.online_setup});
        const OnlineView& view = session_.online().view();
        const auto await_that = [&](const auto& done) {
            for (int turn = 0; turn < 5000 && !done(); ++turn) {
                session_.poll();
                guest.poll();
                std::this_thread::sleep_for(std::chrono::milliseconds(2));
            }
        };
        const auto await = [&](OnlineStage wanted) { await_that([&] { return view.stage == wanted; }); };
        visit(route::Address{});
        for (const char* address : {"localhost", "127.0.0.1:24750", "127.0.0.1"})
            session_.memos().remember_server(address);
        visit(route::Servers{});
        const NearbyGames nearby = session_.online().watch_network();
        guest.online().host_here("GRACE", guest.rules(), Format::BestOf3);
        await_that([&] { return !nearby->empty(); });
        visit(route::Nearby{});
        const OnlineView& hosted = guest.online().view();
        const auto join = [&](OnlineStage wanted) {
            session_.online().join_room(hosted.own_addresses.at(0), hosted.code, "ADA");
            cabinet_.director.go(route::OnlineRoom{});
            await(wanted);
        };
        join(OnlineStage::Checking);
        look();
        session_.memos().set_server_key(parse_address(view.address).value(), std::string(64, '0'));
        join(OnlineStage::Closed);
        look("-key-changed");
        visit(route::Online{});
        cabinet_.tap({Button::Down, Button::Down, Button::South});
        await(OnlineStage::Waiting);
        look();
        guest.online().accept_invitation(view.invitations.at(0), "GRACE");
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
    for (const auto part : {&Tour::menus, &Tour::duel, &Tour::vault, &Tour::set_safe, &Tour::gauntlet,
                            &Tour::records, &Tour::couch, &Tour::awards, &Tour::tournament, &Tour::online})
        (tour.*part)();
}

}  // namespace sg
