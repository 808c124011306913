// The podium screen at the end of a tournament.
#pragma once

#include "core/tournament/bracket.hpp"
#include "scenes/screen.hpp"
#include "session/tournament/live_tournament.hpp"

namespace sg {

class PodiumScene final : public Screen {
public:
    PodiumScene(const Context& ctx, LiveTournament& tournament);

    std::string_view name() const override { return "podium"; }
    std::optional<Mode> mode() const override { return Mode::Tournament; }
    std::optional<Scenery> scenery() const override { return Scenery::Arena; }
    std::optional<Music> music() const override { return Music::Tournament; }
    std::vector<Hint> hints() const override;
    void handle(const Input& input) override;
    void draw(Canvas& canvas) const override;

private:
    void draw_step(Canvas& canvas, int rank, std::span<const int> entrants) const;

    LiveTournament& tournament_;
    Bracket bracket_;
    bool showing_bracket_ = false;
    float risen_ = 0;
};

}  // namespace sg
