// Feeds Dear ImGui from our input and draws it with SDL. Every difference between its versions is in here.
#pragma once

#include <deque>
#include <string>
#include <vector>

#include "engine/input.hpp"
#include "platform/fonts.hpp"
#include "platform/window.hpp"

struct ImGuiContext;

namespace sg {

class ImGuiBridge {
public:
    ImGuiBridge(SDL_Renderer* renderer, const Fonts& fonts);
    ImGuiBridge(const ImGuiBridge&) = delete;
    ~ImGuiBridge();

    // All the text that may be shown, so that the atlas has its glyphs.
    void set_repertoire(std::string text);
    // After a device reset. The atlas is built again when next needed.
    void drop_atlas() { atlas_.reset(); }

    // Takes the pointer's actions and ignores the rest.
    void feed(const Input& input);
    void begin_frame(const Viewport& viewport, float seconds);
    void end_frame();

private:
    void build_atlas(float scale);
    void send_pointer(const Viewport& viewport);

    SDL_Renderer* renderer_;
    const Fonts& fonts_;
    ImGuiContext* context_;
    std::string repertoire_;
    Texture atlas_;
    float atlas_scale_ = 0;
    std::deque<Input> pointer_inputs_;
};

}  // namespace sg
