// The safe's last answer, the countdown and the guesses so far.
#pragma once

#include <string>

#include "scenes/screen.hpp"
#include "session/vault/live_vault.hpp"

namespace sg {

// The parts of the board that Gauntlet's vaults use too.
inline constexpr Rect answer_panel{548, 84, 684, 116};
std::string comment_on(const Catalogue& text, const VaultView& game);
// Draws the refusal if there is one, or else the last answer, with the comment under it.
void draw_answer_lines(Canvas& canvas, const Catalogue& text, const VaultView& game, std::string_view refusal,
                       std::string_view comment);
void draw_guess_strip(Canvas& canvas, const Catalogue& text, const VaultView& game, float newest_opacity);

class VaultStatusBoard final : public Actor {
public:
    VaultStatusBoard(const Context& context, const LiveVault& vault, Scene& scene)
        : Actor(scene), context_(context), vault_(vault) {}

    std::string_view name() const override { return "result"; }
    // Returns the area of the panel that shows the answer.
    Rect bounds(const Look& look) const override;

    // Call when the game changes. Shows the last answer, or the opening message.
    void announce();
    void refuse(Refusal refusal, const std::string& entered);
    void drop_refusal() { refusal_.reset(); }
    // True while the line under the answer is left empty for the offer of the halving suggestion.
    bool offers_halving() const { return !refusal_ && view().clue(Clue::Halving).state == ClueState::Sealed; }
    void draw(Canvas& canvas, bool clock_stopped) const;

private:
    const VaultView& view() const { return vault_.view(); }
    void draw_header(Canvas& canvas) const;
    void draw_answer(Canvas& canvas) const;
    void draw_countdown(Canvas& canvas, bool clock_stopped) const;

    const Context& context_;
    const LiveVault& vault_;
    std::optional<Refusal> refusal_;
    std::string refused_;
    float said_ = 1;
};

}  // namespace sg
