// Preloaded into chromium-bsu: starts a game, times it as second-guess-pacing times ours, and ends it.
#include <SDL.h>
#include <dlfcn.h>

#include <cstdlib>
#include <utility>

#include "pacing/frame_log.hpp"

namespace {

constexpr double start_game_at = 1;
constexpr double timed_from = 3;
constexpr double timed_until = 11;

void press_return() {
    for (const Uint32 type : {SDL_KEYDOWN, SDL_KEYUP}) {
        SDL_Event event{.key = {.type = type, .keysym = {SDL_SCANCODE_RETURN, SDLK_RETURN}}};
        SDL_PushEvent(&event);
    }
}

}  // namespace

void SDL_GL_SwapWindow(SDL_Window* window) {
    static const auto swap =
        reinterpret_cast<decltype(&SDL_GL_SwapWindow)>(dlsym(RTLD_NEXT, "SDL_GL_SwapWindow"));
    static const double first_frame = sg::now_in_seconds();
    static sg::FrameLog frames;
    static bool playing = false;

    const double seconds = sg::now_in_seconds() - first_frame;
    swap(window);
    frames.note_shown(seconds > timed_from);
    if (seconds > start_game_at && !std::exchange(playing, true)) press_return();
    if (seconds < timed_until) return;
    frames.print();
    std::_Exit(0);
}
