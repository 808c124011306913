// Detects when the Oracle is being exploited, and makes it throw at random for some rounds (a "spell").
#pragma once

namespace sg::prediction {

// The Oracle raises a Showdown's stake after this many wins in a row, unless it is guessing or its guard is
// up.
inline constexpr int right_calls_to_raise = 3;

class Guard {
public:
    static constexpr int usual_caution = 50;

    Guard() = default;
    // `caution` runs from 0 (never start a spell) to 100 (start one after a single net loss).
    explicit Guard(int caution) : caution_(caution) {}

    bool is_up() const { return spell_left_ > 0; }
    // Records a round. `payoff` is the result of the model's bet. `played` is false if the machine threw
    // something else.
    void observe(int payoff, bool played);

private:
    int caution_ = usual_caution;
    int score_ = 0;   // net wins of the bets that were played
    float form_ = 0;  // net wins of all bets, played or not, with older rounds weighted less
    int spell_ = 0;
    int spell_left_ = 0;
};

}  // namespace sg::prediction
