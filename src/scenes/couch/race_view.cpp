#include "scenes/couch/race_view.hpp"

#include "scenes/vault/vault_art.hpp"
#include "scenes/versus/entrants.hpp"

namespace sg {

std::string race_ending(const Catalogue& text, const Bout& bout, const Race& race) {
    const char* const lost = race.vault.terms.law.toll ? "race.broke" : "race.tripped";
    return text(race.vault.status == VaultStatus::Won ? "race.hit" : lost,
                {{"name", name_in(text, bout, race.turn())},
                 {"secret", race.vault.secret.value_or(0)},
                 {"count", race.hit_among}});
}

void draw_race_guesses(Canvas& canvas, const Bout& bout, const Race& race, Rect area) {
    constexpr float pitch = 94;
    const std::vector<Attempt>& attempts = race.vault.attempts;
    const auto room = static_cast<std::size_t>(area.w / pitch);
    const std::size_t first = attempts.size() - std::min(attempts.size(), room);
    Rect chip{area.centre().x - (pitch * real(room) - 6) / 2, area.y, pitch - 6, area.h};
    for (std::size_t at = first; at < first + room; ++at, chip.x += pitch) {
        if (at >= attempts.size()) {
            canvas.panel(chip, {theme::ground, theme::raised, 10});
            continue;
        }
        const Color color = seat_colors(bout.seats)[race.seat_of(at)];
        canvas.panel(chip, {blend(theme::panel, color, 0.2F), color, 10});
        draw_fitted(canvas, std::to_string(attempts[at].guess), {chip.x + 32, chip.centre().y}, 52,
                    heavy(theme::body, theme::ink, Align::Centre));
        draw_icon(canvas, attempts[at].lie ? "mask" : icon_of(attempts[at].answer),
                  {chip.right() - 18, chip.centre().y}, 22, color);
    }
}

}  // namespace sg
