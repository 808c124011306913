// One match of a tournament, played or watched.
#pragma once

#include "scenes/versus/bout_screen.hpp"

namespace sg {

class TournamentBoutScene final : public BoutScreen {
public:
    explicit TournamentBoutScene(const Context& cabinet);

    std::string_view name() const override { return "tournament_bout"; }
    std::string_view music() const override { return "tournament"; }
    std::vector<Hint> hints() const override;
    void handle(const Input& input) override;
    void update() override;

private:
    static Company company_in(const Context& cabinet);
    bool pick(int seat, Throw thrown) override { return cup().pick(seat, thrown); }
    std::string note() const override { return stage_name_; }
    LiveTournament& cup() const { return context.session.tournament(); }

    std::string stage_name_;
    float idle_seconds_ = 0;
};

}  // namespace sg
