// Feeds Dear ImGui from our input and draws it with SDL. Every difference between its versions is in here.
// ImGui works in stage units, as scenes do, and only its font and its vertices are in pixels.
#pragma once

#include <deque>

#include "engine/input/input.hpp"
#include "engine/look.hpp"
#include "platform/fonts.hpp"
#include "platform/window.hpp"

struct ImGuiContext;

namespace sg {

class ImGuiBridge {
public:
    ImGuiBridge(SDL_Renderer* renderer, const Fonts& fonts);
    ImGuiBridge(const ImGuiBridge&) = delete;
    ~ImGuiBridge();

    // After a device reset. The atlas is built again when next needed.
    void drop_atlas() { atlas_.reset(); }

    // Takes the pointer's actions and ignores the rest.
    void feed(const Input& input);
    void begin_frame(const Viewport& viewport, const Look& look, float seconds);
    void end_frame();

private:
    void build_atlas();
    void send_pointer();

    SDL_Renderer* renderer_;
    const Fonts& fonts_;
    ImGuiContext* context_;
    Viewport viewport_;
    float text_size_ = 0;
    Texture atlas_;
    std::deque<Input> pointer_inputs_;
};

}  // namespace sg
