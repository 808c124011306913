// Notices when the Oracle is being out-read, and has it throw at random for a spell.
#pragma once

namespace sg::prediction {

class Guard {
public:
    bool is_up() const { return spell_left_ > 0; }
    // `payoff` is what the model's bet won, or would have; `played` is whether the machine really made it.
    void observe(int payoff, bool played);

private:
    int score_ = 0;   // of the bets really made
    float form_ = 0;  // of all the latest bets, made or not
    int spell_ = 0;
    int spell_left_ = 0;
};

}  // namespace sg::prediction
