// The solver's figures for the game on screen. They are kept between frames, since some laws are slow to
// solve.
#pragma once

#include <optional>
#include <vector>

#include "core/vault/coach/coach.hpp"

namespace sg {

// The solver's worst case for every guess that one position allowed.
struct WorstCases {
    static constexpr int not_allowed = -1;

    Range open;
    // For each number in `open`: what the whole game costs at worst, after that guess and then perfect play.
    // It can be `unwinnable`, and is `not_allowed` for the guess whose answer is pending.
    std::vector<int> costs;
    int least = 0;
    int played = 0;  // the player's guess; 0 if it is not yet made

    int cost_of(int guess) const { return costs.at(guess - open.low); }
};

class VaultAnalysis {
public:
    // Call before the functions below. If the game has changed, chooses its latest position.
    void follow(const VaultView& view);

    const Review& review() const { return review_; }
    // Returns how many positions may be plotted: one for each guess made. The position in play is left out,
    // as its plot would show the best next guess. Only free play shows its opening beforehand.
    int position_count() const { return static_cast<int>(positions_.size()); }
    // Positions count from 0.
    int chosen() const { return chosen_; }
    void choose(int position);
    // Returns the chosen position's worst cases. There must be a position.
    const WorstCases& worst_cases() const { return worst_cases_; }

private:
    std::optional<VaultTerms> terms_;
    std::vector<Attempt> attempts_;
    Review review_;
    std::vector<GuessReview> positions_;
    int chosen_ = 0;
    WorstCases worst_cases_;
};

}  // namespace sg
