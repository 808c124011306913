// The end of a tournament.
#pragma once

#include "core/tournament/bracket.hpp"
#include "scenes/screen.hpp"

namespace sg {

class PodiumScene final : public Screen {
public:
    explicit PodiumScene(const Context& cabinet);

    std::string_view name() const override { return "podium"; }
    std::optional<Scenery> scenery() const override { return Scenery::Arena; }
    std::string_view music() const override { return "tournament"; }
    std::vector<Hint> hints() const override;
    void handle(const Input& input) override;
    void draw(Canvas& canvas) const override;

private:
    void draw_step(Canvas& canvas, int rank, std::span<const int> entrants) const;

    Bracket bracket_;
    bool showing_bracket_ = false;
    float risen_ = 0;
};

}  // namespace sg
