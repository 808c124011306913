// What the open overlay shows, as a probe canvas sees it.
#pragma once

#include <imgui.h>
#include <imgui_internal.h>

#include "app/rig.hpp"
#include "scenes/probe_canvas.hpp"

namespace sg {

class OverlayProbe {
public:
    explicit OverlayProbe(Rig& rig) : rig_(rig) {}

    ProbeCanvas& look(const Look& look = {}) {
        canvas_.set_look(look);
        rig_.game().draw_overlay(canvas_, Rig::frame_seconds);
        return canvas_;
    }

    // In stage units. Both throw if there is no such thing on show.
    Vec2 middle_of_text(std::string_view words) { return middle_of(look().find_text(words), words); }
    Vec2 middle_of_art(std::string_view art) { return middle_of(look().find_art(art), art); }
    Vec2 middle_of_slider(std::string_view label) {
        return {Overlay::area.centre().x, middle_of_text(label).y + 27};
    }

    // Of layout, at both sizes of text.
    std::vector<std::string> faults() {
        std::vector<std::string> found;
        for (const bool large : {false, true}) {
            look({.large_text = large});
            add_what_imgui_drew();
            for (const std::string& fault : canvas_.faults())
                found.push_back(fault + (large ? " (large)" : ""));
            const ImGuiWindow& window = *ImGui::FindWindowByName("overlay");
            if (window.DC.CursorMaxPos.y > window.Pos.y + window.Size.y)
                found.emplace_back(large ? "too tall (large)" : "too tall");
        }
        return found;
    }

private:
    static Vec2 middle_of(const ProbeCanvas::Mark* mark, std::string_view name) {
        if (mark == nullptr) throw std::runtime_error("the overlay does not show " + std::string(name));
        return mark->box.centre();
    }

    // Each digit and column as a panel, so that words which run into one are at fault.
    void add_what_imgui_drew() {
        const ImVector<ImDrawVert>& corners = ImGui::FindWindowByName("overlay")->DrawList->VtxBuffer;
        for (int quad = 0; quad + 3 < corners.Size; quad += 4) {
            const ImVec2 from = corners[quad].pos;
            const ImVec2 to = corners[quad + 2].pos;
            canvas_.panel({from.x, from.y, to.x - from.x, to.y - from.y}, {});
        }
    }

    Rig& rig_;
    ProbeCanvas canvas_;
};

}  // namespace sg
