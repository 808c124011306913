// The screen for a vault in a run: a short number puzzle, where fewer attempts earn better loot.
#pragma once

#include "scenes/gauntlet/run_screen.hpp"
#include "scenes/vault/guess_entry.hpp"
#include "scenes/vault/range_bar.hpp"
#include "scenes/vault/vault_door.hpp"

namespace sg::gauntlet {

class HeistScene final : public RunScreen {
public:
    HeistScene(const Context& ctx, LiveGauntlet& game);

    std::string_view name() const override { return "heist"; }
    std::optional<Scenery> scenery() const override { return Scenery::Strongroom; }
    InputMode controls() const override { return InputMode::Dial; }
    std::vector<Hint> hints() const override;
    void draw(Canvas& canvas) const override;

private:
    void act(const Input& input) override;
    void step() override { entry_.step(); }
    void on_saved(const MoveSaved& saved) override;
    bool still_animating() const override { return finale_ > 0; }

    void follow_run();
    void submit();
    void draw_answer(Canvas& canvas) const;
    void draw_loot_ladder(Canvas& canvas) const;

    VaultView vault_;
    VaultView possible_;          // what the bar shows: narrowed by the riddle, without hints
    std::vector<int> fitting_;    // open numbers that the riddle allows
    std::vector<int> ruled_out_;  // open numbers that the riddle rules out
    VaultDoor door_{*this};
    GuessEntry entry_;
    RangeBar bar_;
    std::string refusal_;
    float finale_ = 0;
};

}  // namespace sg::gauntlet
