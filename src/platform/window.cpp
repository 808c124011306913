#include "platform/window.hpp"

#include <algorithm>
#include <string_view>
#include <utility>
#include <vector>

#include "platform/gpu.hpp"
#include "platform/render/pixels.hpp"

namespace sg {
namespace {

constexpr int icon_pixels = 128;
constexpr int least_window_side = 280;  // a small phone, held either way

// A window that has kept its place for this long is not on its way into or out of fullscreen.
constexpr double settling_seconds = 0.3;

bool is_headless() {
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    return driver == "offscreen" || driver == "dummy";
}

void check_for_display() {
    if (is_headless() && SDL_GetHint(SDL_HINT_VIDEODRIVER) == nullptr)
        throw std::runtime_error("no display was found; set DISPLAY or WAYLAND_DISPLAY");
}

void set_text_input(bool active) {
    if (active == (SDL_IsTextInputActive() == SDL_TRUE)) return;
    if (SDL_HasScreenKeyboardSupport() == SDL_FALSE) {
        active ? SDL_StartTextInput() : SDL_StopTextInput();
        return;
    }
    // Starting text input would open the Steam Deck's keyboard over the game's own keys and dial.
    for (const Uint32 type : {SDL_TEXTINPUT, SDL_TEXTEDITING})
        SDL_EventState(type, active ? SDL_ENABLE : SDL_DISABLE);
}

std::vector<SDL_Rect> usable_displays() {
    constexpr SDL_Rect boundless{0, 0, 8192, 8192};
    if (is_headless()) return {boundless};
    std::vector<SDL_Rect> displays(static_cast<std::size_t>(SDL_GetNumVideoDisplays()));
    for (int index = 0; index < std::ssize(displays); ++index)
        SDL_GetDisplayUsableBounds(index, &displays[index]);
    return displays;
}

}  // namespace

Viewport Viewport::fitting(int width, int height) {
    const float scale = std::max(0.1F, std::min(real(width) / stage.w, real(height) / stage.h));
    const Vec2 spare{real(width) - stage.w * scale, real(height) - stage.h * scale};
    return {width, height, scale, {std::floor(spare.x / 2), std::floor(spare.y / 2)}};
}

Window::Window(const std::string& title, bool fullscreen, const std::optional<WindowPlace>& wanted)
    : fullscreen_(fullscreen) {
    if (!video_.running()) fail_sdl("start the display");
    check_for_display();
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");  // or Windows shows no list of Chinese candidates
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    if (!has_gpu() && SDL_GetHint(SDL_HINT_RENDER_DRIVER) == nullptr &&
        std::string_view(SDL_GetCurrentVideoDriver()) != "wayland") {
        SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    const char* driver = SDL_GetHint(SDL_HINT_RENDER_DRIVER);
    vsync_ = driver == nullptr || std::string_view(driver) != "software";

    settled_place_ = opened_at_ = fitted_place(wanted, usable_displays());
    const Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                         (fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0) |
                         (opened_at_.maximised ? SDL_WINDOW_MAXIMIZED : 0);
    window_.reset(checked(SDL_CreateWindow(title.c_str(), opened_at_.x, opened_at_.y, opened_at_.width,
                                           opened_at_.height, flags),
                          "open a window"));
    // A page cannot make the browser any larger.
    if (std::string_view(SDL_GetCurrentVideoDriver()) != "emscripten")
        SDL_SetWindowMinimumSize(window_.get(), least_window_side, least_window_side);
    renderer_.reset(checked(SDL_CreateRenderer(window_.get(), -1, vsync_ ? SDL_RENDERER_PRESENTVSYNC : 0),
                            "start drawing"));
    // SDL starts with text input on, which would let an input method capture the throw keys.
    set_text_input(false);
}

Viewport Window::viewport() const {
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(renderer(), &width, &height);
    return Viewport::fitting(width, height);
}

float Window::pixel_ratio() const {
    return real(viewport().width) / real(std::max(area().w, 1));
}

Vec2 Window::pointer_on_stage(int x, int y) const {
    return viewport().to_stage(Vec2{real(x), real(y)} * pixel_ratio());
}

bool Window::minimised() const {
    return (SDL_GetWindowFlags(window_.get()) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0;
}

double Window::frame_period() const {
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
    const int hertz = mode.refresh_rate > 0 ? std::clamp(mode.refresh_rate, 24, 240) : 60;
    // With vsync the frame cap is only a fallback. Set it slightly fast, so that it never delays a vsync.
    return (vsync_ ? 0.95 : 1.0) / hertz;
}

void Window::set_icon(const std::filesystem::path& svg_file) {
    SDL_SetWindowIcon(window_.get(), load_svg(svg_file.string(), icon_pixels, icon_pixels).get());
}

void Window::set_fullscreen(bool fullscreen) {
    if (fullscreen == fullscreen_) return;
    fullscreen_ = fullscreen;
    // SDL does not know of a fullscreen that the desktop began, and would see nothing to end.
    SDL_SetWindowFullscreen(window_.get(), SDL_WINDOW_FULLSCREEN_DESKTOP);
    if (!fullscreen) SDL_SetWindowFullscreen(window_.get(), 0);
}

bool Window::present() const {
    const Uint64 began_ms = SDL_GetTicks64();
    SDL_RenderPresent(renderer());
    // SDL waits for Wayland to ask for a frame, and gives up after ten refreshes.
    const bool gave_up = static_cast<double>(SDL_GetTicks64() - began_ms) / 1000 > 8 * frame_period();
    return !gave_up || std::string_view(SDL_GetCurrentVideoDriver()) != "wayland";
}

std::optional<bool> Window::follow_desktop(double seconds) {
    const SDL_Rect before = std::exchange(last_area_, area());
    still_seconds_ = SDL_RectEquals(&before, &last_area_) == SDL_TRUE ? still_seconds_ + seconds : 0;
    if (still_seconds_ < settling_seconds || minimised()) return std::nullopt;
    const bool fills = fills_display();
    const bool changed =
        std::exchange(filled_display_, fills).value_or(fills) != fills && fills != fullscreen_;
    if (changed) fullscreen_ = fills;
    // Or SDL would go back to fullscreen when the window is next restored.
    if (changed && !fills) SDL_SetWindowFullscreen(window_.get(), 0);
    settled_place_ = place();
    return changed ? std::optional(fills) : std::nullopt;
}

std::optional<WindowPlace> Window::new_place() const {
    const WindowPlace now = place();
    return now == opened_at_ ? std::nullopt : std::optional(now);
}

SDL_Rect Window::area() const {
    SDL_Rect inside{};
    SDL_GetWindowPosition(window_.get(), &inside.x, &inside.y);
    SDL_GetWindowSize(window_.get(), &inside.w, &inside.h);
    return inside;
}

bool Window::fills_display() const {
    SDL_Rect display{};
    SDL_GetDisplayBounds(SDL_GetWindowDisplayIndex(window_.get()), &display);
    int title_bar = 0;
    SDL_GetWindowBordersSize(window_.get(), &title_bar, nullptr, nullptr, nullptr);
    const SDL_Rect inside = area();
    return inside.w == display.w && inside.h == display.h && title_bar == 0;
}

WindowPlace Window::place() const {
    if (fullscreen_ || fills_display() || minimised()) return settled_place_;
    if ((SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_MAXIMIZED) != 0) {
        WindowPlace under = settled_place_;
        under.maximised = true;
        return under;
    }
    int top = 0;
    int left = 0;
    SDL_GetWindowBordersSize(window_.get(), &top, &left, nullptr, nullptr);
    const SDL_Rect inside = area();
    return {inside.x - left, inside.y - top, inside.w, inside.h};
}

void Window::set_text_field(const std::optional<Rect>& field) {
    set_text_input(field.has_value());
    const Rect pixels = field.value_or(Rect{});
    const float units = real(area().w) / real(std::max(viewport().width, 1));
    const SDL_Rect wanted{rounded(pixels.x * units), rounded(pixels.y * units), rounded(pixels.w * units),
                          rounded(pixels.h * units)};
    const SDL_Rect before = std::exchange(text_field_, wanted);
    if (field && SDL_RectEquals(&before, &wanted) == SDL_FALSE) SDL_SetTextInputRect(&wanted);
}

void Window::allow_screen_saver(bool allowed) {
    allowed ? SDL_EnableScreenSaver() : SDL_DisableScreenSaver();
}

void Window::show_cursor(bool shown) {
    SDL_ShowCursor(shown ? SDL_ENABLE : SDL_DISABLE);
}

}  // namespace sg
