#include "scenes/couch/couch_result_scene.hpp"

#include "scenes/couch/race_view.hpp"
#include "scenes/party/tally_strip.hpp"
#include "scenes/vault/law_look.hpp"
#include "scenes/versus/bout_result.hpp"
#include "scenes/versus/entrants.hpp"
#include "scenes/widgets/particles.hpp"

namespace sg {

CouchResultScene::CouchResultScene(const Context& ctx, LiveCouch& couch, const LiveParty& party,
                                   LocalGame game)
    : MenuScreen(ctx, {680, 216, 540, 73}),
      couch_(couch),
      party_(party),
      game_(game),
      bout_(couch.bout()),
      race_(couch.race()),
      winner_(game == LocalGame::Race ? race_.winner() : bout_.winner()),
      verdict_(game == LocalGame::Race ? Verdict{} : couch.verdict()),
      guests_(party.guests()),
      games_(party.evening().size()),
      tally_(party.tally()) {
    menu.set_items(items());
    if (!winner_) return;
    context.audio.play(Sound::MatchWon);
    fire_confetti(entities(), context.cosmetic);
    tweens().move("crowned", crowned_, {.seconds = 0.6F, .curve = ease::overshoot});
}

void CouchResultScene::update() {
    if (guests_ == party_.guests() && games_ == party_.evening().size()) return;
    guests_ = party_.guests();
    games_ = party_.evening().size();
    tally_ = party_.tally();
    for (Entrant& entrant : bout_.seats) entrant = party_.refreshed(entrant);
    menu.set_items(items());
}

std::optional<Guest> CouchResultScene::challenger() const {
    if (!winner_ || party_.evening().empty()) return std::nullopt;
    for (const Guest& guest : party_.queue())
        if (std::ranges::count(bout_.seats, guest.id, &Entrant::guest) == 0) return guest;
    return std::nullopt;
}

std::vector<MenuItem> CouchResultScene::items() const {
    const auto rematch = [this] {
        couch_.rematch();
        context.navigator.close();
    };
    std::vector<MenuItem> items{{"menu.rematch", "rematch", rematch},
                                go_item(context, "menu.change_seats", "people", route::Join{game_}),
                                open_item(context, "party.open", "crown", route::Party{}),
                                go_item(context, "party.other_games", "couch", route::People{})};
    const auto is_removed = [this](const Entrant& entrant) {
        const Guest* guest = find_guest(guests_, entrant.guest);
        return guest != nullptr && guest->removed;
    };
    if (std::ranges::any_of(bout_.seats, is_removed)) {
        items.erase(items.begin());
    } else if (const std::optional<Guest> next = challenger()) {
        items.erase(items.begin() + 1);  // the seats can be changed on the way to the next game
        items.insert(items.begin(), go_item(context, "party.next_up", "skip", route::Join{game_, true}));
        items[0].value = [words = context.text("party.next_up", {{"name", next->name}})] { return words; };
    }
    return items;
}

void CouchResultScene::draw(Canvas& canvas) const {
    constexpr Rect card{60, 216, 596, 316};
    canvas.panel({32, 16, 1216, 644},
                 dialog_panel(winner_ ? seat_colors(bout_.seats)[*winner_] : theme::gold));
    draw_winner(canvas);
    game_ == LocalGame::Race ? draw_race(canvas, card)
                             : draw_verdict(canvas, context.text, bout_, verdict_, card);
    menu.draw(canvas);
    constexpr Rect strip{60, 552, 1160, 84};
    canvas.panel(strip, {});
    draw_tally_strip(canvas, context.text, tally_, strip);
}

void CouchResultScene::draw_winner(Canvas& canvas) const {
    const Catalogue& text = context.text;
    const std::array colors = seat_colors(bout_.seats);
    const int first = winner_.value_or(0);
    std::string line =
        game_ == LocalGame::Race
            ? text("party.against", {{"name", name_in(text, bout_, 1 - first)}})
            : text("party.score_against", {{"name", name_in(text, bout_, 1 - first)},
                                           {"score", score_text(seen_from(first, bout_.score()))}});
    constexpr Vec2 face{160, 126};
    canvas.glow(Rect::around(face, 300), colors[first].faded(0.4F));
    draw_entrant(canvas, bout_.seats[first], Rect::around(face, 176), colors[first]);
    if (winner_) {
        const Layer layer(canvas, {.offset = {0, -40 * (1 - crowned_)}, .opacity = std::min(1.0F, crowned_)});
        canvas.sprite("icons/crown", Rect::around(face + Vec2{52, -66}, 68), {theme::gold, false, 28});
    }
    draw_fitted(canvas,
                winner_ ? text("bout.wins", {{"name", name_in(text, bout_, first)}}) : text("bout.ended"),
                {280, 92}, 930, neon(theme::banner, winner_ ? colors[first] : theme::gold, Align::Left));
    for (const Standing& standing : tally_)
        if (winner_ && standing.guest.id == bout_.seats[first].guest && standing.streak > 1)
            line += " · " + text("party.streak", {{"count", standing.streak}});
    draw_fitted(canvas, line, {282, 160}, 930, heavy(theme::large));
}

void CouchResultScene::draw_race(Canvas& canvas, Rect card) const {
    const Catalogue& text = context.text;
    const Law& law = race_.vault.terms.law;
    canvas.panel(card, {.border = parts_of(law).front().color});
    canvas.sprite(std::string("vault/card_").append(art_id_of(law)), {card.x + 12, card.y + 20, 190, 190},
                  {});
    draw_paragraph(canvas, race_ending(text, bout_, race_), {card.x + 216, card.y + 16, card.w - 236, 200},
                   plain());
    draw_race_guesses(canvas, bout_, race_, {card.x + 16, card.bottom() - 76, card.w - 32, 56});
}

}  // namespace sg
