// The tournament set-up screen: entrants, rules, and a format for each stage.
#pragma once

#include "core/tournament/bracket.hpp"
#include "scenes/widgets/menu.hpp"
#include "session/duel/rule_choice.hpp"
#include "session/tournament/live_tournament.hpp"

namespace sg {

class EntrantsScene final : public MenuScreen {
public:
    EntrantsScene(const Context& ctx, LiveTournament& tournament, const LiveParty& party,
                  RuleChoice& rule_choice);

    std::string_view name() const override { return "entrants"; }
    std::optional<Mode> mode() const override { return Mode::Tournament; }
    std::optional<Scenery> scenery() const override { return Scenery::Arena; }
    void animate() override;
    void draw(Canvas& canvas) const override;

private:
    void back() override { context.go_back_to(route::People{PeopleGame::Tournament}); }
    TournamentSetup& draft() const { return tournament_.draft(); }
    std::vector<MenuItem> items();
    // Returns 0, for a new guest, and then the guests who are not entered.
    std::vector<GuestId> people_on_offer() const;
    void add_person();
    bool has_room() const;

    LiveTournament& tournament_;
    const LiveParty& party_;
    RuleChoice& rule_choice_;
    GuestId person_ = 0;
    std::string computer_;
    std::size_t entrants_shown_;
    float arrived_ = 1;
};

}  // namespace sg
