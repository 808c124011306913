#include "core/oracle/guard.hpp"

#include <algorithm>

namespace sg::prediction {
namespace {

// The guard goes up when the score and the form are both this bad.
constexpr int guard_score = -10;
constexpr float guard_form = -3.0F;
constexpr float guard_form_keep = 0.9F;
// An old lead is no reason to go on losing. Reaching it also forgives the earlier spells.
constexpr int most_banked_score = 30;
// What it may lose after a spell before the next begins.
constexpr int probation_losses = 3;

constexpr int first_spell = 24;
constexpr int spell_growth = 4;
constexpr int longest_spell = 1536;
// Each bet that would have won ends a spell this many rounds sooner, and each loser puts that back.
constexpr int spell_remission = 4;

}  // namespace

void Guard::observe(int payoff, bool played) {
    form_ = form_ * guard_form_keep + static_cast<float>(payoff);
    if (is_up()) {
        spell_left_ = std::clamp(spell_left_ - 1 - spell_remission * payoff, 0, spell_);
        return;
    }
    // Someone else is throwing for the machine, so any recent agreement with the model was chance.
    if (!played) {
        score_ = std::max(score_, 0);
        spell_ = 0;
        return;
    }
    score_ = std::clamp(score_ + payoff, guard_score, most_banked_score);
    if (score_ == most_banked_score) spell_ = 0;
    // After a spell form proves nothing: a rival can feign a habit while the guard is up.
    if (score_ > guard_score || (spell_ == 0 && form_ > guard_form)) return;
    spell_ = std::clamp(spell_ * spell_growth, first_spell, longest_spell);
    spell_left_ = spell_;
    score_ += probation_losses;
}

}  // namespace sg::prediction
