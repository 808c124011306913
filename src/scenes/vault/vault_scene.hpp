// The screen on which Vault is played. It sends guesses to LiveVault and animates the answers.
#pragma once

#include "scenes/vault/clue_cards.hpp"
#include "scenes/vault/coach/coach_corner.hpp"
#include "scenes/vault/guess_entry.hpp"
#include "scenes/vault/range_bar.hpp"
#include "scenes/vault/vault_door.hpp"
#include "scenes/vault/vault_status.hpp"
#include "session/vault/live_vault.hpp"

namespace sg {

class VaultScene final : public Screen {
public:
    VaultScene(const Context& ctx, LiveVault& vault, const route::Vault& game);

    std::string_view name() const override { return "vault"; }
    std::optional<Mode> mode() const override { return Mode::Vault; }
    std::optional<Scenery> scenery() const override { return Scenery::Strongroom; }
    std::optional<Music> music() const override { return Music::Vault; }
    InputMode controls() const override { return InputMode::Dial; }
    std::vector<Hint> hints() const override;
    TouchNeeds touch_needs() const override { return {.more_hints = clues_.halving_hint()}; }
    void handle(const Input& input) override;
    void update() override;
    void animate() override;
    void draw(Canvas& canvas) const override;

private:
    route::Pause pause_menu() const;
    void submit();
    void take_events();
    void on_opened();
    void on_attempt();
    void on_over();
    void sound_heat();

    LiveVault& vault_;
    VaultDoor door_{*this};
    GuessEntry entry_;
    RangeBar bar_;
    VaultStatusBoard status_;
    ClueCards clues_;
    CoachCorner coach_;
    // Either flag pauses the clock: `away_` while the window lacks the focus, `resuming_` until the first
    // press after resuming.
    bool away_ = false;
    bool resuming_ = false;
    bool finale_done_ = false;
    int slips_ = 0;  // so far, to notice a new one
    float heat_ = 0;
};

}  // namespace sg
