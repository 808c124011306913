// Draws skills, affixes, relics, enemies and health bars for all of Gauntlet's screens.
#pragma once

#include "core/gauntlet/hero.hpp"
#include "engine/canvas.hpp"
#include "engine/tween.hpp"
#include "scenes/hands/duel_art.hpp"

namespace sg::gauntlet {

inline constexpr float chip_height = 32;
// The tint of an enemy that has not been met.
inline constexpr Color silhouette = Color::hex(0x241A52);

Color tint_of(Rarity rarity);
Color tint_of(const Affix& affix);
Color tint_of(Stop stop);
std::string_view icon_for(Stop stop);
// Returns the affix's icon. It is chosen from the effects, so that a new affix needs no art.
std::string art_of(const Affix& affix);

// These two draw a skill or an enemy, with a default picture if it has no art.
void draw_skill(Canvas& canvas, const Content& content, int skill, Vec2 centre, float size, Color color);
void draw_enemy(Canvas& canvas, const Enemy& enemy, Mood mood, Rect area, Color tint = theme::white);
// The same for a relic's badge and a glove's card.
void draw_relic(Canvas& canvas, const Relic& relic, Vec2 centre, float size, Color tint = theme::white);
void draw_glove(Canvas& canvas, const Glove& glove, Vec2 centre, float size, Color tint = theme::white);
void draw_affix(Canvas& canvas, const Affix& affix, Rect area, Color color);
// Returns text such as "+12" or "-5".
std::string signed_text(int change);
void draw_coins(Canvas& canvas, int coins, Vec2 at, const TextStyle& style);

// Draws an affix as a chip: its icon, and the rounds left if it is timed. Returns the chip's width.
float draw_chip(Canvas& canvas, const Content& content, const Attached& attached, Vec2 left);
// Draws a skill's affixes in a row, timed ones first, with "+N" for those that do not fit. If `moment` is
// given, affixes whose condition is false at that moment are dimmed.
void draw_chips(Canvas& canvas, const Content& content, const HeldSkill& held, Vec2 left, float width,
                std::optional<Moment> moment = {});

// A health bar that drops at once, with a pale trail that follows slowly.
class HealthBar {
public:
    explicit HealthBar(int health) : shown_(real(health), 14), trail_(real(health), 3) {}

    void step(int health);
    void draw(Canvas& canvas, Rect area, int max_health, Color color) const;

private:
    Glide shown_;
    Glide trail_;
};

}  // namespace sg::gauntlet
