#include "scenes/director.hpp"

#include "scenes/camera/camera_scene.hpp"
#include "scenes/couch/couch_result_scene.hpp"
#include "scenes/couch/couch_scene.hpp"
#include "scenes/couch/race_scene.hpp"
#include "scenes/duel/duel_scene.hpp"
#include "scenes/duel/match_result_scene.hpp"
#include "scenes/duel/setup_scene.hpp"
#include "scenes/gauntlet/bestiary_scene.hpp"
#include "scenes/gauntlet/build_scene.hpp"
#include "scenes/gauntlet/fight/fight_scene.hpp"
#include "scenes/gauntlet/heist_scene.hpp"
#include "scenes/gauntlet/lobby_scene.hpp"
#include "scenes/gauntlet/map_scene.hpp"
#include "scenes/gauntlet/offer_scene.hpp"
#include "scenes/gauntlet/seed_scene.hpp"
#include "scenes/gauntlet/summary_scene.hpp"
#include "scenes/menus/attract_scene.hpp"
#include "scenes/menus/how_to_scene.hpp"
#include "scenes/menus/pause_scene.hpp"
#include "scenes/menus/remap_scene.hpp"
#include "scenes/menus/rules_scene.hpp"
#include "scenes/menus/settings_scene.hpp"
#include "scenes/menus/title_scene.hpp"
#include "scenes/online/address_scene.hpp"
#include "scenes/online/online_bout_scene.hpp"
#include "scenes/online/online_result_scene.hpp"
#include "scenes/online/online_scene.hpp"
#include "scenes/online/room_scene.hpp"
#include "scenes/online/servers_scene.hpp"
#include "scenes/profile/erase_scene.hpp"
#include "scenes/profile/history_scene.hpp"
#include "scenes/profile/profile_name_scene.hpp"
#include "scenes/profile/profiles_scene.hpp"
#include "scenes/records/forget_scene.hpp"
#include "scenes/records/initials_scene.hpp"
#include "scenes/records/records_scene.hpp"
#include "scenes/tournament/bracket_scene.hpp"
#include "scenes/tournament/entrants_scene.hpp"
#include "scenes/tournament/podium_scene.hpp"
#include "scenes/tournament/tournament_bout_scene.hpp"
#include "scenes/vault/review_scene.hpp"
#include "scenes/vault/vault_options_scene.hpp"
#include "scenes/vault/vault_result_scene.hpp"
#include "scenes/vault/vault_scene.hpp"
#include "scenes/vault/vault_setup_scene.hpp"
#include "scenes/versus/entry_scene.hpp"
#include "scenes/versus/join_scene.hpp"
#include "scenes/versus/people_scene.hpp"
#include "scenes/widgets/cycle.hpp"

namespace sg {
namespace {

std::unique_ptr<Screen> screen_for_run(const Context& context) {
    using namespace gauntlet;
    if (!context.session.gauntlet().has_run()) return std::make_unique<LobbyScene>(context);
    switch (context.session.gauntlet().view().phase) {
        case Phase::Map: return std::make_unique<MapScene>(context);
        case Phase::Fight: return std::make_unique<FightScene>(context);
        case Phase::Offer: return std::make_unique<OfferScene>(context);
        case Phase::Vault: return std::make_unique<HeistScene>(context);
        default: return std::make_unique<SummaryScene>(context);
    }
}

std::unique_ptr<Screen> screen_for_tournament(const Context& context) {
    const std::optional<Bracket>& bracket = context.session.tournament().bracket();
    if (!bracket) return std::make_unique<EntrantsScene>(context);
    if (bracket->next()) return std::make_unique<BracketScene>(context);
    return std::make_unique<PodiumScene>(context);
}

const SharedRules& rules_in_play(Session& session) {
    if (session.mode() == Mode::Online) return session.online().view().bout.rules;
    return session.mode() == Mode::Tournament ? session.tournament().bracket()->setup.rules : session.rules();
}

std::unique_ptr<Screen> screen_for(Route route, const Context& context) {
    switch (route.place) {
        case Place::DuelSetup: return std::make_unique<SetupScene>(context);
        case Place::Duel: return std::make_unique<DuelScene>(context);
        case Place::Pause: return std::make_unique<PauseScene>(context);
        case Place::MatchResult: return std::make_unique<MatchResultScene>(context);
        case Place::Settings: return std::make_unique<SettingsScene>(context);
        case Place::Remap: return std::make_unique<RemapScene>(context);
        case Place::HowTo: return std::make_unique<HowToScene>(context);
        case Place::Attract: return std::make_unique<AttractScene>(context);
        case Place::Camera: return std::make_unique<CameraScene>(context);
        case Place::Records:
            return std::make_unique<RecordsScene>(
                context, context.session.mode() == Mode::Vault ? "records.vault" : "records.duel");
        case Place::Tells: return std::make_unique<RecordsScene>(context, "records.tells");
        case Place::Forget: return std::make_unique<ForgetScene>(context);
        case Place::Profiles: return std::make_unique<ProfilesScene>(context);
        case Place::ProfileName: return std::make_unique<ProfileNameScene>(context);
        case Place::DeleteProfile:
            return std::make_unique<EraseScene>(context, static_cast<int>(route.subject));
        case Place::History: return std::make_unique<HistoryScene>(context);
        case Place::EraseHistory: return std::make_unique<EraseScene>(context, std::nullopt);
        case Place::Initials:
            return std::make_unique<InitialsScene>(context, InitialsScene::Board::Streaks, route.subject);
        case Place::RunInitials:
            return std::make_unique<InitialsScene>(context, InitialsScene::Board::Runs, route.subject);
        case Place::VaultSetup: return std::make_unique<VaultSetupScene>(context);
        case Place::VaultOptions: return std::make_unique<VaultOptionsScene>(context);
        case Place::Vault:
            return std::make_unique<VaultScene>(context, static_cast<VaultKind>(route.subject));
        case Place::VaultResult: return std::make_unique<VaultResultScene>(context);
        case Place::VaultReview: return std::make_unique<ReviewScene>(context);
        case Place::GauntletLobby: return std::make_unique<gauntlet::LobbyScene>(context);
        case Place::Gauntlet: return screen_for_run(context);
        case Place::Build: return std::make_unique<gauntlet::BuildScene>(context);
        case Place::Bestiary: return std::make_unique<gauntlet::BestiaryScene>(context);
        case Place::SeedEntry:
            return std::make_unique<gauntlet::SeedScene>(context, static_cast<int>(route.subject));
        case Place::Rules: return std::make_unique<RulesScene>(context, nullptr);
        case Place::Wheel: return std::make_unique<RulesScene>(context, rules_in_play(context.session));
        case Place::People:
            return std::make_unique<PeopleScene>(context, static_cast<Gathering>(route.subject));
        case Place::Join: return std::make_unique<JoinScene>(context, static_cast<Joining>(route.subject));
        case Place::MemoEntry: return std::make_unique<EntryScene>(context, static_cast<Memo>(route.subject));
        case Place::Couch: return std::make_unique<CouchScene>(context);
        case Place::CouchResult: return std::make_unique<CouchResultScene>(context);
        case Place::Race: return std::make_unique<RaceScene>(context);
        case Place::Tournament: return screen_for_tournament(context);
        case Place::EntrantName: return std::make_unique<EntryScene>(context, std::nullopt);
        case Place::TournamentBout: return std::make_unique<TournamentBoutScene>(context);
        case Place::Online: return std::make_unique<OnlineScene>(context);
        case Place::Servers:
            return std::make_unique<ServersScene>(context, static_cast<Addressing>(route.subject));
        case Place::NewAddress:
            return std::make_unique<AddressScene>(context, static_cast<Addressing>(route.subject));
        case Place::EditAddress:
            return std::make_unique<AddressScene>(context, static_cast<Addressing>(route.subject),
                                                  context.session.memos().servers().at(0));
        case Place::OnlineRoom: return std::make_unique<RoomScene>(context);
        case Place::OnlineBout: return std::make_unique<OnlineBoutScene>(context);
        case Place::OnlineResult: return std::make_unique<OnlineResultScene>(context);
        case Place::Title: break;
    }
    return std::make_unique<TitleScene>(context);
}

}  // namespace

Director::Director(Session& session, const Catalogue& text, Audio& audio, Haptics& haptics,
                   Clipboard& clipboard, Camera& camera, InputMapper& input)
    : input_(input),
      cosmetic_(session.seed(), Stream::Cosmetic),
      camera_(camera),
      context_{session, text, audio, haptics, clipboard, input, *this, cosmetic_, seating_, camera_} {
    follow_settings();
}

void Director::go(Route route) {
    stack_.clear();
    open(route);
    if (top().music().empty()) context_.audio.play_music("title");
}

void Director::open(Route route) {
    stack_.push(screen_for(route, context_));
    greet_top();
}

void Director::close() {
    stack_.pop();
    if (stack_.top() == nullptr) stack_.push(screen_for({Place::Title}, context_));
    greet_top();
}

Input Director::through_prompts(const Input& input) const {
    const std::optional<Action> clicked =
        input.action == Action::Click ? hints_.action_at(input.pointer) : std::nullopt;
    return clicked ? Input{*clicked} : input;
}

void Director::handle(const Input& input) {
    if (input.action == Action::FocusLost) focused_ = false;
    if (input.action == Action::FocusGained || input.is_press()) focused_ = true;
    if (input.action == Action::PadLost) toasts_.add({context_.text("notice.pad_lost"), "pad"});
    top().handle(input);
    follow_settings();
}

void Director::step() {
    if (const std::optional<Notice> fault = camera_.step(focused_ && top().wants_camera()))
        context_.session.notify(*fault);
    for (const std::string_view id : context_.session.achievements().take_new()) {
        context_.audio.play("achievement");
        toasts_.add({context_.text("award.news", {{"name", context_.text.in("award.name", id)}}), "trophy"});
    }
    follow_settings();
    stack_.step(real(context_.session.settings().animation_speed) / 100);
    follow_scenery();
    backdrop_.step();
    hints_.step();
    toasts_.step();
}

void Director::draw(Canvas& canvas, bool with_hints) {
    const Settings& settings = context_.session.settings();
    canvas.set_look({settings.large_text, settings.high_contrast, settings.reduced_motion});
    backdrop_.draw(canvas);
    stack_.draw(canvas);
    if (with_hints) hints_.draw(canvas, context_, top());
}

void Director::announce(std::string message) {
    context_.audio.play("notice");
    toasts_.add({std::move(message)});
}

// Only screens are ever pushed.
Screen& Director::top() const {
    return static_cast<Screen&>(*stack_.top());
}

void Director::follow_settings() {
    const Settings& settings = context_.session.settings();
    const int family = position_in(prompt_choices, settings.prompts) - 1;
    input_.configure({real(settings.dead_zone) / 100, settings.swap_confirm,
                      family < 0 ? std::nullopt : std::optional(static_cast<PadFamily>(family))});
    if (bound_ == settings.bindings) return;
    bound_ = settings.bindings;
    std::vector<std::string> refused;
    input_.remap({settings.bindings, refused});
    for (const std::string& key : refused)
        context_.session.notify({"notice.binding_refused", {{"key", key}}});
}

void Director::follow_scenery() {
    if (const std::optional<Scenery> wanted = top().scenery()) backdrop_.change_to(*wanted);
}

void Director::greet_top() {
    hints_.reset();
    follow_scenery();
    if (!top().music().empty()) context_.audio.play_music(top().music());
}

}  // namespace sg
