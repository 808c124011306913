// The ending of the ladder: the crown comes down on the player's fist, and the beaten rivals take a bow.
#pragma once

#include "core/opponents/ladder.hpp"
#include "scenes/screen.hpp"

namespace sg {

class ChampionScene final : public Screen {
public:
    explicit ChampionScene(const Context& ctx);

    std::string_view name() const override { return "champion"; }
    std::optional<Scenery> scenery() const override { return scenery_for(ladder_ids.back()); }
    std::optional<Music> music() const override { return Music::Title; }
    std::vector<Hint> hints() const override { return {{Action::Confirm, "champion.go_on"}}; }
    void handle(const Input& input) override;
    void animate() override;
    void draw(Canvas& canvas) const override;

private:
    // Returns how far a part that starts at `from` seconds has come, 0 to 1.
    float progress(float from, float seconds) const;
    // Returns the index on the ladder of the rival who is speaking.
    int speaker() const;
    void draw_rival(Canvas& canvas, int index) const;

    float seconds_ = 0;
};

}  // namespace sg
