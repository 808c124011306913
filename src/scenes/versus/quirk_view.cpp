#include "scenes/versus/quirk_view.hpp"

#include "scenes/hands/rule_art.hpp"

namespace sg {

std::string quirk_words(const Catalogue& text, const RuleSet& rules, const QuirkCount& count) {
    return text.in("verdict.quirk", id_of(count.quirk),
                   {{"gesture", RuleArt(text, rules).name(count.favourite)},
                    {"count", count.times},
                    {"out_of", count.out_of}});
}

void draw_quirk_evidence(Canvas& canvas, const Catalogue& text, const RuleSet& rules, const QuirkCount& count,
                         std::span<const Turn> turns, Rect area, Color color) {
    const bool found = count.out_of > 0;
    std::vector<std::pair<Throw, bool>> throws;
    for (const Turn& turn : turns)
        if (const std::optional<bool> fits = found ? fits_quirk(rules, count, turn) : false)
            throws.emplace_back(turn.throws.player, *fits);
    const float pitch = area.h + 4;
    const std::size_t shown = std::min(throws.size(), static_cast<std::size_t>(area.w / pitch));
    Vec2 at{area.centre().x - pitch * (real(shown) - 1) / 2, area.centre().y};
    for (const auto& [thrown, fits] : std::span(throws).last(shown)) {
        canvas.panel(Rect::around(at, area.h), {fits ? blend(theme::panel, color, 0.25F) : theme::ground,
                                                fits ? color : theme::raised, 10});
        RuleArt(text, rules)
            .draw_gesture(canvas, thrown, at, area.h * 0.74F, fits || !found ? color : theme::unchosen);
        at.x += pitch;
    }
}

}  // namespace sg
