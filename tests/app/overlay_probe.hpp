// What the open overlay shows, read from the words that it gave to ImGui.
#pragma once

#include <imgui_internal.h>

#include <algorithm>

#include "app/rig.hpp"
#include "store/files/typed_name.hpp"

namespace sg {

class OverlayProbe {
public:
    explicit OverlayProbe(Rig& rig) : rig_(rig) {}

    // Twice, because ImGui places tabs by the frame before.
    const std::vector<Caption>& look() {
        for (int frame = 0; frame < 2; ++frame) rig_.game().draw(Rig::frame_seconds);
        return rig_.game().overlay().captions();
    }
    // Each caption, and a bar after it.
    std::string words() {
        std::string all;
        for (const Caption& caption : look()) all += caption.words + "|";
        return all;
    }

    // In pixels. Throws if the words are not on show.
    Vec2 middle_of(std::string_view words) {
        const std::vector<Caption>& captions = look();
        const auto found = std::ranges::find(captions, words, &Caption::words);
        if (found == captions.end())
            throw std::runtime_error("the overlay does not show " + std::string(words));
        return found->box.centre();
    }
    Vec2 middle_of_slider(std::string_view label) {
        const OverlayLayout layout = rig_.game().overlay_layout();
        return {layout.panel.centre().x, middle_of(label).y + 25 * layout.unit};
    }

    // Words that are cut off, overlapping, untranslated or short of a glyph, at both sizes of text.
    std::vector<std::string> faults() {
        std::vector<std::string> found;
        for (const bool large : {true, false}) {
            Settings settings = rig_.game().session().settings();
            settings.large_text = large;
            rig_.game().session().preferences().change_for_now(settings);
            rig_.frame();
            const std::vector<Caption>& captions = look();
            for (const Caption& caption : captions)
                if (const std::string fault = fault_in(caption, captions); !fault.empty())
                    found.push_back(caption.words + ": " + fault + (large ? " (large)" : ""));
        }
        return found;
    }

private:
    static std::string fault_in(const Caption& caption, const std::vector<Caption>& all) {
        // Only a player's long name or a list of tweens may be cut short; in the tests both hold a %.
        const bool shortened = caption.words.ends_with("…") && caption.words.find('%') == std::string::npos;
        if (caption.cut_off || shortened) return "cut off";
        if (caption.words.find_first_of("[{") != std::string::npos) return "untranslated";
        if (!std::ranges::all_of(code_points(caption.words), in_font)) return "missing glyph";
        const Rect box = caption.box.grown(-1);
        for (const Caption& other : all)
            if (&other != &caption && box.x < other.box.right() && other.box.x < box.right() &&
                box.y < other.box.bottom() && other.box.y < box.bottom())
                return "overlaps " + other.words;
        return "";
    }

    static bool in_font(char32_t letter) {
#if IMGUI_VERSION_NUM >= 19200
        return ImGui::GetIO().Fonts->Fonts[0]->IsGlyphInFont(static_cast<ImWchar>(letter));
#else
        return ImGui::GetIO().Fonts->Fonts[0]->FindGlyphNoFallback(static_cast<ImWchar>(letter)) != nullptr;
#endif
    }

    Rig& rig_;
};

}  // namespace sg
