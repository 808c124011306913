#include "scenes/touch/touch_layout.hpp"

#include <numeric>

namespace sg {
namespace {

constexpr float key_space = 8;
constexpr float key_row = thumb_size + key_space;
constexpr float deck_border = 8;
// Keeps the lowest keys of an upright phone clear of the system's swipe bar.
constexpr float deck_foot = 24;
constexpr float least_lens_height = 120;
constexpr float most_lens_height = 540;
constexpr float touch_panel_width = 420;
constexpr float touch_graph_height = 190;

using Keys = std::vector<DeckKey>;

Keys joined(Keys first, const Keys& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Keys listed(const std::optional<DeckKey>& key) {
    return key ? Keys{*key} : Keys{};
}

Rect stage_inside(Rect area) {
    const float scale = std::min(area.w / stage.w, area.h / stage.h);
    return Rect::around(area.centre(), stage.w * scale, stage.h * scale);
}

// Rows of keys, one under another.
class KeyStack {
public:
    // Adds keys in rows of `columns`. A row grows to `tallest` if there is room.
    KeyStack& grid(const Keys& keys, std::size_t columns, float tallest = key_row) {
        for (std::size_t first = 0; first < keys.size(); first += columns) {
            Row& row = rows_.emplace_back(Row{.tallest = tallest});
            for (std::size_t at = first; at < std::min(first + columns, keys.size()); ++at)
                row.keys.push_back(spanning(keys[at], real(at - first) / real(columns), 1 / real(columns)));
        }
        return *this;
    }
    // Adds keys in as few rows as hold them at `most` a row, and leaves no row short.
    KeyStack& rows(const Keys& keys, std::size_t most, float tallest = key_row) {
        const std::size_t count = (keys.size() + most - 1) / most;
        for (std::size_t row = 0; row < count; ++row) {
            const Keys part(keys.begin() + static_cast<int>(keys.size() * row / count),
                            keys.begin() + static_cast<int>(keys.size() * (row + 1) / count));
            grid(part, part.size(), tallest);
        }
        return *this;
    }
    // Adds the arrows in one row, with the main key after them.
    KeyStack& arrow_row(const Keys& arrows, const std::optional<DeckKey>& main) {
        if (arrows.empty()) return grid(listed(main), 1, 160);
        grid(arrows, 6, 96);
        if (main) rows_.back().keys.push_back(spanning(*main, 4.0F / 6, 2.0F / 6));
        return *this;
    }
    // Adds an empty row, which takes whatever height is left over.
    KeyStack& spring() {
        rows_.push_back({.least = 0, .tallest = 0});
        return *this;
    }

    float least_height() const { return sum_of(&Row::least); }
    float most_height() const { return sum_of(&Row::tallest); }

    // Without a spring, the rows sit at the bottom of the area.
    void place(Rect area, Keys& placed) const {
        const float height = std::min(area.h, most_height());
        const float growth = most_height() - least_height();
        const float grown = growth > 0 ? std::max(0.0F, height - least_height()) / growth : 0;
        const float squeezed = std::min(1.0F, area.h / std::max(1.0F, least_height()));
        const bool sprung = std::ranges::count(rows_, 0.0F, &Row::least) > 0;
        float y = sprung ? area.y : area.bottom() - height;
        for (const Row& row : rows_) {
            const float pitch =
                row.least == 0 ? area.h - height : std::lerp(row.least, row.tallest, grown) * squeezed;
            for (DeckKey key : row.keys) {
                // Narrow keys close up, so that each is still as wide as a thumb.
                const Rect cell{area.x + key.area.x * area.w, y, key.area.w * area.w, pitch};
                key.area = Rect::around(cell.centre(), std::clamp(thumb_size, cell.w - key_space, cell.w - 2),
                                        pitch - key_space);
                placed.push_back(key);
            }
            y += pitch;
        }
    }

private:
    struct Row {
        Keys keys;  // each area is a share of the row's width
        float least = key_row;
        float tallest = key_row;
    };

    static DeckKey spanning(DeckKey key, float from, float share) {
        key.area = {from, 0, share, 0};
        return key;
    }
    float sum_of(float Row::* part) const {
        return std::accumulate(rows_.begin(), rows_.end(), 0.0F,
                               [part](float sum, const Row& row) { return sum + row.*part; });
    }

    std::vector<Row> rows_;
};

// Places the arrows as a cross at the left of the area, and the main key as a disc at its right.
void place_cross(const DeckKeys& keys, Rect area, Keys& placed) {
    constexpr std::array<Vec2, 4> ways{{{-1, 0}, {0, -1}, {0, 1}, {1, 0}}};
    const float pitch = std::min(104.0F, area.h / 3);
    const Vec2 hub{area.x + 12 + 1.5F * pitch, area.centre().y};
    for (std::size_t way = 0; way < ways.size(); ++way)
        placed.emplace_back(keys.arrows[way]).area = Rect::around(hub + ways[way] * pitch, pitch - 4);
    if (keys.main) placed.emplace_back(*keys.main).area = Rect::around({area.right() - 128, hub.y}, 212);
}

// Returns the rows of a deck that is as wide as the screen. A compact one has as few as it can.
KeyStack wide_stack(const DeckKeys& keys, float width, bool compact) {
    const auto across = static_cast<std::size_t>(width / (thumb_size + 4));
    KeyStack stack;
    if (!keys.letters.empty()) {
        stack.rows(joined(joined(keys.corner, keys.prompts), listed(keys.main)), across / 2 + 1);
        const bool only_digits = keys.letters.size() <= 10;
        return stack.rows(keys.letters, only_digits ? 5 : across, only_digits ? 120 : 88);
    }
    stack.rows(joined(keys.corner, keys.prompts), 4).spring();
    Keys digits = keys.digits;
    if (!digits.empty() && !compact) std::swap(digits[9], digits[10]);  // 0 goes under 8, as on a telephone
    stack.grid(digits, compact ? 6 : 3, compact ? key_row : 112);
    stack.arrow_row(keys.arrows, keys.main);
    const float roomy_throw = keys.throws.size() <= 5 ? 280 : 140;
    return stack.rows(keys.throws, compact ? across : 5, compact ? 96 : roomy_throw);
}

TouchLayout upright_layout(Vec2 screen, DeckKeys keys, bool overlay_open) {
    constexpr float trim = deck_border + deck_foot;
    const bool crossed = !keys.arrows.empty() && keys.throws.empty() && !overlay_open;
    const DeckKeys cross = keys;
    if (crossed) {
        keys.arrows.clear();
        keys.main.reset();
    }
    const KeyStack stack = wide_stack(keys, screen.x, overlay_open);
    const float least_deck =
        (overlay_open ? stack.most_height() : stack.least_height()) + trim + (crossed ? 3 * key_row : 0);

    TouchLayout layout;
    layout.stage_view = {0, 0, screen.x, std::min(screen.x * stage.h / stage.w, screen.y - least_deck)};
    const Rect between{0, layout.stage_view.h, screen.x, screen.y - least_deck - layout.stage_view.h};
    float top = between.y;
    if (overlay_open) {
        layout.graph = {0, top, screen.x, std::min(touch_graph_height, between.h / 3)};
        layout.panel = {0, layout.graph.bottom(), screen.x, between.h - layout.graph.h};
        top = between.bottom();
    } else if (between.h >= least_lens_height) {
        // The throws are worth some of the lens's height.
        const float spared = keys.throws.empty() ? 0 : std::min(64.0F, between.h / 4);
        layout.lens = {0, top, screen.x, std::min(most_lens_height, between.h - spared)};
        top = layout.lens.bottom();
    }
    layout.deck = {0, top, screen.x, screen.y - top};
    const Rect room{deck_border, top + deck_border, screen.x - 2 * deck_border, layout.deck.h - trim};
    stack.place(room, layout.keys);
    if (crossed)
        place_cross(cross, {room.x, room.y + stack.least_height(), room.w, room.h - stack.least_height()},
                    layout.keys);
    return layout;
}

// A keyboard needs the whole width, so only the text field shows above it.
TouchLayout sideways_keyboard_layout(Vec2 screen, const DeckKeys& keys) {
    const KeyStack stack = wide_stack(keys, screen.x, true);
    const float height = stack.least_height() + 2 * deck_border;
    TouchLayout layout{.lens = {0, 0, screen.x, screen.y - height},
                       .deck = {0, screen.y - height, screen.x, height}};
    stack.place(layout.deck.grown(-deck_border), layout.keys);
    return layout;
}

TouchLayout sideways_layout(Vec2 screen, const DeckKeys& keys, bool overlay_open) {
    const float side = std::clamp((screen.x - screen.y * stage.w / stage.h) / 2, 2 * key_row + 4, 220.0F);
    const Rect left_side{2, 4, side - 4, screen.y - 8};
    const bool right_is_busy = !keys.throws.empty() || !keys.digits.empty();
    KeyStack right;
    right.grid(right_is_busy ? Keys{} : keys.prompts, 1).spring();
    right.grid(keys.digits, 2, 104).grid(listed(keys.main), 1, right_is_busy ? 96 : 170);
    right.rows(keys.throws, keys.throws.size() > 5 ? 2 : 1, keys.arrows.empty() ? 190 : 168);

    TouchLayout layout;
    right.place(left_side.moved({screen.x - side, 0}), layout.keys);
    if (overlay_open) {
        layout.panel = {0, 0, touch_panel_width, screen.y - key_row - key_space};
        KeyStack().rows(keys.corner, 2).place({4, 0, touch_panel_width - 8, screen.y - 4}, layout.keys);
        layout.stage_view = {touch_panel_width, 0, screen.x - touch_panel_width - side,
                             screen.y - touch_graph_height};
        layout.graph = {touch_panel_width, layout.stage_view.h, layout.stage_view.w, touch_graph_height};
        return layout;
    }
    KeyStack left;
    left.grid(keys.corner, 1).grid(right_is_busy ? keys.prompts : Keys{}, 1).spring();
    if (!keys.arrows.empty())
        left.grid({keys.arrows[1]}, 1).grid({keys.arrows[0], keys.arrows[3]}, 2).grid({keys.arrows[2]}, 1);
    left.place(left_side, layout.keys);
    layout.stage_view = {0, 0, screen.x, screen.y};
    layout.stage = stage_inside({side, 0, screen.x - 2 * side, screen.y});
    return layout;
}

}  // namespace

float distance_to(Rect area, Vec2 point) {
    return std::hypot(std::max({area.x - point.x, point.x - area.right(), 0.0F}),
                      std::max({area.y - point.y, point.y - area.bottom(), 0.0F}));
}

TouchLayout TouchLayout::of(Vec2 screen, const DeckKeys& keys, bool overlay_open) {
    if (screen.x > screen.y && !keys.letters.empty() && !overlay_open)
        return sideways_keyboard_layout(screen, keys);
    TouchLayout layout = screen.x > screen.y ? sideways_layout(screen, keys, overlay_open)
                                             : upright_layout(screen, keys, overlay_open);
    if (layout.stage.w == 0) layout.stage = stage_inside(layout.stage_view);
    return layout;
}

const DeckKey* TouchLayout::key_near(Vec2 point) const {
    const auto distance = [point](const DeckKey& key) { return distance_to(key.area, point); };
    const auto nearest = std::ranges::min_element(keys, {}, distance);
    const float reach = deck.contains(point) ? thumb_size / 3 : key_space;
    return nearest != keys.end() && distance(*nearest) <= reach ? &*nearest : nullptr;
}

}  // namespace sg
