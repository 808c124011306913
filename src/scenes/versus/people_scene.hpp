// The screen for choosing how to play with other people.
#pragma once

#include <array>

#include "scenes/widgets/card_row.hpp"
#include "session/tournament/live_tournament.hpp"

namespace sg {

class PeopleScene final : public Screen {
public:
    PeopleScene(const Context& ctx, const LiveTournament& tournament, PeopleGame focus)
        : Screen(ctx),
          tournament_(tournament),
          cards_(ctx, {theme::margin, 132, 1184, 476}, game_count, static_cast<int>(focus)) {}

    std::string_view name() const override { return "people"; }
    std::optional<Scenery> scenery() const override { return Scenery::Arena; }

    void handle(const Input& input) override {
        if (input.action == Action::Back) context.go_back();
        if (cards_.handle(input)) context.open(games_[cards_.focus()].to);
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
        cards_.draw(canvas, faces);
    }

private:
    struct Game {
        std::string_view id;
        Route to;
    };
    static constexpr int game_count = 4;

    // In the order of PeopleGame.
    std::array<Game, game_count> games_{{{"couch", route::Join{LocalGame::Couch}},
                                         {"race", route::Join{LocalGame::Race}},
                                         {"tournament", route::Tournament{}},
                                         {"online", route::Online{}}}};
    const LiveTournament& tournament_;
    CardRow cards_;
};

}  // namespace sg
