// The whole game wired together, and its main loop.
#pragma once

#include <optional>
#include <string>

#include "app/overlay_host.hpp"
#include "engine/frame_clock.hpp"
#include "platform/devices.hpp"
#include "platform/mixer.hpp"
#include "platform/sdl_canvas.hpp"
#include "scenes/director.hpp"
#include "scenes/route.hpp"
#include "session/session.hpp"

namespace sg {

// What the command line asked for.
struct Launch {
    SessionSetup session;
    Route place = route::Title{};
    // These apply to this launch only, and are not saved.
    std::optional<bool> fullscreen;
    std::optional<std::string> language;
    std::optional<std::string> camera;
    std::filesystem::path text_folder = asset_folder() / "text";
    bool trace = false;
};

class Game {
public:
    explicit Game(const Launch& launch);

    // Calls `frame` and sleeps, until the player quits.
    void run();
    // Runs and draws one frame, and returns without sleeping. For a host that owns the main loop.
    void frame();

    // The two halves of a frame, for a caller that keeps time itself.
    void advance(double seconds);
    void draw(double seconds);

    bool quitting() const { return director_->quitting(); }
    Session& session() { return *session_; }
    Navigator& navigator() { return *director_; }
    const Window& window() const { return window_; }
    const Overlay& overlay() const { return *overlay_; }
    OverlayLayout overlay_layout() const { return host_.layout(); }
    const Diagnostics& diagnostics() const { return diagnostics_; }

private:
    // Every SDL event enters here.
    void take(const SDL_Event& event);
    void dispatch(const Input& input);
    void build_screens();
    void open_first_screen(const Route& place);
    void restart_session();
    void step();
    void reload_files();
    void apply_settings();
    void load_language();
    void announce_notices();
    void trace_state();

    SessionSetup setup_;
    // The session, the director and the overlay are replaced together when the profile changes.
    std::optional<Session> session_;
    Window window_;
    Devices devices_;
    Mixer mixer_;
    std::unique_ptr<Camera> camera_;
    Fonts fonts_;
    SdlCanvas canvas_;
    OverlayHost host_;
    std::filesystem::path text_folder_;
    Catalogue text_;
    std::string language_;
    InputMapper input_;
    std::optional<Director> director_;
    std::optional<Overlay> overlay_;
    FrameClock clock_;
    std::optional<double> last_frame_at_;  // in seconds
    Diagnostics diagnostics_;
    bool trace_;
    std::string traced_;
};

}  // namespace sg
