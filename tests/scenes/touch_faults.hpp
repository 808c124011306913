// Checks the touch layout of the screen on top, on phones held either way.
#pragma once

#include "cabinet.hpp"
#include "scenes/touch/deck_art.hpp"
#include "scenes/touch/touch_screen.hpp"

namespace sg {

inline bool areas_overlap(Rect one, Rect other) {
    return one.x + 0.1F < other.right() && other.x + 0.1F < one.right() && one.y + 0.1F < other.bottom() &&
           other.y + 0.1F < one.bottom();
}

inline std::vector<std::string> placement_faults(const TouchScreen& touch, const DeckKey& key, Vec2 points) {
    const TouchLayout& layout = touch.layout();
    const Rect area = touch.to_pixels(key.area);
    std::vector<std::string> faults;
    if (std::min(key.area.w, key.area.h) * touch.unit() < 43.99F) faults.emplace_back("is too small");
    if (area.x < 0 || area.y < 0 || area.right() > points.x || area.bottom() > points.y)
        faults.emplace_back("is off the screen");
    for (const Rect part : {layout.stage, layout.lens, layout.panel, layout.graph})
        if (areas_overlap(part, key.area)) faults.emplace_back("covers the picture");
    for (const DeckKey& other : layout.keys)
        if (other.id() != key.id() && areas_overlap(other.area, key.area))
            faults.push_back("covers " + other.id());
    return faults;
}

inline std::vector<std::string> label_faults(ProbeCanvas& canvas, const Cabinet& cabinet,
                                             const SharedRules& throws, DeckKey key) {
    canvas.veil({});
    key.area = Rect::around(stage.centre(), key.area.w, key.area.h);
    draw_deck_key(canvas, cabinet.text, throws, key, false);
    std::vector<std::string> faults = canvas.faults();
    if (canvas.words().find("…") != std::string::npos) faults.push_back("is cut short: " + key.label);
    return faults;
}

// Returns the keys that are under 44 points, off the screen, over something else, or short of their label.
inline std::vector<std::string> touch_faults(Cabinet& cabinet) {
    const InputMapper before = cabinet.input;
    cabinet.input.use_touch();
    ProbeCanvas& canvas = cabinet.look();
    const SharedRules throws = cabinet.director.top().touch_needs().throws;
    std::vector<std::string> faults;
    for (const Vec2 points : {Vec2{844, 390}, Vec2{390, 844}, Vec2{390, 664}})
        for (const bool overlay_open : {false, true}) {
            TouchScreen touch(cabinet.director, {});
            touch.arrange({points, 1, overlay_open});
            const std::string where = " at a height of " + std::to_string(rounded(points.y)) +
                                      (overlay_open ? " beside the overlay" : "");
            for (const DeckKey& key : touch.layout().keys) {
                const auto report = [&](const std::string& fault) {
                    faults.push_back(key.id().append(" ").append(fault).append(where));
                };
                std::ranges::for_each(placement_faults(touch, key, points), report);
                std::ranges::for_each(label_faults(canvas, cabinet, throws, key), report);
            }
        }
    cabinet.input = before;
    return faults;
}

}  // namespace sg
