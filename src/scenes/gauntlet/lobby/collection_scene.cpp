#include "scenes/gauntlet/lobby/collection_scene.hpp"

#include "scenes/gauntlet/art.hpp"

namespace sg::gauntlet {
namespace {

constexpr Rect collection_card{580, 104, 652, 546};

constexpr int collection_across = 5;
constexpr Pager collection_pages{25, {470, 638}};

Rect collection_tile(int index) {
    const int row = index % collection_pages.page_size / collection_across;
    return {theme::margin + 103 * real(index % collection_across), 104 + 103 * real(row), 96, 96};
}

std::vector<std::string> collection_labels() {
    std::vector<std::string> labels;
    labels.reserve(collection_tab_ids.size());
    for (const std::string_view id : collection_tab_ids)
        labels.push_back("collection.tab." + std::string(id));
    return labels;
}

void draw_collected(Canvas& canvas, const CollectionEntry& entry, Rect area) {
    entry.draw(canvas, area, entry.found ? theme::white : silhouette);
    if (entry.locked && !entry.found) draw_icon(canvas, "lock", area.centre(), area.w / 3, theme::muted);
}

void draw_collection_card(Canvas& canvas, const CollectionEntry& entry) {
    constexpr Rect card = collection_card;
    constexpr float top = card.y + 164;
    constexpr float width = card.w - 84;
    canvas.panel(card, {.border = entry.found ? theme::machine : theme::edge});
    draw_collected(canvas, entry, {card.x + 20, card.y + 12, 144, 144});
    draw_fitted(canvas, entry.name, {card.x + 188, card.y + 64}, card.w - 208,
                heavy(theme::heading, entry.found ? theme::ink : theme::muted));
    draw_fitted(canvas, entry.subtitle, {card.x + 188, card.y + 112}, card.w - 208, roomy(caption()));

    // Use the largest style in which all the lines fit.
    const auto height_in = [&](const TextStyle& style) {
        float height = 0;
        for (const CollectionEntry::Line& line : entry.lines)
            height += 6 + real(wrapped(canvas, line.text, width, style).size()) * canvas.size_of(style) *
                              theme::line_spacing;
        return height;
    };
    TextStyle style = roomy(plain());
    for (const TextStyle smaller : {roomy(caption()), caption(), cramped(caption())})
        if (top + height_in(style) > card.bottom() - 12) style = smaller;
    float y = top + 22;
    for (const CollectionEntry::Line& line : entry.lines) {
        style.color = line.color;
        draw_icon(canvas, line.icon, {card.x + 36, y}, 22, line.color);
        for (const std::string& row : wrapped(canvas, line.text, width, style)) {
            canvas.text(row, {card.x + 62, y}, style);
            y += canvas.size_of(style) * theme::line_spacing;
        }
        y += 6;
    }
}

}  // namespace

CollectionScene::CollectionScene(const Context& ctx, const LiveGauntlet& live)
    : Screen(ctx), live_(live), tabs_(ctx, collection_labels(), 140) {
    open_tab();
}

void CollectionScene::open_tab() {
    entries_ = collection_entries(context.text, live_.content(), live_.progress(),
                                  static_cast<CollectionTab>(tabs_.current()));
    focus_ = 0;
}

void CollectionScene::handle(const Input& input) {
    if (input.action == Action::Back) context.go_back();
    if (tabs_.handle(input)) open_tab();
    if (entries_.empty()) return;
    const int stepped = focus_ + input.along(Action::Left, Action::Right) +
                        collection_across * input.along(Action::Up, Action::Down);
    int wanted =
        collection_pages.turned(input, stepped < 0 ? focus_ : std::min(stepped, count() - 1), count());
    const Range page = collection_pages.page(wanted, count());
    for (int index = page.low; index <= page.high; ++index)
        if (collection_tile(index).contains(input.pointer)) wanted = index;
    context.focus_on(focus_, wanted);
}

TouchNeeds CollectionScene::touch_needs() const {
    return {.close_up = collection_card};
}

void CollectionScene::draw(Canvas& canvas) const {
    draw_heading(canvas, context.text("menu.bestiary"));
    tabs_.draw(canvas);
    if (entries_.empty()) return;
    const Layer arriving(canvas, tabs_.arrival());
    const Range page = collection_pages.page(focus_, count());
    for (int index = page.low; index <= page.high; ++index) {
        const CollectionEntry& entry = entries_[index];
        const Rect tile = collection_tile(index);
        canvas.panel(tile, index == focus_ ? focus_panel : PanelStyle{});
        draw_collected(canvas, entry, Rect::around(tile.centre(), 80));
        if (entry.badge.empty()) continue;
        const TextStyle style = cramped(caption(theme::gold, Align::Right));
        const float width = canvas.text_width(entry.badge, style) + 10;
        canvas.panel({tile.right() - width - 3, tile.bottom() - 27, width, 24},
                     solid_panel(theme::ground, 10));
        canvas.text(entry.badge, {tile.right() - 8, tile.bottom() - 15}, style);
    }
    const int found = static_cast<int>(std::ranges::count(entries_, true, &CollectionEntry::found));
    draw_with_icon(canvas, "book", context.text("collection.found", {{"found", found}, {"total", count()}}),
                   {theme::margin, collection_pages.centre.y}, caption(theme::gold));
    collection_pages.draw(canvas, focus_, count());
    draw_collection_card(canvas, entries_[focus_]);
}

}  // namespace sg::gauntlet
