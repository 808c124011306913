// Drawing and text helpers for the safe, shared by every screen that shows one.
#pragma once

#include <string>

#include "core/vault/coach/coach.hpp"
#include "core/vault/rules.hpp"
#include "engine/canvas.hpp"
#include "engine/sounds.hpp"
#include "text/catalogue.hpp"

namespace sg {

struct SafeLook {
    std::string readout;
    Color readout_color = theme::player;
    float dial_degrees = 0;
    float last_tumbler = 1;  // how far the latest tumbler has dropped, 0 to 1
    float opened = 0;
    Color heat{};
    // For a game with unlimited attempts: a lamp for each guess replaces the tumblers.
    std::optional<std::vector<Color>> lamps;
    std::string_view door;  // the door's art; if empty, the law decides
};

inline constexpr Rect safe_area{36, 28, 480, 480};
inline constexpr Rect safe_door{safe_area.x + 50, safe_area.y + 40, 380, 380};
inline constexpr Rect safe_readout = Rect::around({safe_door.centre().x, safe_door.y + 112}, 170, 72);
inline constexpr Rect safe_dial = Rect::around({safe_area.x + 240, safe_area.y + 298}, 200);

// Holds the hints in classic free play, and the law in other games.
inline constexpr Rect clue_area{548, 292, 684, 104};

// Returns the transform of the opening door. Seen from the front, it only gets narrower.
inline Transform door_swing(float opened) {
    return {.pivot = {safe_door.x, safe_door.centre().y}, .squeeze = 1 - 0.9F * opened};
}

// True if the safe's answers contradict each other. Uses only what the player can see.
bool caught_lying(const VaultView& view);
// Returns the attempt whose answer was heard last. Under an echo that is the one before the latest, if any.
const Attempt& last_heard(const VaultView& view);
void draw_safe(Canvas& canvas, const VaultView& view, const SafeLook& look);
// Draws three stars, of which `lit` are gold.
void draw_stars(Canvas& canvas, Vec2 centre, float size, int lit);

// Returns the view without its free hints, for Gauntlet's vaults and the race.
VaultView without_hints(VaultView view);
std::string refusal_text(const Catalogue& text, Refusal refusal, std::string_view entered, Range open);
void draw_last_answer(Canvas& canvas, const Catalogue& text, const VaultView& view, std::string_view refusal,
                      Vec2 centre, std::optional<Color> color = {});

std::string_view icon_of(Answer answer);
Sound sound_of(Answer answer);
Color color_of(Answer answer);
Color color_of(Warmth warmth);
Color color_of(Style style);
Color color_of(Grade grade);
// Returns "lucky" or "unlucky", or "even" if the luck is small.
std::string_view luck_word(double bits);
std::string range_text(Range range);
std::string clock_text(int milliseconds);
// Returns a title such as "Medium, 1-100" or "Alarm 1-100". A Daily's title has its date and its law.
std::string vault_title(const Catalogue& text, const VaultTerms& terms);

}  // namespace sg
