#include "scenes/vault/vault_art.hpp"

#include <algorithm>
#include <numbers>

#include "core/rng.hpp"
#include "scenes/vault/law_look.hpp"
#include "scenes/widgets/labels.hpp"
#include "text/locale.hpp"

namespace sg {
namespace {

// The dial's art repeats after this many degrees, so a few cached pictures cover every angle.
constexpr float dial_symmetry_degrees = 30;

// Draws one tumbler (lock pin) for each attempt, which drops when the attempt is used. Spare attempts are
// green.
void draw_tumblers(Canvas& canvas, const VaultView& view, float last_dropped) {
    const int used = static_cast<int>(view.attempts.size());
    const float pitch = std::min(40.0F, 316 / real(view.terms.attempts_allowed()));
    for (int index = 0; index < view.terms.attempts_allowed(); ++index) {
        const float dropped = index == used - 1 ? last_dropped : real(index < used);
        const bool hit = index < used && view.attempts[index].answer == Answer::Hit;
        const Color spent = hit ? theme::gold : theme::edge;
        const float x =
            safe_door.centre().x + (real(index) - real(view.terms.attempts_allowed() - 1) / 2) * pitch;
        const Color unspent = index < view.terms.attempts ? theme::player : theme::health;
        canvas.panel({x - pitch * 0.3F, safe_door.y + 27 + 18 * dropped, pitch * 0.6F, 30 - 18 * dropped},
                     solid_panel(index < used ? spent : unspent, 4));
    }
}

// Draws the purse as a row of coins, of which those that are spent are dark. More coins than can be counted
// at a glance are given as a number.
void draw_purse(Canvas& canvas, const VaultView& view) {
    constexpr int most_coins = 10;
    const int purse = view.terms.attempts_allowed();
    const int left = view.coins_left.value_or(0);
    const Vec2 middle{safe_door.centre().x, safe_door.y + 42};
    if (purse > most_coins) {
        draw_with_icon(canvas, "coin", std::to_string(left) + " / " + std::to_string(purse), middle,
                       cramped(heavy(theme::large, theme::gold, Align::Centre)));
        return;
    }
    for (int coin = 0; coin < purse; ++coin)
        canvas.panel(Rect::around(middle + Vec2{(real(coin) - real(purse - 1) / 2) * 30, 0}, 26),
                     {coin < left ? theme::gold : theme::raised, theme::ground, 13});
}

// Fills the two upper shelves. A heist safe always holds the same prizes, and any other safe's follow its
// secret, which is known by the time that the door opens.
void draw_loot(Canvas& canvas, const VaultView& view) {
    std::array prizes{"watch",  "notes",   "ring",  "scarab", "chips",
                      "goblet", "diamond", "crown", "bars",   "vase"};
    auto seed = static_cast<std::uint64_t>(view.terms.heist() ? 0 : view.secret.value_or(0));
    for (const char letter : view.terms.heist_safe) seed = seed * 31 + static_cast<std::uint64_t>(letter);
    Rng rng(seed, Stream::Cosmetic);
    for (int slot = 0; slot < 6; ++slot) {
        std::swap(prizes[slot], prizes[slot + rng.below(static_cast<int>(prizes.size()) - slot)]);
        const int shelf = slot / 3;
        canvas.sprite(std::string("vault/loot/") + prizes[slot],
                      {safe_area.x + 88 + 104 * real(slot % 3), safe_area.y + 62 + 116 * real(shelf), 96, 96},
                      {});
    }
}

std::string door_of(const VaultTerms& terms) {
    // The Daily's own door is cut for the liar's mask.
    return std::string("vault/door_")
        .append(terms.daily() && terms.law.lies > 0 ? "daily" : art_id_of(terms.law));
}

void draw_lamps(Canvas& canvas, std::span<const Color> lamps) {
    constexpr std::size_t room = 10;
    float x = safe_door.x + 46;
    for (const Color color : lamps.last(std::min(lamps.size(), room)))
        canvas.panel(Rect::around({std::exchange(x, x + 32), safe_door.y + 42}, 22),
                     {color, theme::ink, 11, color.faded(0.4F)});
}

// Draws the liar's mask. Its eyes follow the dial, so they reveal nothing about the secret.
void draw_liars_mask(Canvas& canvas, bool caught, float dial_degrees) {
    canvas.sprite(caught ? "vault/mask_caught" : "vault/mask_sly", safe_door, {});
    const Vec2 glance = direction((dial_degrees - 90) * std::numbers::pi_v<float> / 180) * Vec2{10, 3};
    const float size = caught ? 14 : 22;
    for (const float x : {49.0F, safe_door.w - 49})
        canvas.panel(Rect::around(Vec2{safe_door.x + x, safe_door.y + 120} + glance, size),
                     solid_panel(theme::ground, size / 2));
}

void draw_dial(Canvas& canvas, const SafeLook& look) {
    if (look.heat.alpha > 0) {
        const Layer layer(canvas, {.opacity = look.heat.alpha});
        const Color heat{look.heat.r, look.heat.g, look.heat.b, 1};
        canvas.glow(safe_dial.grown(110), heat);
        canvas.panel(safe_dial.grown(10), {heat, theme::ink, 110, heat});
    }
    canvas.sprite("vault/dial", safe_dial,
                  {.degrees = std::fmod(std::fmod(look.dial_degrees, 360.0F) + 360, dial_symmetry_degrees)});
    const Vec2 mark =
        safe_dial.centre() + direction((look.dial_degrees - 90) * std::numbers::pi_v<float> / 180) * 44;
    canvas.panel(Rect::around(mark, 16), {theme::gold, theme::gold, 8, theme::gold.faded(0.4F)});
}

}  // namespace

bool caught_lying(const VaultView& view) {
    return view.terms.law.lies > 0 && std::ranges::count(view.possible, 0, &Stretch::lies) == 0;
}

const Attempt& last_heard(const VaultView& view) {
    const std::size_t count = view.attempts.size();
    return view.attempts[count - (count > 1 && view.attempts.back().answer == Answer::Pending ? 2 : 1)];
}

void draw_safe(Canvas& canvas, const VaultView& view, const SafeLook& look) {
    canvas.sprite("vault/body", safe_area, {});
    if (look.opened > 0) draw_loot(canvas, view);
    const Layer swing(canvas, door_swing(look.opened));
    canvas.sprite(look.door.empty() ? door_of(view.terms) : std::string(look.door), safe_door, {});
    // Seen from the side, the door shows only its edge.
    if (look.opened > 0.9F) {
        canvas.fill(safe_door, theme::edge);
        canvas.fill({safe_door.right() - 90, safe_door.y, 90, safe_door.h}, theme::gold);
        return;
    }
    if (look.lamps)
        draw_lamps(canvas, *look.lamps);
    else if (view.coins_left)
        draw_purse(canvas, view);
    else
        draw_tumblers(canvas, view, look.last_tumbler);
    if (view.terms.law.lies > 0)
        draw_liars_mask(canvas, caught_lying(view) && view.status != VaultStatus::Lost, look.dial_degrees);
    draw_dial(canvas, look);
    if (look.opened >= 0.5F) return;
    TextStyle digits = neon(theme::banner, look.readout_color);
    if (canvas.text_width(look.readout, digits) > safe_readout.w) digits.size = theme::large;
    if (canvas.text_width(look.readout, digits) > safe_readout.w) digits.size = theme::small;
    canvas.text(look.readout, safe_readout.centre(), digits);
}

void draw_stars(Canvas& canvas, Vec2 centre, float size, int lit) {
    for (int index = 0; index < 3; ++index)
        draw_icon(canvas, "star", centre + Vec2{real(index - 1) * size * 1.1F, 0},
                  index < lit ? size : size * 0.6F, index < lit ? theme::gold : theme::edge);
}

VaultView without_hints(VaultView view) {
    view.suggestion.reset();
    view.primes.clear();
    view.heat_map_due = false;
    return view;
}

std::string refusal_text(const Catalogue& text, Refusal refusal, std::string_view entered, Range open) {
    return text.in("vault.refusal", id_of(refusal), {{"entered", entered}, {"range", range_text(open)}});
}

void draw_last_answer(Canvas& canvas, const Catalogue& text, const VaultView& view, std::string_view refusal,
                      Vec2 centre, std::optional<Color> color) {
    if (!refusal.empty()) {
        draw_with_icon(canvas, "warning", refusal, centre, heavy(theme::large, theme::draw, Align::Centre));
    } else if (view.status == VaultStatus::Lost) {
        draw_with_icon(canvas, "lock", text("vault.secret_was", {{"number", *view.secret}}), centre,
                       neon(theme::heading, theme::harm));
    } else if (view.attempts.empty()) {
        canvas.text(text("vault.crack"), centre, neon(theme::heading, theme::player));
    } else {
        const Attempt& last = view.attempts.back();
        draw_with_icon(canvas, icon_of(last.answer),
                       text.in("vault.answer", id_of(last.answer), {{"guess", last.guess}}), centre,
                       neon(theme::heading, color.value_or(color_of(last.answer))));
    }
}

std::string_view icon_of(Answer answer) {
    return std::array{"up", "down", "unlock", "clock", "echo"}[static_cast<int>(answer)];
}

Sound sound_of(Answer answer) {
    return std::array{Sound::Higher, Sound::Lower, Sound::DoorOpen, Sound::Deny,
                      Sound::Echo}[static_cast<int>(answer)];
}

Color color_of(Answer answer) {
    return std::array{theme::player, theme::machine, theme::gold, theme::draw,
                      theme::cold}[static_cast<int>(answer)];
}

Color color_of(Warmth warmth) {
    return std::array{theme::cold, theme::draw, theme::loss}[static_cast<int>(warmth)];
}

Color color_of(Style style) {
    return std::array{theme::player, theme::gold, theme::machine}[static_cast<int>(style)];
}

Color color_of(Grade grade) {
    return std::array{theme::win, theme::player, theme::gold, theme::draw}[static_cast<int>(grade)];
}

std::string_view luck_word(double bits) {
    constexpr double notable_bits = 0.5;
    if (std::abs(bits) < notable_bits) return "even";
    return bits > 0 ? "lucky" : "unlucky";
}

std::string range_text(Range range) {
    return std::to_string(range.low) + "-" + std::to_string(range.high);
}

std::string clock_text(int milliseconds) {
    const int seconds = milliseconds / 1000;
    return std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") + std::to_string(seconds % 60);
}

std::string vault_title(const Catalogue& text, const VaultTerms& terms) {
    if (terms.heist()) return text.in("heist.safe", terms.heist_safe);
    return text.in("vault.title", terms.follows_options() ? "classic" : id_of(terms.purpose),
                   {{"law", law_name(text, terms.law)},
                    {"preset", text.in("preset", id_of(terms.custom ? Preset::Custom : terms.preset))},
                    {"range", range_text(terms.range)},
                    {"date", format_utc_date(std::chrono::sys_days(std::chrono::days(terms.day)))}});
}

}  // namespace sg
