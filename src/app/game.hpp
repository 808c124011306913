// The whole game wired together, and its main loop.
#pragma once

#include <optional>
#include <string>

#include "app/overlay_host.hpp"
#include "app/player_art.hpp"
#include "engine/draw_schedule.hpp"
#include "engine/frame_clock.hpp"
#include "engine/input/focus_filter.hpp"
#include "platform/devices.hpp"
#include "platform/mixer.hpp"
#include "platform/render/sdl_canvas.hpp"
#include "scenes/director.hpp"
#include "scenes/route.hpp"
#include "scenes/touch/touch_screen.hpp"
#include "session/session.hpp"

namespace sg {

// What the command line asked for.
struct Launch {
    SessionSetup session;
    Route place = route::Title{};
    std::optional<Route> question;  // a dialog to open on top of it
    // These apply to this launch only, and are not saved.
    std::optional<bool> fullscreen;
    std::optional<std::string> language;
    std::optional<std::string> camera;
    std::filesystem::path text_folder = asset_folder() / "text";
    bool touch = false;  // start laid out for touch, without waiting for a finger
    bool trace = false;
    WebPage* page = nullptr;  // set in a browser
};

class Game {
public:
    explicit Game(const Launch& launch);
    Game(const Game&) = delete;
    ~Game();

    // Calls `frame` and sleeps, until the player quits.
    void run();
    // Runs and draws one frame, and returns without sleeping. For a host that owns the main loop.
    void frame();

    // The two halves of a frame, for a caller that keeps time itself.
    void advance(double seconds);
    void draw(double seconds);

    // These three are for a web page, which has input of its own, and fetches some fonts late.
    void dispatch(const Input& input);
    void load_language();
    // Asks whether to load a save, or adds rule sets and their art.
    void take_files(const std::vector<std::filesystem::path>& files);

    // True if no disk work is pending, so that the game can be destroyed without waiting.
    bool at_rest() const { return session_->idle() && !restarting_; }
    bool quitting() const { return director_->quitting(); }
    Session& session() { return *session_; }
    Navigator& navigator() { return *director_; }
    const Window& window() const { return window_; }
    const Overlay& overlay() const { return *overlay_; }
    OverlayLayout overlay_layout() const { return host_.layout(); }
    // Returns null unless a finger was the last thing to press.
    const TouchScreen* touch_screen() const { return input_.touching() ? &*touch_ : nullptr; }
    const PlayerArt& player_art() const { return player_art_; }
    const Diagnostics& diagnostics() const { return diagnostics_; }

private:
    // Every SDL event enters here.
    void poll_events(double seconds);
    void take(const DeviceEvent& event);
    void follow_touch();
    void build_screens();
    void open_first_screen(const Route& place, const std::optional<Route>& question = {});
    void restart_when_stored();
    void restart_session();
    void step();
    void reload_files();
    void apply_settings();
    void follow_desktop(double seconds);
    void check_art_and_fonts();
    void announce_notices();
    void trace_state();

    SessionSetup setup_;
    WebPage* page_;
    bool restarting_ = false;
    // The session, the director and the overlay are replaced together when the profile changes.
    std::optional<Session> session_;
    Window window_;
    Devices devices_;
    Mixer mixer_;
    std::unique_ptr<Camera> camera_;
    Fonts fonts_;
    PlayerArt player_art_;
    SdlCanvas canvas_;
    OverlayHost host_;
    std::filesystem::path text_folder_;
    Catalogue text_;
    std::string language_;
    FocusFilter focus_;
    InputMapper input_;
    std::optional<Director> director_;
    std::optional<Overlay> overlay_;
    std::optional<TouchScreen> touch_;
    bool touch_explained_ = false;
    FrameClock clock_;
    DrawSchedule schedule_;
    double awake_seconds_ = 0;             // how much longer the screen saver is kept off
    std::optional<double> last_frame_at_;  // in seconds
    Diagnostics diagnostics_;
    bool trace_;
    std::string traced_;
    std::string traced_touch_;
};

}  // namespace sg
