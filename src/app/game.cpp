#include "app/game.hpp"

#include <chrono>
#include <iostream>
#include <thread>

#include "app/trace.hpp"
#include "platform/pad_mappings.hpp"
#include "scenes/profile/badge.hpp"
#include "store/files/catalogue_file.hpp"
#include "store/files/file_error.hpp"
#include "store/files/text_file.hpp"
#include "text/locale.hpp"
#include "vision/camera.hpp"

namespace sg {
namespace {

constexpr int minimised_wait_ms = 200;

double monotonic_seconds() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

void load_pad_mappings(const std::filesystem::path& file, Session& session) try {
    constexpr std::size_t max_bytes = 4UL << 20U;
    if (!std::filesystem::exists(file)) return;
    const std::vector<int> bad = add_pad_mappings(read_text_file(file, max_bytes));
    if (!bad.empty())
        session.notify({"notice.mapping_bad",
                        {{"line", std::to_string(bad.front())}, {"number", std::to_string(bad.size())}}});
} catch (const std::runtime_error& error) {
    session.notify({"notice.mappings_unreadable", {}, failure_of(error)});
}

const Settings& settings_with_flags(Session& session, const Launch& launch) {
    Settings settings = session.settings();
    settings.fullscreen = launch.fullscreen.value_or(settings.fullscreen);
    settings.language = launch.language.value_or(settings.language);
    settings.camera = settings.camera || launch.camera;
    session.preferences().change_for_now(settings);
    return session.settings();
}

}  // namespace

Game::Game(const Launch& launch)
    : setup_(launch.session),
      session_(std::in_place, setup_),
      window_("Second Guess", settings_with_flags(*session_, launch).fullscreen),
      devices_(window_),
      mixer_(asset_folder() / "sound"),
      camera_(make_camera(asset_folder(), launch.camera.value_or(""))),
      canvas_(window_.renderer(), fonts_, asset_folder() / "art"),
      host_(window_, canvas_, fonts_),
      text_folder_(launch.text_folder),
      input_([](Key key) { return key_label(key); }),
      trace_(launch.trace) {
    build_screens();
    load_pad_mappings(launch.session.folders.config / "gamecontrollerdb.txt", *session_);
    window_.set_icon(asset_folder() / "art/icon.svg");
    if (!mixer_.has_device()) session_->notify({"notice.no_audio"});
    apply_settings();
    open_first_screen(launch.place);
}

void Game::run() {
    while (!quitting()) {
        frame();
        if (window_.minimised())
            SDL_WaitEventTimeout(nullptr, minimised_wait_ms);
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
    mixer_.set_paused(window_.minimised());
    if (window_.minimised()) return;
    draw(elapsed);
    SDL_RenderPresent(window_.renderer());
}

void Game::advance(double seconds) {
    session_->poll();
    if (session_->profiles().next_visit() && session_->idle()) restart_session();
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) take(event);
    for (int steps = clock_.steps_after(seconds); steps > 0; --steps) step();
    apply_settings();
    announce_notices();
    Window::set_text_input(takes_text(director_->top().controls()));

    diagnostics_.add_frame(static_cast<float>(seconds * 1000));
    diagnostics_.scene = director_->top().name();
    diagnostics_.pads = input_.pad_count();
    if (trace_) trace_state();
}

void Game::step() {
    input_.set_overlay_focus(overlay_->focus());
    if (const std::optional<Input> repeat = input_.step()) dispatch(*repeat);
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

void Game::take(const SDL_Event& event) {
    if (event.type == SDL_QUIT) director_->quit();
    if (event.type == SDL_RENDER_TARGETS_RESET || event.type == SDL_RENDER_DEVICE_RESET) {
        canvas_.drop_textures();
        host_.drop_atlas();
    }
    const std::optional<DeviceEvent> reported = devices_.translate(event);
    input_.set_overlay_focus(overlay_->focus());
    const std::optional<Input> input =
        reported ? input_.map(*reported, director_->top().controls()) : std::nullopt;
    if (input) dispatch(*input);
}

void Game::dispatch(const Input& input) {
    // In a game between people a pick is secret, so the debug tab must not show it.
    if (input.is_press() && (!input.choice || !is_multiplayer(director_->mode())))
        diagnostics_.last_action = input.action;
    if (input.is_press() || input.action == Action::Point) Window::show_cursor(input.pointer != Vec2{});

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
    director_.emplace(session, text_, mixer_, devices_, devices_, *camera_, input_);
    overlay_.emplace(
        TunedGames{session.duel(), session.records(), session.vault(), session.gauntlet(),
                   [this] { reload_files(); }},
        [this] { return director_->mode(); }, text_, input_, mixer_, diagnostics_);
    diagnostics_.seed = session.seed();
}

void Game::open_first_screen(const Route& place) {
    const std::optional<SaveTrouble>& trouble = session_->save_trouble();
    if (trouble && trouble->failure.cause == Cause::NewerVersion)
        director_->go(route::NewerSave{[this, place] { director_->go(place); }});
    else
        director_->go(place);
}

void Game::restart_session() {
    const NextVisit next = *session_->profiles().next_visit();
    const Settings settings = session_->settings();  // includes those set by flags
    const Notices pending = session_->take_notices();
    setup_.profile = next.profile;
    setup_.erase_history = next.erase_history;
    setup_.seed += 1;  // or the next player would be dealt the same secrets
    setup_.rules.clear();
    overlay_.reset();
    director_.reset();
    session_.emplace(setup_);
    session_->preferences().change_for_now(settings);
    build_screens();
    open_first_screen(route::Title{});
    for (const Notice& notice : pending) session_->notify(notice);
    if (!next.erase_history)
        session_->notify({"notice.profile_switched", {{"name", name_of(text_, next.profile)}}});
}

// A file that is refused gives a notice, and what was loaded from it before stays in use.
void Game::reload_files() {
    bool sound = session_->reload_files();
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
    window_.set_fullscreen(settings.fullscreen);
    mixer_.set_volumes(settings.music_volume, settings.effects_volume);

    devices_.direct_rumble_to(settings.rumble ? input_.pad_in_use() : std::nullopt);
    host_.set_look(look_of(settings));
    if (std::exchange(language_, settings.language) != settings.language) load_language();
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
}

}  // namespace sg
