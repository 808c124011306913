// What the collection shows of each enemy, boss, relic, glove, event and feat.
#pragma once

#include <functional>

#include "core/gauntlet/progress.hpp"
#include "engine/canvas.hpp"
#include "text/catalogue.hpp"

namespace sg::gauntlet {

enum class CollectionTab : std::uint8_t { Enemies, Bosses, Relics, Gloves, Events, Feats };

inline constexpr auto collection_tab_ids =
    std::to_array<std::string_view>({"enemies", "bosses", "relics", "gloves", "events", "feats"});

struct CollectionEntry {
    struct Line {
        std::string text;
        Color color = theme::ink;
        std::string_view icon = "info";
    };

    std::function<void(Canvas&, Rect area, Color tint)> draw;  // refers to the content
    bool found = false;
    std::string name;
    std::string subtitle;
    std::vector<Line> lines;
    bool locked = false;
    std::string badge;  // a few characters for the corner of its tile
};

std::vector<CollectionEntry> collection_entries(const Catalogue& text, const Content& content,
                                                const Progress& progress, CollectionTab tab);
// Returns the gloves and relics that these feats unlock, with only a picture and a name.
std::vector<CollectionEntry> unlocked_by(const Catalogue& text, const Content& content,
                                         std::span<const int> feats);
// Returns text such as "Unlocks Loaded Die, Mirror".
std::string unlocks_line(const Catalogue& text, std::span<const CollectionEntry> prizes);

}  // namespace sg::gauntlet
