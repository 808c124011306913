#include "scenes/hands/rule_art.hpp"

#include "scenes/widgets/labels.hpp"
#include "session/duel/gesture_art.hpp"
#include "text/letters.hpp"

namespace sg {
namespace {

TextStyle badge_letters(float size) {
    return cramped(heavy(std::max(theme::small, size * 0.5F), theme::ground, Align::Centre));
}

}  // namespace

std::string RuleArt::sentence(Exchange throws) const {
    const Victory* victory = rules_.victory_in(throws.player, throws.machine);
    if (victory == nullptr && rules_.id == RuleSet::classic_id)
        return text_.in("duel.both", id_of(throws.player));
    if (victory == nullptr) return text_("rules.both", {{"gesture", name(throws.player)}});
    if (!victory->sentence.texts.empty()) return said(victory->sentence);
    return text_("rules.beats", {{"winner", name(victory->winner)}, {"loser", name(victory->loser)}});
}

// The gesture's initial. If another gesture has the same initial, adds the first letter that differs.
std::string RuleArt::letters(Throw thrown) const {
    const std::string own = name(thrown);
    const std::vector<std::string_view> parts = letters_of(own);
    if (parts.empty()) return "?";
    std::size_t shared = 0;
    for (const Throw other : rules_.throws()) {
        if (other == thrown) continue;
        const std::string theirs = name(other);
        const std::vector<std::string_view> others = letters_of(theirs);
        shared = std::max<std::size_t>(shared, std::ranges::mismatch(parts, others).in1 - parts.begin());
    }
    const std::string_view telling = parts[std::min(shared, parts.size() - 1)];
    const bool wide = parts.front().size() > 2 || telling.size() > 2;
    return shared == 0 || wide ? std::string(telling) : std::string(parts.front()).append(telling);
}

void RuleArt::draw_gesture(Canvas& canvas, Throw thrown, Vec2 centre, float size, Color color) const {
    const std::string art = gesture_art(rules_[thrown]);
    if (canvas.has_art(art)) {
        canvas.sprite(art, Rect::around(centre, size), {color});
        return;
    }
    canvas.panel(Rect::around(centre, gesture_width(canvas, thrown, size * 0.94F), size * 0.94F),
                 solid_panel(color, size * 0.34F));
    canvas.text(letters(thrown), centre, badge_letters(size));
}

float RuleArt::gesture_width(Canvas& canvas, Throw thrown, float size) const {
    if (canvas.has_art(gesture_art(rules_[thrown]))) return size;
    return std::max(size, canvas.text_width(letters(thrown), badge_letters(size)) + 4);
}

void RuleArt::draw_hand(Canvas& canvas, Side side, Throw pose, Rect area, std::optional<Color> glove) const {
    const bool machine = side == Side::Machine;
    const Gesture& gesture = rules_[pose];
    const std::string art = hand_folder(side, glove.has_value()) + gesture.id;
    if (gesture.art.empty() && canvas.has_art(art)) {
        canvas.sprite(art, area, {glove.value_or(theme::white), machine});
        return;
    }
    const float size = area.h * 0.62F;
    const Rect plate = Rect::around(area.centre() + Vec2{area.w * (machine ? -0.26F : 0.26F), 0}, size);
    sg::draw_hand(canvas, side, Throw::Rock, area, 0, 1, glove);
    const Color color = glove.value_or(color_of(side));
    canvas.panel(plate, {theme::ground, color, size * 0.34F, color.faded(0.6F)});
    draw_gesture(canvas, pose, plate.centre(), size * 0.8F, color);
}

}  // namespace sg
