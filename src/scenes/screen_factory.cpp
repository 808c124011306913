#include "scenes/screen_factory.hpp"

#include "scenes/camera/camera_scene.hpp"
#include "scenes/couch/couch_result_scene.hpp"
#include "scenes/couch/couch_scene.hpp"
#include "scenes/couch/half_time_scene.hpp"
#include "scenes/couch/race_scene.hpp"
#include "scenes/dialogs/confirmations.hpp"
#include "scenes/dialogs/link_questions.hpp"
#include "scenes/dialogs/questions.hpp"
#include "scenes/duel/champion_scene.hpp"
#include "scenes/duel/duel_scene.hpp"
#include "scenes/duel/match_result_scene.hpp"
#include "scenes/duel/seal_scene.hpp"
#include "scenes/duel/setup_scene.hpp"
#include "scenes/gauntlet/build_scene.hpp"
#include "scenes/gauntlet/fight/fight_scene.hpp"
#include "scenes/gauntlet/lobby/collection_scene.hpp"
#include "scenes/gauntlet/lobby/lobby_scene.hpp"
#include "scenes/gauntlet/lobby/past_runs_scene.hpp"
#include "scenes/gauntlet/stops/chamber_scene.hpp"
#include "scenes/gauntlet/stops/event_scene.hpp"
#include "scenes/gauntlet/stops/map_scene.hpp"
#include "scenes/gauntlet/stops/offer_scene.hpp"
#include "scenes/gauntlet/stops/shop_scene.hpp"
#include "scenes/gauntlet/summary_scene.hpp"
#include "scenes/menus/attract_scene.hpp"
#include "scenes/menus/how_to_scene.hpp"
#include "scenes/menus/pad_setup_scene.hpp"
#include "scenes/menus/pause_scene.hpp"
#include "scenes/menus/remap_scene.hpp"
#include "scenes/menus/rules_scene.hpp"
#include "scenes/menus/settings_scene.hpp"
#include "scenes/menus/title_scene.hpp"
#include "scenes/online/check_scene.hpp"
#include "scenes/online/nearby_scene.hpp"
#include "scenes/online/online_bout_scene.hpp"
#include "scenes/online/online_result_scene.hpp"
#include "scenes/online/online_scene.hpp"
#include "scenes/online/room_scene.hpp"
#include "scenes/online/servers_scene.hpp"
#include "scenes/party/guest_scene.hpp"
#include "scenes/party/honours_scene.hpp"
#include "scenes/party/party_scene.hpp"
#include "scenes/profile/history_scene.hpp"
#include "scenes/profile/newer_save_scene.hpp"
#include "scenes/profile/profiles_scene.hpp"
#include "scenes/records/achievements_page.hpp"
#include "scenes/records/drill_scene.hpp"
#include "scenes/records/duel_page.hpp"
#include "scenes/records/gauntlet_page.hpp"
#include "scenes/records/history_page.hpp"
#include "scenes/records/initials_scene.hpp"
#include "scenes/records/records_scene.hpp"
#include "scenes/records/streaks_page.hpp"
#include "scenes/records/tells_card_scene.hpp"
#include "scenes/records/tells_page.hpp"
#include "scenes/records/vault_pages.hpp"
#include "scenes/tournament/bracket_scene.hpp"
#include "scenes/tournament/entrants_scene.hpp"
#include "scenes/tournament/podium_scene.hpp"
#include "scenes/tournament/tournament_bout_scene.hpp"
#include "scenes/vault/coach/review_scene.hpp"
#include "scenes/vault/heist_map_scene.hpp"
#include "scenes/vault/hunt/hunt_result_scene.hpp"
#include "scenes/vault/hunt/hunt_scene.hpp"
#include "scenes/vault/safes_scene.hpp"
#include "scenes/vault/vault_options_scene.hpp"
#include "scenes/vault/vault_result_scene.hpp"
#include "scenes/vault/vault_scene.hpp"
#include "scenes/vault/vault_setup_scene.hpp"
#include "scenes/versus/join_scene.hpp"
#include "scenes/versus/people_scene.hpp"
#include "session/session.hpp"

namespace sg {
namespace {

// One overload for each route. A route without one does not compile.
struct ScreenFactory {
    using Built = std::unique_ptr<Screen>;

    const Context& context;
    Session& session;
    Mode last_mode;

    template <class Type, class... Arguments>
    std::unique_ptr<Type> make(Arguments&&... arguments) const {
        return std::make_unique<Type>(context, std::forward<Arguments>(arguments)...);
    }

    Built operator()(route::Title /*to*/) const {
        return make<TitleScene>(session.duel(), session.vault(), session.gauntlet(), session.online(),
                                session.profiles());
    }
    Built operator()(route::Attract /*to*/) const { return make<AttractScene>(session.rules()); }
    Built operator()(route::HowTo /*to*/) const { return make<HowToScene>(last_mode); }
    Built operator()(const route::Pause& to) const { return make<PauseScene>(to); }
    Built operator()(route::Settings /*to*/) const {
        return make<SettingsScene>(session.preferences(), session.vault());
    }
    Built operator()(route::Camera /*to*/) const { return make<CameraScene>(session.preferences()); }
    Built operator()(route::Remap /*to*/) const { return make<RemapScene>(session.preferences()); }
    Built operator()(route::PadSetup to) const { return make<PadSetupScene>(to.pad); }
    Built operator()(route::Rules to) const {
        return make<RulesScene>(to.with_people ? session.people_rules() : session.rule_choice());
    }
    Built operator()(const route::Wheel& to) const { return make<RulesScene>(to.rules); }
    Built operator()(route::Profiles /*to*/) const { return make<ProfilesScene>(session.profiles()); }
    Built operator()(route::ProfileName /*to*/) const {
        return make<KeypadDialog>(ask_profile_name(context, session.profiles()));
    }
    Built operator()(route::DeleteProfile to) const {
        return make<ConfirmDialog>(confirm_delete(context, session.profiles(), to.number));
    }
    Built operator()(route::History /*to*/) const {
        return make<HistoryScene>(session.exporter(), session.records(), session.vault(), session.gauntlet(),
                                  session.online(), session.profiles());
    }
    Built operator()(route::EraseHistory /*to*/) const {
        return make<ConfirmDialog>(confirm_erase(context, session.profiles()));
    }
    Built operator()(const route::LoadSave& to) const {
        return make<ConfirmDialog>(confirm_load(context, session.profiles(), to));
    }
    Built operator()(route::LinkedDuel to) const { return make<ConfirmDialog>(ask_about_link(context, to)); }
    Built operator()(route::LinkedDaily to) const {
        return make<ConfirmDialog>(ask_about_link(context, session.gauntlet(), to));
    }
    Built operator()(const route::LinkedRun& to) const {
        return make<ConfirmDialog>(ask_about_link(context, session.gauntlet(), to));
    }
    Built operator()(const route::LinkedRoom& to) const {
        return make<ConfirmDialog>(ask_about_link(context, to));
    }
    Built operator()(const route::NewerSave& to) const { return make<NewerSaveScene>(to.play_anyway); }

    Built operator()(route::Records to) const {
        session.records().refresh();
        std::vector<std::unique_ptr<Page>> pages;
        pages.push_back(make<DuelPage>(session.duel(), session.records()));
        pages.push_back(make<TellsPage>(session.duel(), session.records()));
        pages.push_back(make<HistoryPage>(session.duel(), session.records()));
        pages.push_back(make<StreaksPage>(session.records()));
        pages.push_back(make<VaultPage>(session.vault()));
        pages.push_back(make<VaultMapsPage>(session.vault()));
        pages.push_back(make<GauntletPage>(session.gauntlet()));
        pages.push_back(make<AchievementsPage>(session.achievements()));
        const RecordsTab usual = last_mode == Mode::Vault ? RecordsTab::Vault : RecordsTab::Duel;
        return make<RecordsScene>(session.duel(), std::move(pages), to.tab.value_or(usual));
    }
    Built operator()(route::TellsCard /*to*/) const {
        return make<TellsCardScene>(session.duel().rules(), session.records(), session.exporter());
    }
    Built operator()(const route::Drill& to) const { return make<DrillScene>(to); }
    Built operator()(route::Forget /*to*/) const {
        return make<ConfirmDialog>(confirm_forget(context, session.duel()));
    }
    Built operator()(route::Initials to) const {
        return make<InitialsScene>(session.records(), to.streak_id);
    }
    Built operator()(route::RunInitials to) const {
        return make<InitialsScene>(session.records(), session.gauntlet(), to.run_id);
    }
    Built operator()(route::DuelSetup /*to*/) const {
        return make<SetupScene>(session.duel(), session.records());
    }
    Built operator()(route::Duel to) const {
        return make<DuelScene>(session.duel(), session.records(), to.resume);
    }
    Built operator()(route::SealProof /*to*/) const { return make<SealScene>(session.duel()); }
    Built operator()(route::Champion /*to*/) const { return make<ChampionScene>(); }
    Built operator()(route::MatchResult /*to*/) const {
        return make<MatchResultScene>(session.duel(), session.records());
    }
    Built operator()(route::VaultSetup /*to*/) const { return make<VaultSetupScene>(session.vault()); }
    Built operator()(route::Heist /*to*/) const { return make<HeistMapScene>(session.vault()); }
    Built operator()(route::Safes /*to*/) const { return make<SafesScene>(session.vault()); }
    Built operator()(route::VaultOptions /*to*/) const { return make<VaultOptionsScene>(session.vault()); }
    Built operator()(const route::Vault& to) const { return make<VaultScene>(session.vault(), to); }
    Built operator()(route::VaultResult /*to*/) const { return make<VaultResultScene>(session.vault()); }
    Built operator()(route::VaultReview /*to*/) const { return make<ReviewScene>(session.vault().view()); }
    Built operator()(route::SetSafe /*to*/) const { return make<HuntScene>(session.hunt()); }
    Built operator()(route::SetSafeResult /*to*/) const {
        return make<HuntResultScene>(session.hunt().view());
    }
    Built operator()(route::GauntletLobby /*to*/) const {
        return make<gauntlet::LobbyScene>(session.gauntlet());
    }

    Built operator()(route::Gauntlet /*to*/) const {
        using namespace gauntlet;
        LiveGauntlet& live = session.gauntlet();
        if (!live.has_run()) return make<LobbyScene>(live);
        switch (live.view().phase) {
            case Phase::Map: return make<MapScene>(live);
            case Phase::Fight: return make<FightScene>(live);
            case Phase::Offer:
                if (live.view().offer.occasion == Occasion::Shop) return make<ShopScene>(live);
                return make<OfferScene>(live);
            case Phase::Vault: return make<ChamberScene>(live);
            case Phase::Event: return make<EventScene>(live);
            default: return make<SummaryScene>(live);
        }
    }
    Built operator()(route::Build /*to*/) const { return make<gauntlet::BuildScene>(session.gauntlet()); }
    Built operator()(route::Bestiary /*to*/) const {
        return make<gauntlet::CollectionScene>(session.gauntlet());
    }
    Built operator()(route::SeedEntry to) const {
        return make<KeypadDialog>(ask_seed(context, session.gauntlet(), to));
    }
    Built operator()(route::PastRuns /*to*/) const {
        return make<gauntlet::PastRunsScene>(session.gauntlet());
    }
    Built operator()(route::People to) const {
        session.party().end_if_stale();
        return make<PeopleScene>(session.tournament(), session.party(), to.focus);
    }
    Built operator()(route::Join to) const {
        session.party().end_if_stale();
        return make<JoinScene>(session.couch(), session.tournament(), session.party(), session.people_rules(),
                               session.duel().match().format, to);
    }
    Built operator()(route::NameEntry to) const {
        return make<KeypadDialog>(ask_player_name(context, session.memos(), to.memo));
    }
    Built operator()(route::Couch /*to*/) const { return make<CouchScene>(session.couch()); }
    Built operator()(route::HalfTime /*to*/) const { return make<HalfTimeScene>(session.couch()); }
    Built operator()(route::CouchResult to) const {
        return make<CouchResultScene>(session.couch(), session.party(), to.game);
    }
    Built operator()(route::Party /*to*/) const { return make<PartyScene>(session.party()); }
    Built operator()(route::GuestCard to) const { return make<GuestScene>(session.party(), to.id); }
    Built operator()(route::GuestName to) const {
        if (const Guest* guest = find_guest(session.party().guests(), to.id))
            return make<KeypadDialog>(ask_guest_name(context, session.party(), *guest));
        const auto show_card = [&navigator = context.navigator](const Guest& guest) {
            navigator.open(route::GuestCard{guest.id});
        };
        return make<KeypadDialog>(ask_new_guest(context, session.party(), show_card));
    }
    Built operator()(route::Honours /*to*/) const { return make<HonoursScene>(session.party()); }
    Built operator()(route::Race /*to*/) const { return make<RaceScene>(session.couch()); }

    Built operator()(route::Tournament /*to*/) const {
        LiveTournament& tournament = session.tournament();
        tournament.follow_guests();
        if (!tournament.bracket())
            return make<EntrantsScene>(tournament, session.party(), session.people_rules());
        if (tournament.bracket()->next()) return make<BracketScene>(tournament);
        return make<PodiumScene>(tournament);
    }
    Built operator()(route::EntrantName /*to*/) const {
        const auto enter = [&draft = session.tournament().draft()](const Guest& guest) {
            draft.entrants.push_back(guest.entrant());
        };
        return make<KeypadDialog>(ask_new_guest(context, session.party(), enter));
    }
    Built operator()(route::TournamentBout /*to*/) const {
        return make<TournamentBoutScene>(session.tournament());
    }
    Built operator()(route::Online /*to*/) const {
        return make<OnlineScene>(session.online(), session.memos(), session.people_rules());
    }
    Built operator()(route::Servers to) const { return make<ServersScene>(session.memos(), to.use); }
    Built operator()(const route::Address& to) const {
        return make<KeypadDialog>(ask_address(context, session.memos(), to));
    }
    Built operator()(route::RoomCode /*to*/) const {
        return make<KeypadDialog>(ask_room_code(context, session.memos(), session.online()));
    }
    Built operator()(route::Nearby /*to*/) const {
        return make<NearbyScene>(session.online().watch_network(), session.memos());
    }
    Built operator()(route::OnlineCheck /*to*/) const { return make<CheckScene>(session.online()); }
    Built operator()(const route::OnlineRoom& to) const {
        return make<RoomScene>(session.online(), session.memos(), to);
    }
    Built operator()(route::OnlineBout /*to*/) const { return make<OnlineBoutScene>(session.online()); }
    Built operator()(route::OnlineResult /*to*/) const { return make<OnlineResultScene>(session.online()); }
};

}  // namespace

std::unique_ptr<Screen> make_screen(const Route& to, const Context& context, Session& session,
                                    Mode last_mode) {
    return std::visit(ScreenFactory{context, session, last_mode}, to);
}

}  // namespace sg
