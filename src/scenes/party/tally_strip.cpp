#include "scenes/party/tally_strip.hpp"

#include "scenes/versus/entrants.hpp"

namespace sg {

void draw_tally_strip(Canvas& canvas, const Catalogue& text, std::span<const Standing> tally, Rect area) {
    constexpr std::size_t most_shown = 8;
    constexpr std::size_t most_named = 5;
    constexpr float label = 200;
    const float middle = area.centre().y;
    draw_icon(canvas, "crown", {area.x + 36, middle}, 34, theme::gold);
    draw_fitted(canvas, text("party.heading"), {area.x + 62, middle}, label - 72,
                heavy(theme::large, theme::gold));
    std::vector<Standing> shown;
    for (const Standing& standing : tally)
        if (shown.size() < most_shown && (standing.guest.here || standing.played > 0))
            shown.push_back(standing);
    if (shown.empty())
        draw_fitted(canvas, text("party.invite"), {area.x + label + 16, middle}, area.w - label - 40,
                    plain());

    const float pitch = (area.w - label - 8) / real(std::max<std::size_t>(shown.size(), 4));
    const float face = area.h - 20;
    float x = area.x + label;
    for (const Standing& standing : shown) {
        const bool leads = standing.rank == 1 && standing.crowns > 0;
        canvas.fill({x, area.y + 14, 2, area.h - 28}, theme::raised);
        draw_guest(canvas, standing.guest, {x + 10 + face / 2, middle}, face);
        const std::string crowns = std::to_string(standing.crowns);
        const Color color = leads ? theme::gold : theme::ink;
        if (shown.size() <= most_named) {
            draw_name(canvas, standing.guest.name, {x + face + 20, middle - 16}, pitch - face - 28,
                      cramped(heavy(theme::body, color_of(standing.guest.look))));
            draw_with_icon(canvas, "crown", crowns, {x + face + 20, middle + 17},
                           cramped(heavy(theme::body, color)));
        } else {
            draw_fitted(canvas, crowns, {x + face + 30, middle}, 40,
                        heavy(theme::large, color, Align::Centre));
        }
        x += pitch;
    }
}

}  // namespace sg
