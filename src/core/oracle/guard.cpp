#include "core/oracle/guard.hpp"

#include <algorithm>

namespace sg::prediction {
namespace {

// Random play starts when both the score and the recent form fall to the limits that these two functions
// return. At the default caution, the limits are -10 and -3.
constexpr int guard_score_at(int caution) {
    return -(110 - caution) / 6;
}
constexpr float guard_form_at(int caution) {
    return static_cast<float>(3 * guard_score_at(caution)) / 10;
}
constexpr float guard_form_keep = 0.9F;
// The score is capped, so that an old lead cannot hide new losses. Reaching the cap also resets the spell
// length.
constexpr int guard_score_cap = 30;
// After a spell of random play, this many net losses start another.
constexpr int losses_between_spells = 3;

constexpr int first_spell = 24;
constexpr int spell_growth = 4;
constexpr int longest_spell = 1536;
// During a spell, each bet that would have won shortens it by this many rounds, and each loss lengthens it.
constexpr int spell_change_per_bet = 4;

}  // namespace

void Guard::observe(int payoff, bool played) {
    if (caution_ == 0) return;
    const int guard_score = guard_score_at(caution_);
    form_ = form_ * guard_form_keep + static_cast<float>(payoff);
    if (is_up()) {
        spell_left_ = std::clamp(spell_left_ - 1 - spell_change_per_bet * payoff, 0, spell_);
        return;
    }
    // The Oracle did not choose this throw. So if earlier throws matched its bets, that was only chance.
    if (!played) {
        score_ = std::max(score_, 0);
        spell_ = 0;
        return;
    }
    score_ = std::clamp(score_ + payoff, guard_score, guard_score_cap);
    if (score_ == guard_score_cap) spell_ = 0;
    // After the first spell, ignore the form: a rival can fake a habit while the Oracle plays at random.
    if (score_ > guard_score || (spell_ == 0 && form_ > guard_form_at(caution_))) return;
    spell_ = std::clamp(spell_ * spell_growth, first_spell, longest_spell);
    spell_left_ = spell_;
    score_ += losses_between_spells;
}

}  // namespace sg::prediction
