#include "app/game.hpp"

#include <chrono>
#include <cstdio>
#include <iostream>
#include <thread>

#include "app/device_files.hpp"
#include "app/trace.hpp"
#include "platform/render/png_picture.hpp"
#include "scenes/profile/badge.hpp"
#include "store/files/catalogue_file.hpp"
#include "store/files/file_error.hpp"
#include "store/rules/rule_import.hpp"
#include "text/locale.hpp"
#include "vision/camera.hpp"

namespace sg {
namespace {

constexpr int background_wait_ms = 200;
// The desktop does not count a pad or a camera as activity, so each use keeps the screen saver off this long.
constexpr double screen_saver_delay = 180;
// How long a frame waits for new art. What is not ready by then appears in a later frame.
constexpr std::chrono::milliseconds art_patience{4};

double monotonic_seconds() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

const Settings& settings_with_flags(Session& session, const Launch& launch) {
    Settings settings = session.settings();
    settings.fullscreen = launch.fullscreen.value_or(settings.fullscreen);
    settings.language = launch.language.value_or(settings.language);
    settings.camera = settings.camera || launch.camera;
    session.preferences().change_for_now(settings);
    return session.settings();
}

// In a browser the flags come from a link, which alone must not connect anywhere or replace a waiting match.
std::optional<Route> question_before(const Route& place, Session& session) {
    if (const auto* room = std::get_if<route::OnlineRoom>(&place))
        return route::LinkedRoom{room->invitation.value_or("")};
    if (std::holds_alternative<route::Duel>(place) && session.duel().waiting_match() != nullptr)
        return route::LinkedDuel{};
    return std::nullopt;
}

}  // namespace

Game::Game(const Launch& launch)
    : setup_(launch.session),
      page_(launch.page),
      session_(std::in_place, setup_),
      window_("Second Guess", settings_with_flags(*session_, launch).fullscreen && page_ == nullptr,
              load_window_place(setup_.folders)),
      devices_(window_),
      mixer_(asset_folder() / "sound",
             page_ != nullptr ? Mixer::Fetch(std::bind_front(&WebPage::fetch, page_)) : nullptr),
      camera_(make_camera(asset_folder(), launch.camera.value_or(""))),
      canvas_(window_.renderer(), fonts_, asset_folder() / "art",
              [this](const std::string& path) { return player_art_.get(path); }),
      host_(window_, canvas_, fonts_),
      text_folder_(launch.text_folder),
      input_([](Key key) { return key_label(key); }),
      trace_(launch.trace) {
    build_screens();
    load_pad_mappings(setup_.folders, *session_);
    window_.set_icon(asset_folder() / "art/icon.svg");
    if (!mixer_.has_device()) session_->notify({"notice.no_audio"});
    apply_settings();
    if (const std::optional<Route> question =
            page_ != nullptr ? question_before(launch.place, *session_) : std::nullopt)
        open_first_screen(route::Title{}, question);
    else
        open_first_screen(launch.place, launch.question);
    if (launch.touch) input_.use_touch();
}

Game::~Game() {
    if (const std::optional<WindowPlace> place = window_.new_place())
        save_window_place(setup_.folders, *place);
}

void Game::run() {
    while (!quitting()) {
        frame();
        if (window_.minimised() || !focus_.focused())
            SDL_WaitEventTimeout(nullptr, background_wait_ms);
        else
            std::this_thread::sleep_for(
                std::chrono::duration<double>(clock_.rest_at(monotonic_seconds(), window_.frame_period())));
    }
}

void Game::frame() {
    const double now = monotonic_seconds();
    const double elapsed = now - last_frame_at_.value_or(now);
    last_frame_at_ = now;
    advance(elapsed);
    mixer_.set_paused(window_.minimised() || schedule_.unseen());
    if (window_.minimised() || !schedule_.due(now, focus_.focused())) return;
    canvas_.set_patience(art_patience);
    draw(elapsed);
    schedule_.note_drawn(now, focus_.focused(), window_.present());
}

void Game::advance(double seconds) {
    session_->poll();
    mixer_.advance(seconds);
    if (session_->profiles().next_visit() && at_rest()) restart_when_stored();
    poll_events(seconds);
    for (int steps = clock_.steps_after(seconds); steps > 0; --steps) step();
    follow_touch();
    follow_desktop(seconds);
    apply_settings();
    check_art_and_fonts();
    announce_notices();

    diagnostics_.add_frame(static_cast<float>(seconds * 1000));
    diagnostics_.scene = director_->top().name();
    diagnostics_.pads = input_.pad_count();
    if (trace_) trace_state();
}

void Game::step() {
    input_.set_overlay_focus(overlay_->focus());
    if (const std::optional<Input> repeat = input_.step()) dispatch(*repeat);
    if (input_.touching()) touch_->step();
    if (overlay_->step(look_of(session_->settings()))) director_->step();
    overlay_->follow_scene(director_->top().hides_a_result());
}

void Game::draw(double seconds) {
    if (overlay_->open() && overlay_->tab_id() == "debug") diagnostics_.scenes = director_->inspect();
    host_.draw(*overlay_, seconds, [this] {
        director_->draw(canvas_, overlay_->shown() > 0);
        director_->draw_toasts(canvas_);
    });
    diagnostics_.textures = canvas_.textures().size();
    diagnostics_.textures_created = canvas_.textures().created();
}

void Game::poll_events(double seconds) {
    std::vector<DeviceEvent> events;
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        mixer_.handle(event);
        if (event.type == SDL_QUIT) director_->quit();
        if (event.type == SDL_RENDER_TARGETS_RESET || event.type == SDL_RENDER_DEVICE_RESET) {
            canvas_.drop_textures();
            host_.drop_atlas();
        }
        if (std::optional<DeviceEvent> reported = devices_.translate(event))
            events.push_back(std::move(*reported));
    }
    for (const DeviceEvent& event : focus_.filter(events, seconds)) take(event);
}

void Game::take(const DeviceEvent& event) {
    input_.set_overlay_focus(overlay_->focus());
    // The finger that brings the touch layout in presses nothing, because it was aimed at another layout.
    if (const auto* finger = std::get_if<FingerChanged>(&event); finger != nullptr && input_.touching()) {
        follow_touch();
        touch_->handle(*finger);
    }
    const bool was_touching = input_.touching();
    const std::optional<Input> input = input_.map(event, director_->top().controls());
    if (was_touching && (!input_.touching() || std::holds_alternative<FocusLost>(event))) {
        touch_->let_go();
        follow_touch();
    }
    if (input) dispatch(*input);
}

void Game::follow_touch() {
    host_.set_touch_screen(input_.touching() ? &*touch_ : nullptr);
    if (!input_.touching()) return;
    const Viewport view = window_.viewport();
    touch_->arrange({{real(view.width), real(view.height)},
                     window_.pixel_ratio(),
                     overlay_->open(),
                     overlay_->list_open()});
    if (!std::exchange(touch_explained_, true)) director_->announce(text_("touch.tip"));
}

void Game::dispatch(const Input& input) {
    // In a game between people a pick is secret, so the debug tab must not show it.
    if (input.is_press() && (!input.choice || !is_multiplayer(director_->mode())))
        diagnostics_.last_action = input.action;
    if (input.is_press() || input.action == Action::Point) Window::show_cursor(input.pointer != Vec2{});
    if (input.is_press() && input.from.kind == Controller::Kind::Pad) awake_seconds_ = screen_saver_delay;

    if (page_ != nullptr && input.is_press() && director_->top().controls() != InputMode::Menu)
        page_->allow_music();

    if (session_->profiles().next_visit()) return;  // this visit is ending, and only waits for the disk
    const std::optional<Input> left = host_.route(*overlay_, input);
    if (!left) {
        // The screen still hears that the player is there, so that the title does not start its demo.
        if (input.is_press()) director_->handle({Action::FocusGained});
        return;
    }

    const Input routed = director_->resolve_prompt_click(*left);
    if (routed.action == Action::Fullscreen) {
        Settings settings = session_->settings();
        settings.fullscreen = !settings.fullscreen;
        session_->preferences().change(settings);
    } else if (routed.action == Action::Overlay) {
        overlay_->toggle();
    } else if (routed.action == Action::PassFocus) {
        overlay_->pass_focus();
    } else {
        // The player has asked for the pause menu, and needs the arrows to work it.
        if (routed.action == Action::Pause && overlay_->focus() == OverlayFocus::Overlay)
            overlay_->pass_focus();
        director_->handle(routed);
    }
}

void Game::build_screens() {
    Session& session = *session_;
    Clipboard& clipboard = page_ != nullptr ? static_cast<Clipboard&>(*page_) : devices_;
    director_.emplace(session, text_, mixer_, devices_, clipboard, *camera_, input_);
    director_->set_page(page_);
    director_->set_png_maker(
        [this](Rect area, const Painter& paint) { return png_picture(canvas_, area, paint); });
    director_->set_pad_mapper([this](int pad, const PadMapping& mapping) {
        if (const std::string line = devices_.unmapped_pads().map(pad, mapping); !line.empty())
            save_pad_mapping(setup_.folders, line, *session_);
    });
    overlay_.emplace(
        TunedGames{session.duel(), session.records(), session.vault(), session.gauntlet(),
                   [this] { reload_files(); },
                   [this](const std::string& name) { return host_.drawable(name); }},
        [this] { return director_->mode(); }, text_, input_, mixer_, diagnostics_);
    touch_.emplace(*director_, TouchScreen::Outlets{[this](const Input& input) { dispatch(input); },
                                                    [this](Vec2 at, bool down, float pulled) {
                                                        host_.touch(*overlay_, at, down, pulled);
                                                    }});
    diagnostics_.seed = session.seed();
}

void Game::open_first_screen(const Route& place, const std::optional<Route>& question) {
    const auto arrive = [=, this] {
        director_->go(place);
        if (question) director_->open(*question);
    };
    const std::optional<SaveTrouble>& trouble = session_->save_trouble();
    if (trouble && trouble->failure.cause == Cause::NewerVersion)
        director_->go(route::NewerSave{arrive});
    else
        arrive();
}

void Game::take_files(const std::vector<std::filesystem::path>& files) try {
    if (std::ranges::all_of(files, is_rule_file)) {
        import_rule_files(files, setup_.folders.rules());
        player_art_.clear();
        if (session_->reload_files()) session_->notify({"browser.rules_added"});
    } else if (files.size() == 1) {
        director_->open(route::LoadSave{files.front()});
    } else {
        session_->notify({"browser.one_save"});
    }
} catch (const std::runtime_error& error) {
    session_->notify({"browser.rules_refused", {}, failure_of(error)});
}

// A new session reads and writes the save as it starts, so with shared storage it starts in a transaction.
void Game::restart_when_stored() {
    if (setup_.storage == nullptr) {
        restart_session();
        return;
    }
    restarting_ = true;
    setup_.storage->transact(
        [this] {
            if (session_->idle()) restart_session();
        },
        [this](const std::optional<Failure>& /*failure*/) { restarting_ = false; });
}

void Game::restart_session() {
    const NextVisit next = *session_->profiles().next_visit();
    const Settings settings = session_->settings();  // includes those set by flags
    const Notices pending = session_->take_notices();
    setup_.profile = next.profile;
    setup_.erase_history = next.erase_history;
    setup_.save_to_load = next.save_to_load;
    setup_.seed += 1;  // or the next player would be dealt the same secrets
    setup_.rules.clear();
    touch_.reset();
    overlay_.reset();
    director_.reset();
    session_.emplace(setup_);
    session_->preferences().change_for_now(settings);
    build_screens();
    open_first_screen(route::Title{});
    for (const Notice& notice : pending) session_->notify(notice);
    if (!next.erase_history && next.save_to_load.empty())
        session_->notify({"notice.profile_switched", {{"name", name_of(text_, next.profile)}}});
}

// A file that is refused gives a notice, and what was loaded from it before stays in use.
void Game::reload_files() {
    bool sound = session_->reload_files();
    player_art_.clear();
    try {
        load_language();
    } catch (const std::runtime_error& error) {
        session_->notify({"notice.not_reloaded", {}, failure_of(error)});
        sound = false;
    }
    if (sound) session_->notify({"notice.reloaded"});
}

void Game::apply_settings() {
    const Settings& settings = session_->settings();
    page_ != nullptr ? page_->set_fullscreen(settings.fullscreen)
                     : window_.set_fullscreen(settings.fullscreen);
    mixer_.set_volumes(settings.music_volume, settings.effects_volume);

    devices_.direct_rumble_to(settings.rumble ? input_.pad_in_use() : std::nullopt);
    host_.set_look(look_of(settings));
    if (std::exchange(language_, settings.language) != settings.language) load_language();
}

void Game::follow_desktop(double seconds) {
    if (const std::optional<bool> fullscreen =
            page_ != nullptr ? page_->take_fullscreen_change() : window_.follow_desktop(seconds)) {
        Settings settings = session_->settings();
        settings.fullscreen = *fullscreen;
        session_->preferences().change_for_now(settings);
    }
    const std::optional<Rect> field = director_->text_field();
    window_.set_text_field(field ? std::optional(host_.scene_to_pixels(*field, overlay_->shown()))
                                 : std::nullopt);

    awake_seconds_ -= seconds;
    if (camera_->is_open() && director_->top().hides_a_result()) awake_seconds_ = screen_saver_delay;
    Window::allow_screen_saver(awake_seconds_ <= 0);
}

void Game::load_language() {
    const std::string language = language_ == "system" ? system_language() : language_;
    text_ = Catalogue(load_catalogue(text_folder_, language));
    fonts_.use_traditional_forms(language == "zh-Hant");
    canvas_.drop_textures();
    host_.drop_atlas();
    // Asked for together, so that the overlay's font is not built again for each tab.
    for (const auto& [id, words] : text_.entries())
        if (id.starts_with("overlay.") || id.starts_with("debug.")) host_.need_letters(words);
}

void Game::check_art_and_fonts() {
    // The art of the chosen set is started early, so that it is ready before a screen shows it.
    for (const Gesture& gesture : session_->rules()->gestures)
        if (!gesture.art.empty()) player_art_.get(gesture.art);
    if (const std::optional<Notice> refusal = player_art_.poll()) session_->notify(*refusal);
    for (const char32_t letter : fonts_.take_missing()) {
        if (page_ != nullptr && page_->awaits_font()) break;
        std::array<char, 12> code{};
        std::snprintf(code.data(), code.size(), "U+%04X", static_cast<unsigned>(letter));
        session_->notify({page_ != nullptr ? "browser.no_font" : "notice.no_font", {{"code", code.data()}}});
    }
}

void Game::announce_notices() {
    for (const Notice& notice : session_->take_notices()) {
        const std::string message = text_.say(notice);
        std::cerr << "second-guess: " << message << '\n';
        director_->announce(message);
    }
}

void Game::trace_state() {
    const std::string state = "scene=" + std::string(diagnostics_.scene) +
                              " overlay=" + (overlay_->open() ? "open" : "closed") +
                              " focus=" + (overlay_->focus() == OverlayFocus::Overlay ? "overlay" : "game") +
                              " pads=" + std::to_string(input_.pad_count()) + trace_of(*session_) +
                              (camera_->is_open() ? " camera=open" : " camera=closed");
    if (state != std::exchange(traced_, state)) std::cout << state << '\n' << std::flush;
    const std::string keys = input_.touching() ? trace_of(*touch_, window_.pixel_ratio()) : "";
    if (keys != std::exchange(traced_touch_, keys) && !keys.empty()) std::cout << keys << '\n' << std::flush;
}

}  // namespace sg
