// Feeds Dear ImGui from our input and draws it with SDL. Every difference between its versions is in here.
#pragma once

#include <imgui.h>

#include <set>
#include <string_view>
#include <vector>

#include "engine/input/input.hpp"
#include "platform/fonts/fonts.hpp"
#include "platform/render/output.hpp"

namespace sg {

class ImGuiBridge {
public:
    ImGuiBridge(SDL_Renderer* renderer, Fonts& fonts);
    ImGuiBridge(const ImGuiBridge&) = delete;
    ~ImGuiBridge();

    // After a device reset or a change of font. The atlas is built again when next needed.
    void drop_atlas() { stale_ = true; }
    // The atlas holds only the letters that have been asked for, since a Chinese font has too many to
    // rasterise. Returns true if `words` has new ones, which the next frame will be able to show.
    bool need_letters(std::string_view words);
    // ImGui cannot join letters, write from right to left or choose a font. For a name that needs that, this
    // returns one private-use character, whose glyph is the whole name.
    std::string drawable(const std::string& name);

    // Each of these is seen by the next frame. A pointer is in pixels.
    static void set_pointer(Vec2 at, bool down);
    static void turn_wheel(float notches);
    // Moves the contents of the window under the pointer down by this many pixels.
    static void pull_contents(float pixels);
    // Up, Down, Confirm or Back, as a pad's button that is held for that frame alone.
    static void tap(Action action);

    void begin_frame(Vec2 window, float text_pixels, float seconds);
    static void end_frame();
    // These two describe and draw the frame that was ended last.
    Overdraw overdraw() const;
    void draw();

private:
    void build_atlas();

    SDL_Renderer* renderer_;
    Fonts& fonts_;
    ImGuiContext* context_;
    float text_pixels_ = 0;
    bool stale_ = true;  // the atlas must be built before the next frame
    std::set<char32_t> letters_;
    std::vector<std::string> shaped_names_;  // in the order of their private-use characters
    ImVector<ImWchar> latin_ranges_;         // ImGui keeps pointers to these two
    ImVector<ImWchar> other_ranges_;
    Texture atlas_;
    std::uint64_t atlases_built_ = 0;
};

}  // namespace sg
