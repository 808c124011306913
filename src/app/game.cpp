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
      imgui_(window_.renderer(), fonts_),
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
    follow_overlay();
    for (int steps = clock_.steps_after(seconds); steps > 0; --steps) {
        if (const std::optional<Input> repeat = input_.step()) dispatch(*repeat);
        director_->step();
        overlay_->step();
    }
    apply_settings();
    announce_notices();
    Window::set_text_input(takes_text(controls()));

    diagnostics_.add_frame(static_cast<float>(seconds * 1000));
    diagnostics_.scene = director_->top().name();
    diagnostics_.scenes = director_->inspect();
    if (trace_) trace_state();
}

void Game::draw(double seconds) {
    canvas_.begin_frame(window_.viewport());
    director_->draw(canvas_, !overlay_->open());
    if (overlay_->visible()) draw_overlay(canvas_, seconds);
    director_->draw_toasts(canvas_);
    diagnostics_.textures = canvas_.textures().size();
    diagnostics_.textures_created = canvas_.textures().created();
}

void Game::draw_overlay(Canvas& canvas, double seconds) {
    imgui_.begin_frame(window_.viewport(), canvas.look(), static_cast<float>(seconds));
    overlay_->build(canvas, diagnostics_);
    imgui_.end_frame();
}

void Game::take(const SDL_Event& event) {
    if (event.type == SDL_QUIT) director_->quit();
    if (event.type == SDL_RENDER_TARGETS_RESET || event.type == SDL_RENDER_DEVICE_RESET) {
        canvas_.drop_textures();
        imgui_.drop_atlas();
    }
    const std::optional<DeviceEvent> reported = devices_.translate(event);
    const std::optional<Input> input = reported ? input_.map(*reported, controls()) : std::nullopt;
    if (input) dispatch(overlay_->open() ? *input : director_->resolve_prompt_click(*input));
}

void Game::dispatch(const Input& input) {
    // In a game between people a pick is secret, so the debug tab must not show it.
    if (input.is_press() && (!input.choice || !is_multiplayer(director_->mode())))
        diagnostics_.last_action = input.action;
    if (input.is_press() || input.action == Action::Point) Window::show_cursor(input.pointer != Vec2{});

    if (session_->profiles().next_visit()) return;  // this visit is ending, and only waits for the disk
    if (input.action == Action::Fullscreen) {
        Settings settings = session_->settings();
        settings.fullscreen = !settings.fullscreen;
        session_->preferences().change(settings);
    } else if (input.action == Action::Overlay) {
        overlay_->toggle();
    } else if (overlay_->open() && input.action != Action::PadLost) {
        overlay_->handle(input);
        imgui_.feed(input);
    } else {
        director_->handle(input);
    }
}

void Game::build_screens() {
    Session& session = *session_;
    director_.emplace(session, text_, mixer_, devices_, devices_, *camera_, input_);
    overlay_.emplace(
        TunedGames{session.duel(), session.records(), session.vault(), session.gauntlet()},
        [this] { return director_->mode(); }, text_, input_, mixer_);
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

// Tell the screen that it lost the focus while the overlay is open, so that its timers stop.
void Game::follow_overlay() {
    if (std::exchange(overlay_was_open_, overlay_->open()) == overlay_->open()) return;
    director_->handle({overlay_->open() ? Action::FocusLost : Action::FocusGained});
    if (!overlay_->open())
        imgui_.feed({Action::Release});  // ImGui would miss the real release, which goes to the screen
}

InputMode Game::controls() const {
    return overlay_->open() ? InputMode::Menu : director_->top().controls();
}

void Game::apply_settings() {
    const Settings& settings = session_->settings();
    window_.set_fullscreen(settings.fullscreen);
    mixer_.set_volumes(settings.music_volume, settings.effects_volume);

    devices_.direct_rumble_to(settings.rumble ? input_.pad_in_use() : std::nullopt);
    if (settings.language == language_) return;
    language_ = settings.language;
    load_language(language_ == "system" ? system_language() : language_);
}

void Game::load_language(const std::string& language) {
    text_ = Catalogue(load_catalogue(asset_folder() / "text", language));
    fonts_.use_traditional_forms(language == "zh-Hant");
    canvas_.drop_textures();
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
                              " pads=" + std::to_string(input_.pad_count()) + trace_of(*session_) +
                              (camera_->is_open() ? " camera=open" : " camera=closed");
    if (state != std::exchange(traced_, state)) std::cout << state << '\n' << std::flush;
}

}  // namespace sg
