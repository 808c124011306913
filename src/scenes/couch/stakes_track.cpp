#include "scenes/couch/stakes_track.hpp"

#include "scenes/gauntlet/fight/fight_art.hpp"
#include "scenes/hands/rule_art.hpp"
#include "scenes/versus/entrants.hpp"

namespace sg {
namespace {

constexpr float stake_words_width = 740;

void draw_stake_card(Canvas& canvas, const Catalogue& text, const RuleSet& rules, RoundStake stake, Rect card,
                     bool now) {
    const Color tint = gauntlet::tint_of(stake.kind);
    const float icon = card.h - 22;
    const Vec2 mark{card.x + 12 + icon / 2, card.centre().y};
    canvas.panel(card,
                 now ? PanelStyle{blend(theme::panel, tint, 0.18F), tint, theme::radius, tint.faded(0.45F)}
                     : PanelStyle{});
    if (stake.lit()) {
        canvas.glow(Rect::around(mark, icon * 1.9F), theme::gold.faded(0.55F));
        RuleArt(text, rules).draw_gesture(canvas, stake.gesture, mark, icon, tint);
    } else {
        gauntlet::draw_stake(canvas, stake.kind, mark, icon);
    }
    const float figure = now ? 44 : 32;
    draw_fitted(canvas, text.in("stake", id_of(stake.kind)), {card.x + icon + 22, mark.y},
                card.w - icon - figure - 28, now ? heavy(theme::large) : plain(theme::muted));
    canvas.text(std::to_string(stake.points_for(stake.gesture)), {card.right() - 14, mark.y},
                heavy(now ? theme::heading : theme::large, tint, Align::Right));
}

}  // namespace

void draw_stakes_track(Canvas& canvas, const Catalogue& text, const Bout& bout, float arrived) {
    Rect card{276, 132, 280, 72};
    for (int place = 0; place < stakes_on_show; ++place) {
        const Layer layer(canvas, {.offset = {110 * (1 - arrived), 0}, .opacity = arrived});
        draw_stake_card(canvas, text, *bout.rules,
                        bout.stake_of(bout.rounds.size() + static_cast<std::size_t>(place)), card,
                        place == 0);
        if (place > 0) draw_icon(canvas, "left", {card.x - 11, card.centre().y}, 14, theme::muted);
        card = {card.right() + 22, 140, 202, 56};
    }
}

void draw_stake_words(Canvas& canvas, const Catalogue& text, const Bout& bout) {
    const RuleArt art(text, *bout.rules);
    const RoundStake stake = bout.stake_of(bout.rounds.size());
    draw_fitted(canvas, text.in("stakes.about", id_of(stake.kind), {{"gesture", art.name(stake.gesture)}}),
                {stage.w / 2, 236}, stake_words_width, plain(theme::ink, Align::Centre));
    std::string warning = bout.rounds.empty() ? text("stakes.rule") : "";
    Color color = theme::muted;
    for (const int seat : both_seats) {
        const std::optional<Throw> spent = bout.spent(seat);
        if (!spent) continue;
        warning = text("stakes.spent", {{"name", name_in(text, bout, seat)}, {"gesture", art.name(*spent)}});
        color = seat_colors(bout.seats)[seat];
    }
    draw_fitted(canvas, warning, {stage.w / 2, 276}, stake_words_width, plain(color, Align::Centre));
}

}  // namespace sg
