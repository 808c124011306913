// The screen for choosing how to play with other people, above the evening's tally.
#pragma once

#include <array>

#include "scenes/party/tally_strip.hpp"
#include "scenes/widgets/card_row.hpp"
#include "session/tournament/live_tournament.hpp"

namespace sg {

class PeopleScene final : public Screen {
public:
    PeopleScene(const Context& ctx, const LiveTournament& tournament, const LiveParty& party,
                PeopleGame focus)
        : Screen(ctx),
          tournament_(tournament),
          party_(party),
          cards_(ctx, {theme::margin, 100, 1184, 472}, game_count, static_cast<int>(focus)) {}

    std::string_view name() const override { return "people"; }
    std::optional<Scenery> scenery() const override { return Scenery::Arena; }

    void handle(const Input& input) override {
        if (input.action == Action::Back) context.go_back();
        const bool on_strip = strip.contains(input.pointer);
        if (on_strip || cards_.contains(input.pointer)) context.focus_on(row_, on_strip ? 1 : 0);
        if (input.along(Action::Up, Action::Down) != 0 && !input.repeat) context.focus_on(row_, 1 - row_);
        if (row_ == 0 && cards_.handle(input)) context.open(games_[cards_.focus()].to);
        if (row_ == 1 && (input.action == Action::Confirm || (input.action == Action::Click && on_strip)))
            context.open(route::Party{});
    }

    void animate() override { cards_.step(); }

    void draw(Canvas& canvas) const override {
        const Catalogue& text = context.text;
        std::vector<CardRow::Face> faces;
        faces.reserve(game_count);
        for (const Game& card : games_) {
            const bool under_way =
                std::holds_alternative<route::Tournament>(card.to) && tournament_.bracket();
            faces.push_back({std::string("people/").append(card.id), text.in("people.name", card.id),
                             text.in("people.about", card.id), under_way ? text("people.under_way") : ""});
        }
        draw_heading(canvas, text("menu.people"));
        cards_.draw(canvas, faces, row_ == 0);
        canvas.panel(strip, row_ == 1 ? focus_panel : PanelStyle{});
        draw_tally_strip(canvas, text, party_.tally(), strip);
    }

private:
    struct Game {
        std::string_view id;
        Route to;
    };
    static constexpr int game_count = 4;
    static constexpr Rect strip{theme::margin, 586, 1184, 76};

    // In the order of PeopleGame.
    std::array<Game, game_count> games_{{{"couch", route::Join{LocalGame::Couch}},
                                         {"race", route::Join{LocalGame::Race}},
                                         {"tournament", route::Tournament{}},
                                         {"online", route::Online{}}}};
    const LiveTournament& tournament_;
    const LiveParty& party_;
    CardRow cards_;
    int row_ = 0;  // the cards, or the tally under them
};

}  // namespace sg
