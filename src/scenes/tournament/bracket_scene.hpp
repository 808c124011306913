// The bracket between matches, with the next one to play, watch or skip.
#pragma once

#include "core/tournament/bracket.hpp"
#include "scenes/screen.hpp"

namespace sg {

class BracketScene final : public Screen {
public:
    explicit BracketScene(const Context& cabinet);

    std::string_view name() const override { return "bracket"; }
    std::optional<Scenery> scenery() const override { return Scenery::Arena; }
    std::string_view music() const override { return "tournament"; }
    std::vector<Hint> hints() const override;
    void handle(const Input& input) override;
    void update() override;
    void draw(Canvas& canvas) const override;

private:
    LiveTournament& cup() const { return context.session.tournament(); }
    int people_in_next() const;
    void advance_winner();
    void begin(bool skipping);

    Bracket bracket_;
    int advancing_ = 0;
    float travelled_ = 1;
};

}  // namespace sg
