// Putting a tournament together: its entrants, its rules, and a format for each stage.
#pragma once

#include "core/tournament/bracket.hpp"
#include "scenes/widgets/menu.hpp"

namespace sg {

class EntrantsScene final : public Screen {
public:
    explicit EntrantsScene(const Context& cabinet);

    std::string_view name() const override { return "entrants"; }
    std::optional<Scenery> scenery() const override { return Scenery::Arena; }
    void handle(const Input& input) override;
    void animate() override;
    void draw(Canvas& canvas) const override;

private:
    TournamentSetup& draft() const { return context.session.tournament().draft(); }
    std::vector<MenuItem> items();
    bool has_room() const;

    std::string computer_;
    std::size_t entrants_shown_;
    Menu menu_;
    float arrived_ = 1;
};

}  // namespace sg
