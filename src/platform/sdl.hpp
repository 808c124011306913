// Owning pointers for SDL's handles, and helpers that turn SDL errors into exceptions.
#pragma once

#include <SDL.h>

#include <memory>
#include <stdexcept>
#include <string>

namespace sg {

template <auto Destroy>
struct DestroyWith {
    void operator()(auto* handle) const { Destroy(handle); }
};

template <class Handle, auto Destroy>
using Owned = std::unique_ptr<Handle, DestroyWith<Destroy>>;

using Surface = Owned<SDL_Surface, SDL_FreeSurface>;
using Texture = Owned<SDL_Texture, SDL_DestroyTexture>;

[[noreturn]] inline void fail_sdl(const std::string& doing) {
    throw std::runtime_error("cannot " + doing + ": " + SDL_GetError());
}

template <class Handle>
Handle* checked(Handle* handle, const std::string& doing) {
    if (handle == nullptr) fail_sdl(doing);
    return handle;
}

// Starts an SDL subsystem, if possible, and stops it on destruction.
class Subsystem {
public:
    explicit Subsystem(Uint32 flag) : flag_(SDL_InitSubSystem(flag) == 0 ? flag : 0) {}
    Subsystem(const Subsystem&) = delete;
    ~Subsystem() {
        SDL_QuitSubSystem(flag_);
        if (SDL_WasInit(0) == 0) SDL_Quit();
    }

    bool running() const { return flag_ != 0; }

private:
    Uint32 flag_;
};

}  // namespace sg
