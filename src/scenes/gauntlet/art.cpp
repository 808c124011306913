#include "scenes/gauntlet/art.hpp"

#include "scenes/widgets/labels.hpp"

namespace sg::gauntlet {
namespace {

float chip_width(Canvas& canvas, const Attached& attached) {
    return chip_height + (attached.timed()
                              ? canvas.text_width(std::to_string(attached.rounds), heavy(theme::small)) + 5
                              : 0);
}

// Draws `art`, or a ring of `color` round `icon` if there is no such art.
void draw_badge(Canvas& canvas, const std::string& art, std::string_view icon, Color color, Rect area,
                Color tint) {
    if (canvas.has_art(art)) {
        canvas.sprite(art, area, {tint});
        return;
    }
    if (tint != theme::white) color = tint;
    canvas.panel(area.grown(-area.w * 0.06F), {theme::raised, color, area.w * 0.44F});
    draw_icon(canvas, icon, area.centre(), area.w * 0.52F, color);
}

}  // namespace

Color tint_of(Rarity rarity) {
    return std::array{theme::ink, theme::player, theme::gold}[static_cast<int>(rarity)];
}

Color tint_of(const Affix& affix) {
    return affix.nature == Nature::Curse ? theme::harm : tint_of(affix.rarity);
}

Color tint_of(Stop stop) {
    constexpr Color lilac = Color::hex(0xC9A2FF);
    constexpr Color steel = Color::hex(0x8FB8FF);
    return std::array{
        theme::machine, theme::draw, theme::harm, steel, theme::health, theme::gold, lilac}[static_cast<int>(
        stop)];
}

std::string_view icon_for(Stop stop) {
    return std::array{"sword", "skull", "crown", "vault", "campfire", "coin", "dice"}[static_cast<int>(stop)];
}

std::string art_of(const Affix& affix) {
    const Effect& main = affix.nature == Nature::Bargain ? affix.effects.back() : affix.effects.front();
    if (affix.nature == Nature::Curse && !main.rule && main.modifier.stat != Stat::Cooldown)
        return "icons/skull";
    // These conditions have icons of their own.
    constexpr std::array pictured{When::AfterLoss,  When::AfterTie, When::Desperate, When::Finishing,
                                  When::FullCircle, When::Opening,  When::Repeat,    When::Switch};
    std::string_view name =
        std::ranges::count(pictured, main.when) > 0 ? id_of(main.when) : id_of(main.modifier.stat);
    if (main.rule) name = id_of(*main.rule);
    return std::string("affixes/").append(name);
}

void draw_affix(Canvas& canvas, const Affix& affix, Rect area, Color color) {
    const std::string art = art_of(affix);
    canvas.sprite(canvas.has_art(art) ? art : "icons/spark", area, {color});
}

std::string signed_text(int change) {
    return (change < 0 ? "" : "+") + std::to_string(change);
}

void draw_skill(Canvas& canvas, const Content& content, int skill, Vec2 centre, float size, Color color) {
    const std::string art =
        (skill < Content::first_special ? "gestures/" : "skills/") + content.skills[skill].id;
    canvas.sprite(canvas.has_art(art) ? art : "icons/spark", Rect::around(centre, size), {color});
}

void draw_enemy(Canvas& canvas, const Enemy& enemy, Mood mood, Rect area, Color tint) {
    draw_face(canvas, canvas.has_art("faces/" + enemy.id + "/head") ? enemy.id : "dummy", mood, area, tint);
}

void draw_relic(Canvas& canvas, const Relic& relic, Vec2 centre, float size, Color tint) {
    draw_badge(canvas, "relics/" + relic.id, "chest", tint_of(relic.rarity), Rect::around(centre, size),
               tint);
}

void draw_glove(Canvas& canvas, const Glove& glove, Vec2 centre, float size, Color tint) {
    draw_badge(canvas, "gloves/" + glove.id, "gauntlet", theme::player, Rect::around(centre, size), tint);
}

void draw_coins(Canvas& canvas, int coins, Vec2 at, const TextStyle& style) {
    draw_with_icon(canvas, "coin", std::to_string(coins), at, style);
}

float draw_chip(Canvas& canvas, const Content& content, const Attached& attached, Vec2 left) {
    const Affix& affix = content.affixes[attached.affix];
    const Color tint = tint_of(affix);
    const Rect area{left.x, left.y - chip_height / 2, chip_width(canvas, attached), chip_height};
    // Fill the chip (icon badge) of a timed affix, so that it differs by more than its number.
    const Color ink = attached.timed() ? theme::ground : tint;
    canvas.panel(area, {attached.timed() ? tint : theme::ground, attached.timed() ? tint : theme::edge, 8});
    draw_affix(canvas, affix, Rect::around({area.x + chip_height / 2, left.y}, 22), ink);
    if (attached.timed())
        canvas.text(std::to_string(attached.rounds), {area.x + chip_height - 2, left.y},
                    heavy(theme::small, ink));
    return area.w;
}

void draw_chips(Canvas& canvas, const Content& content, const HeldSkill& held, Vec2 left, float width,
                std::optional<Moment> moment) {
    constexpr float count_width = 30;
    const float right = left.x + width;
    int waiting = static_cast<int>(held.affixes.size());
    for (const bool timed : {true, false}) {
        for (const Attached& attached : held.affixes) {
            if (attached.timed() != timed) continue;
            if (left.x + chip_width(canvas, attached) + (waiting > 1 ? count_width : 0) > right) {
                canvas.text("+" + std::to_string(waiting), left, caption());
                return;
            }
            const bool asleep = moment && !moment->has(content.affixes[attached.affix].effects.front().when);
            const Layer layer(canvas, {.opacity = asleep ? 0.3F : 1});
            left.x += draw_chip(canvas, content, attached, left) + 4;
            waiting -= 1;
        }
    }
}

void HealthBar::step(int health) {
    shown_.step_toward(real(health));
    trail_.step_toward(real(health));
}

void HealthBar::draw(Canvas& canvas, Rect area, int max_health, Color color) const {
    const Rect inner = area.grown(-4);
    const auto filled = [&](const Glide& amount) {
        return Rect{inner.x, inner.y, inner.w * std::clamp(amount.value() / real(max_health), 0.0F, 1.0F),
                    inner.h};
    };
    canvas.panel(area, {theme::ground, color, 7});
    canvas.fill(filled(trail_), theme::ink.faded(0.55F));
    canvas.fill(filled(shown_), blend(theme::ground, color, 0.55F));
    draw_with_icon(canvas, "heart",
                   std::to_string(rounded(shown_.value())) + " / " + std::to_string(max_health),
                   area.centre(), heavy(theme::small, theme::ink, Align::Centre));
}

}  // namespace sg::gauntlet
