// Preloaded into the game: obeys one line of standard input each frame.
//   key NAME | text WORDS | plug | unplug | button NAME | close
// Names are SDL's own, for scancodes and for controller buttons.
#include <dlfcn.h>
#include <poll.h>
#include <unistd.h>

#include <memory>

#include "support/fake_devices.hpp"

namespace sg {
namespace {

// Empty if none is waiting. Lines are sent whole.
std::string next_line() {
    std::string line;
    pollfd input{.fd = STDIN_FILENO, .events = POLLIN};
    if (poll(&input, 1, 0) <= 0) return line;
    for (char letter = 0; read(STDIN_FILENO, &letter, 1) == 1 && letter != '\n';) line += letter;
    return line;
}

void obey(const std::string& line) {
    // Not destroyed at exit, by when SDL has gone.
    static auto& pad = *new std::unique_ptr<VirtualPad>;
    const std::string verb = line.substr(0, line.find(' '));
    const std::string rest = line.substr(line.find(' ') + 1);
    const SDL_Scancode key = SDL_GetScancodeFromName(rest.c_str());
    const SDL_GameControllerButton button = SDL_GameControllerGetButtonFromString(rest.c_str());
    if (verb == "key" && key != SDL_SCANCODE_UNKNOWN) {
        for (const bool down : {true, false}) push_key(key, down);
    } else if (verb == "button" && pad && button != SDL_CONTROLLER_BUTTON_INVALID) {
        for (const bool down : {true, false}) pad->set(button, down);
    } else if (verb == "text") {
        push_text(rest);
    } else if (verb == "plug") {
        pad = std::make_unique<VirtualPad>();
    } else if (verb == "unplug") {
        pad.reset();
    } else if (verb == "close") {
        push_event(SDL_QUIT);
    } else {
        throw std::runtime_error("the input feeder cannot obey '" + line + "'");
    }
}

}  // namespace
}  // namespace sg

// The game drains its events once a frame, so an empty queue marks the end of one.
extern "C" int SDL_PollEvent(SDL_Event* event) {
    static const auto real = reinterpret_cast<int (*)(SDL_Event*)>(dlsym(RTLD_NEXT, "SDL_PollEvent"));
    if (real(event) != 0) return 1;
    if (const std::string line = sg::next_line(); !line.empty()) sg::obey(line);
    return 0;
}
