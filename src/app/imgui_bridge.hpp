// Feeds Dear ImGui from our input and draws it with SDL. Every difference between its versions is in here.
#pragma once

#include <imgui.h>

#include <set>
#include <string_view>

#include "engine/input/input.hpp"
#include "platform/fonts.hpp"

namespace sg {

class ImGuiBridge {
public:
    ImGuiBridge(SDL_Renderer* renderer, const Fonts& fonts);
    ImGuiBridge(const ImGuiBridge&) = delete;
    ~ImGuiBridge();

    // After a device reset or a change of font. The atlas is built again when next needed.
    void drop_atlas() { stale_ = true; }
    // The atlas holds only the letters that have been asked for, since a Chinese font has too many to
    // rasterise. Returns true if `words` has new ones, which the next frame will be able to show.
    bool need_letters(std::string_view words);

    // Each of these is seen by the next frame. A pointer is in pixels.
    static void set_pointer(Vec2 at, bool down);
    static void turn_wheel(float notches);
    // Up, Down, Confirm or Back, as a pad's button that is held for that frame alone.
    static void tap(Action action);

    void begin_frame(Vec2 window, float text_pixels, float seconds);
    static void end_frame();
    // Draws the frame that was ended last.
    void draw();

private:
    void build_atlas();

    SDL_Renderer* renderer_;
    const Fonts& fonts_;
    ImGuiContext* context_;
    float text_pixels_ = 0;
    bool stale_ = true;  // the atlas must be built before the next frame
    std::set<char32_t> letters_;
    ImVector<ImWchar> latin_ranges_;  // ImGui keeps pointers to these two
    ImVector<ImWchar> other_ranges_;
    Texture atlas_;
};

}  // namespace sg
