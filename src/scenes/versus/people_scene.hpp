// Choosing among the ways to play with other people.
#pragma once

#include "scenes/widgets/card_row.hpp"
#include "session/tournament/live_tournament.hpp"

namespace sg {

class PeopleScene final : public Screen {
public:
    PeopleScene(const Context& ctx, const LiveTournament& tournament, PeopleGame focus);

    std::string_view name() const override { return "people"; }
    std::optional<Scenery> scenery() const override { return Scenery::Arena; }
    void handle(const Input& input) override;
    void animate() override { cards_.step(); }
    void draw(Canvas& canvas) const override;

private:
    const LiveTournament& tournament_;
    CardRow cards_;
};

}  // namespace sg
