// ImGui's widgets as the overlay uses them. Each treats its words as plain text, never as a format or an id,
// and Left and Right change the one that has the focus without a press to enter it.
#pragma once

#include <imgui.h>

#include <span>
#include <string>
#include <vector>

#include "engine/input/input.hpp"
#include "engine/look.hpp"

namespace sg {

struct Slider {
    std::string label;
    int low = 0;
    int high = 100;
    int stride = 1;
    std::string shown;  // the value, as the player reads it
};

// Words that were put on screen, and where.
struct Caption {
    std::string words;
    Rect box;
    bool cut_off = false;
};

float imgui_width(std::string_view words);
// Draws four rectangles, which is quicker than a line of ImGui's own.
void outline(ImDrawList& list, Rect box, float width, ImU32 color);

// Made afresh for each ImGui frame.
class Widgets {
public:
    struct Frame {
        Look look;
        float unit = 1;
        bool has_focus = false;  // the overlay has the focus, and not the game
        int step = 0;            // Left or Right: negative or positive, and larger while it is held
        bool focus_first_control = false;
        bool focus_tabs = false;
        bool touch = false;  // every control must be as tall as a thumb
    };

    Widgets() = default;
    explicit Widgets(const Frame& frame) : frame_(frame) {}

    // These return true if the player changed the value. A control's `id` is unique in its tab.
    bool tabs(int& chosen, std::span<const std::string> labels);
    bool slider(const char* id, const Slider& slider, int& value);
    bool combo(const char* id, const std::string& label, int& chosen, std::span<const std::string> choices);
    bool checkbox(const char* id, const std::string& label, bool& on);
    bool button(const char* id, const std::string& label);

    void text(const std::string& words, Color color = theme::ink);
    void note(const std::string& words, Color color = theme::muted);  // wrapped
    // A label on the left and a figure on the right.
    void figure(const std::string& label, const std::string& figure, Color color = theme::ink);
    void heading(const std::string& words);
    void meter(const std::string& label, double share, const std::string& figure, Color color);
    // The first row holds the headings. The focus can move down the rows, so that a pad can scroll them.
    void table(const char* id, std::span<const std::vector<std::string>> rows);
    // Columns above and below a line. They fill `size`, from the left, with room for `least_columns`.
    void columns(std::span<const float> values, float low, float high, ImVec2 size, int least_columns) const;

    float unit() const { return frame_.unit; }
    ImU32 color(Color color) const;
    bool changed() const { return changed_; }
    ImGuiID focused() const { return focused_; }
    bool slider_focused() const { return slider_focused_; }
    const std::vector<Caption>& captions() const { return captions_; }

private:
    // Call after each control. Returns the frame's step if that control has the focus, and otherwise 0.
    int follow_focus();
    std::string labelled(const std::string& words, const std::string& id);
    void place_caption();
    bool report(bool changed);

    Frame frame_;
    bool focus_next_ = false;  // gives the focus to the next control
    std::vector<Caption> captions_;
    ImGuiID focused_ = 0;
    bool slider_focused_ = false;
    bool changed_ = false;
};

}  // namespace sg
