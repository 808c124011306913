#include "scenes/hands/duel_art.hpp"

#include <array>

namespace sg {

Color color_of(Outcome outcome) {
    return std::array{theme::win, theme::loss, theme::draw}[index_of(outcome)];
}

Color color_of(Side side) {
    return side == Side::Player ? theme::player : theme::machine;
}

std::string opponent_name(const Catalogue& text, std::string_view id) {
    return text.in("opponent.name", id);
}

std::string score_text(Score score) {
    return std::to_string(score.player) + " : " + std::to_string(score.machine);
}

void draw_face(Canvas& canvas, std::string_view opponent, Mood mood, Rect area, Color tint) {
    constexpr std::array expressions{"/thinking", "/locked", "/smug", "/rattled"};
    const std::string folder = std::string("faces/").append(opponent);
    canvas.sprite(folder + "/head", area, {tint});
    canvas.sprite(folder + expressions[static_cast<int>(mood)], area, {tint});
}

void preload_moods(Canvas& canvas, std::string_view opponent, Rect area) {
    for (const Mood mood : {Mood::Thinking, Mood::Locked, Mood::Smug, Mood::Rattled})
        draw_face(canvas, opponent, mood, area, theme::white.faded(0));
}

void draw_gesture(Canvas& canvas, Throw thrown, Vec2 centre, float size, Color color) {
    canvas.sprite(std::string("gestures/").append(id_of(thrown)), Rect::around(centre, size), {color});
}

std::string hand_folder(Side side, bool gloved) {
    if (gloved) return "hands/guest/";
    return side == Side::Machine ? "hands/machine/" : "hands/player/";
}

void draw_hand(Canvas& canvas, Side side, Throw pose, Rect area, float degrees, float opacity,
               std::optional<Color> glove) {
    const bool machine = side == Side::Machine;
    canvas.sprite(hand_folder(side, glove.has_value()).append(id_of(pose)), area,
                  {glove.value_or(theme::white).faded(opacity), machine, machine ? degrees : -degrees});
}

void draw_cuff(Canvas& canvas, std::string_view opponent, Rect area, float degrees, float opacity) {
    const std::string art = std::string("faces/").append(opponent).append("/cuff");
    if (!opponent.empty() && canvas.has_art(art))
        canvas.sprite(art, area, {theme::white.faded(opacity), true, degrees});
}

}  // namespace sg
