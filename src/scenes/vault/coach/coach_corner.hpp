// The coach's panel during play. He says one thing about the last guess, or shows its figures.
#pragma once

#include "core/vault/coach/advice.hpp"
#include "scenes/screen.hpp"
#include "session/vault/live_vault.hpp"

namespace sg {

// Draws the coach's face, which follows the grade of the guess that he speaks of.
void draw_coach_face(Canvas& canvas, Rect area, std::optional<Grade> grade);

class CoachCorner {
public:
    CoachCorner(const Context& context, Tweens& tweens, const LiveVault& vault)
        : context_(context), tweens_(tweens), vault_(vault) {}

    // Updates the panel. Call after each change to the game.
    void refresh();
    // Switches between words and figures. Returns true if it used the input.
    bool handle(const Input& input);
    Hint hint() const { return {Action::NextTab, figures_ ? "hint.words" : "hint.figures"}; }
    // Returns the advice on the last guess, if there is one.
    const std::optional<Advice>& advice() const { return advice_; }
    void draw(Canvas& canvas) const;

private:
    std::string words() const;
    void draw_figures(Canvas& canvas) const;

    const Context& context_;
    Tweens& tweens_;
    const LiveVault& vault_;
    std::optional<GuessReview> last_;
    std::optional<Advice> advice_;
    StyleReading reading_;
    std::optional<double> entropy_;
    bool figures_ = false;
    float said_ = 1;
};

}  // namespace sg
