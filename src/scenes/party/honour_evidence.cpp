#include "scenes/party/honour_evidence.hpp"

#include "scenes/hands/rule_art.hpp"
#include "scenes/vault/law_look.hpp"
#include "scenes/versus/entrants.hpp"
#include "scenes/versus/quirk_view.hpp"
#include "scenes/widgets/charts.hpp"

namespace sg {
namespace {

Entrant rival_in(const PartyGame& game, const Honour& honour, std::span<const Guest> guests) {
    const Entrant& rival = game.bout.seats[1 - game.seat_of(honour.guests[0].id).value_or(0)];
    const Guest* guest = find_guest(guests, rival.guest);
    return guest == nullptr ? rival : guest->entrant();
}

// Returns the score before this round, with the honoured guest's points first.
Score own_score(const Honour& honour, std::size_t round) {
    return seen_from(honour.seat, honour.games[0].bout.score_before(round));
}

// Draws the run of rounds, with the guest's throws above the rival's.
void draw_run(Canvas& canvas, const Catalogue& text, const Honour& honour, const Entrant& rival, Rect area) {
    constexpr float pitch = 76;
    const RuleArt art(text, *honour.rules);
    const int shown = std::min(honour.figure, static_cast<int>(area.w / pitch) - 1);
    const std::array colors = seat_colors({honour.guests[0].entrant(), rival});
    Vec2 at{area.centre().x - pitch * real(shown) / 2, area.centre().y};
    constexpr Vec2 apart{0, 37};
    draw_guest(canvas, honour.guests[0], at - apart, 62);
    draw_entrant(canvas, rival, Rect::around(at + apart, 74), colors[1]);
    for (const Exchange round :
         std::span(honour.games[0].bout.rounds).subspan(honour.round, static_cast<std::size_t>(shown))) {
        const Exchange throws = seen_from(honour.seat, round);
        at.x += pitch;
        canvas.panel(Rect::around(at, pitch - 8, area.h - 4), {theme::ground, theme::edge, 10});
        art.draw_gesture(canvas, throws.player, at - apart, 52, colors[0]);
        art.draw_gesture(canvas, throws.machine, at + apart, 52,
                         colors[1].faded(throws.outcome() == Outcome::Win ? 0.45F : 1));
    }
}

void draw_lead(Canvas& canvas, const Honour& honour, Rect area) {
    std::vector<float> leads;
    for (std::size_t round = 0; round <= honour.games[0].bout.rounds.size(); ++round) {
        const Score score = own_score(honour, round);
        leads.push_back(real(score.player - score.machine));
    }
    const float low = std::ranges::min(leads);
    const float high = std::max(1.0F, std::ranges::max(leads));
    draw_line_chart(canvas, area.grown(-8),
                    {leads, low, high, 0, color_of(honour.guests[0].look),
                     "−" + std::to_string(rounded(-low)), "+" + std::to_string(rounded(high))});
}

// Draws a dot for each number that was still possible, of which one was the secret.
void draw_odds(Canvas& canvas, const Honour& honour, Rect area) {
    const int count = std::min(honour.figure, 100);
    const int across = std::min(count, count > 30 ? 20 : 10);
    const int rows = (count + across - 1) / across;
    const float pitch = std::min({52.0F, (area.w - area.h - 16) / real(across), area.h / real(rows)});
    const Vec2 middle{area.centre().x + area.h / 2, area.centre().y};
    canvas.sprite(std::string("vault/card_").append(art_id_of(honour.games[0].law)),
                  {area.x, area.y, area.h, area.h}, {});
    for (int dot = 0; dot < count; ++dot) {
        const auto [row, column] = std::div(dot, across);
        const Vec2 at =
            middle + Vec2{real(column) - real(across - 1) / 2, real(row) - real(rows - 1) / 2} * pitch;
        if (dot == count / 2)
            draw_icon(canvas, "star", at, pitch, theme::gold);
        else
            canvas.panel(Rect::around(at, pitch * 0.5F), solid_panel(theme::edge, pitch / 4));
    }
}

void draw_beaten(Canvas& canvas, const Catalogue& text, const Honour& honour, std::span<const Guest> guests,
                 Rect area) {
    const std::span games = std::span(honour.games).last(std::min<std::size_t>(honour.games.size(), 6));
    const float pitch = std::min(170.0F, area.w / real(games.size()));
    Vec2 at{area.centre().x - pitch * (real(games.size()) - 1) / 2, area.y + 54};
    for (const PartyGame& game : games) {
        const Entrant rival = rival_in(game, honour, guests);
        draw_entrant(canvas, rival, Rect::around(at, 112), color_of(rival), Mood::Rattled);
        canvas.panel(Rect::around(at + Vec2{34, 32}, 38), {theme::ground, theme::gold, 19});
        draw_icon(canvas, std::array{"couch", "vault", "bracket", "trophy"}[static_cast<int>(game.kind)],
                  at + Vec2{34, 32}, 24, theme::gold);
        draw_name(canvas, name_of(text, rival), at + Vec2{0, 78}, pitch - 8,
                  heavy(theme::body, color_of(rival), Align::Centre));
        at.x += pitch;
    }
}

}  // namespace

std::string honour_words(const Catalogue& text, const Honour& honour, std::span<const Guest> guests) {
    std::vector<Value> values{{"count", honour.figure}, {"name", honour.guests[0].name}};
    std::string id(id_of(honour.kind));
    if (honour.kind == HonourKind::OpenBook) {
        values.emplace_back("how", quirk_words(text, *honour.rules, honour.quirk));
        if (honour.quirk.certainty == Certainty::Hunch) id += "_hunch";
    }
    if (honour.kind == HonourKind::Champion && honour.guests.size() > 1) id += "_shared";
    if (!honour.games.empty()) {
        const PartyGame& game = honour.games[0];
        values.insert(values.end(), {{"rival", name_of(text, rival_in(game, honour, guests))},
                                     {"safe", law_name(text, game.law)},
                                     {"worst", score_text(own_score(honour, honour.round))},
                                     {"score", score_text(own_score(honour, game.bout.rounds.size()))}});
    }
    return text.in("honours.why", id, values);
}

void draw_honour_evidence(Canvas& canvas, const Catalogue& text, const Honour& honour,
                          std::span<const Guest> guests, Rect area) {
    switch (honour.kind) {
        case HonourKind::OpenBook:
        case HonourKind::PokerFace:
            draw_quirk_evidence(canvas, text, *honour.rules, honour.quirk, honour.turns,
                                {area.x, area.y + 22, area.w, 62}, color_of(honour.guests[0].look));
            draw_fitted(canvas,
                        text(honour.kind == HonourKind::OpenBook ? "half_time.evidence" : "half_time.latest"),
                        {area.centre().x, area.bottom() - 30}, area.w, caption(theme::muted, Align::Centre));
            break;
        case HonourKind::MindMeld:
        case HonourKind::HotHand:
            draw_run(canvas, text, honour, rival_in(honour.games[0], honour, guests), area);
            break;
        case HonourKind::LongShot: draw_odds(canvas, honour, area); break;
        case HonourKind::NearMiss:
        case HonourKind::Comeback: draw_lead(canvas, honour, area); break;
        case HonourKind::Reign: draw_beaten(canvas, text, honour, guests, area); break;
        case HonourKind::Champion: break;  // the whole tally is its evidence
    }
}

void draw_final_tally(Canvas& canvas, std::span<const Standing> tally, Rect area) {
    tally = tally.first(std::min<std::size_t>(tally.size(), 6));
    const float pitch = std::min(170.0F, area.w / real(tally.size()));
    float x = area.centre().x - pitch * (real(tally.size()) - 1) / 2;
    for (const Standing& standing : tally) {
        const Color color = color_of(standing.guest.look);
        const float height = 6 + 104 * real(standing.crowns) / real(tally[0].crowns);
        const float floor = area.bottom() - 36;
        canvas.panel({x + 4, floor - height, 44, height}, solid_panel(color, 3));
        draw_guest(canvas, standing.guest, {x - 28, floor - 26}, 52);
        draw_fitted(canvas, std::to_string(standing.crowns), {x - 28, floor - 80}, 52,
                    heavy(theme::large, standing.rank == 1 ? theme::gold : theme::ink, Align::Centre));
        draw_name(canvas, standing.guest.name, {x, area.bottom() - 12}, pitch - 8,
                  heavy(theme::small, color, Align::Centre));
        x += pitch;
    }
}

}  // namespace sg
