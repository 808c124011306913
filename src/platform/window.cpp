#include "platform/window.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <string_view>

#include "platform/pixels.hpp"

namespace sg {
namespace {

constexpr int icon_pixels = 128;

// True if a GPU device exists. Without one, SDL would pick emulated OpenGL, which is several times slower
// than its software renderer.
bool has_gpu() {
    constexpr std::array devices{"/dev/dri/renderD128", "/dev/dri/renderD129", "/dev/nvidia0", "/dev/dxg"};
    std::error_code ignored;
    return std::ranges::any_of(devices,
                               [&](const char* device) { return std::filesystem::exists(device, ignored); });
}

void check_for_display() {
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    const bool unseen = driver == "offscreen" || driver == "dummy";
    if (unseen && SDL_GetHint(SDL_HINT_VIDEODRIVER) == nullptr)
        throw std::runtime_error("no display was found; set DISPLAY or WAYLAND_DISPLAY");
}

}  // namespace

Viewport Viewport::fitting(int width, int height) {
    const float scale = std::max(0.1F, std::min(real(width) / stage.w, real(height) / stage.h));
    const Vec2 spare{real(width) - stage.w * scale, real(height) - stage.h * scale};
    return {width, height, scale, {std::floor(spare.x / 2), std::floor(spare.y / 2)}};
}

Window::Window(const std::string& title, bool fullscreen) : fullscreen_(fullscreen) {
    if (!video_.running()) fail_sdl("start the display");
    check_for_display();
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    if (!has_gpu() && SDL_GetHint(SDL_HINT_RENDER_DRIVER) == nullptr &&
        std::string_view(SDL_GetCurrentVideoDriver()) != "wayland") {
        SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    const char* driver = SDL_GetHint(SDL_HINT_RENDER_DRIVER);
    vsync_ = driver == nullptr || std::string_view(driver) != "software";

    const Uint32 flags =
        SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | (fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    window_.reset(checked(SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                           rounded(stage.w), rounded(stage.h), flags),
                          "open a window"));
    SDL_SetWindowMinimumSize(window_.get(), rounded(stage.w / 2), rounded(stage.h / 2));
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

Vec2 Window::pointer_on_stage(int x, int y) const {
    int width = 0;
    SDL_GetWindowSize(window_.get(), &width, nullptr);
    const Viewport view = viewport();
    return view.to_stage(Vec2{real(x), real(y)} * (real(view.width) / real(std::max(width, 1))));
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
    SDL_SetWindowIcon(window_.get(), load_svg(svg_file, icon_pixels, icon_pixels).get());
}

void Window::set_fullscreen(bool fullscreen) {
    if (fullscreen == fullscreen_) return;
    fullscreen_ = fullscreen;
    SDL_SetWindowFullscreen(window_.get(), fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void Window::set_text_input(bool active) {
    if (active == (SDL_IsTextInputActive() == SDL_TRUE)) return;
    active ? SDL_StartTextInput() : SDL_StopTextInput();
}

void Window::show_cursor(bool shown) {
    SDL_ShowCursor(shown ? SDL_ENABLE : SDL_DISABLE);
}

}  // namespace sg
