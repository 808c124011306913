// The screen between tournament matches. It shows the bracket, and offers to play, watch or skip the next
// match.
#pragma once

#include "core/tournament/bracket.hpp"
#include "scenes/screen.hpp"
#include "session/tournament/live_tournament.hpp"

namespace sg {

class BracketScene final : public Screen {
public:
    BracketScene(const Context& ctx, LiveTournament& tournament);

    std::string_view name() const override { return "bracket"; }
    std::optional<Mode> mode() const override { return Mode::Tournament; }
    std::optional<Scenery> scenery() const override { return Scenery::Arena; }
    std::optional<Music> music() const override { return Music::Tournament; }
    std::vector<Hint> hints() const override;
    void handle(const Input& input) override;
    void update() override;
    void draw(Canvas& canvas) const override;

private:
    int people_in_next() const;
    void advance_winner();
    void begin(bool skipping);

    LiveTournament& tournament_;
    Bracket bracket_;
    int advancing_ = 0;
    float travelled_ = 1;
};

}  // namespace sg
