// A vault in a run: a safe in each chamber, and after each the choice to bank the pot or risk it.
#pragma once

#include "scenes/gauntlet/run_screen.hpp"
#include "scenes/vault/guess_entry.hpp"
#include "scenes/vault/range_bar.hpp"
#include "scenes/vault/vault_door.hpp"

namespace sg::gauntlet {

class ChamberScene final : public RunScreen {
public:
    ChamberScene(const Context& ctx, LiveGauntlet& game);

    std::string_view name() const override { return "chamber"; }
    std::optional<Scenery> scenery() const override { return Scenery::Strongroom; }
    InputMode controls() const override { return safe_.over() ? InputMode::Menu : InputMode::Dial; }
    std::vector<Hint> hints() const override;
    void draw(Canvas& canvas) const override;

private:
    void act(const Input& input) override;
    void step() override { entry_.step(); }
    void on_saved(const MoveSaved& saved) override;

    bool deciding() const { return !areas_.empty(); }
    void face_door();
    void submit();
    void on_guess();
    void offer_choice();
    std::string comment() const;
    void draw_cracking(Canvas& canvas) const;

    VaultView safe_;
    VaultDoor door_;
    GuessEntry entry_;
    RangeBar bar_;
    std::string refusal_;
    std::vector<Rect> areas_;  // once the safe is done: the way out, then the next door if there is one
    int focus_ = 0;
    int next_tries_ = 0;
    float offered_ = 0;
};

}  // namespace sg::gauntlet
