#include "core/vault/safe.hpp"

#include "core/vault/narrowing.hpp"

namespace sg {

Safe::Safe(const VaultGame& game)
    : law_(game.terms.law),
      range_(game.terms.range),
      budget_(game.terms.attempts_allowed()),
      secret_(game.secret),
      lie_on_(law_.lies > 0 ? game.lie_on : 0),
      position_(opening_position(law_, range_)) {}

Safe::Reply Safe::answer(int guess) {
    Reply reply{.lie = ++guesses_ == lie_on_ && guess != secret_};
    reply.answer = reply.lie ? false_answer(guess, secret_) : true_answer(guess, secret_);
    if (!law_.echo)
        reply.heard = reply.answer;
    else if (position_.pending != 0)
        reply.heard = true_answer(position_.pending, secret_);

    if (guess == secret_) {
        position_ = {.open = {guess, guess},
                     .stretches = narrowed(position_.stretches, guess, Answer::Hit, law_.lies),
                     .trips_left = position_.trips_left};
        spent_ += law_.cost_of_hit();
        status_ = VaultStatus::Won;
        return reply;
    }
    if (law_.echo) reply.answer = Answer::Pending;
    const Position before = position_;
    position_ = after_miss(law_, range_, before, guess, reply.heard);
    pay(law_.cost_of_miss(guess));
    if (law_.trips > 0 && position_.trips_left == 0) status_ = VaultStatus::Lost;
    if (status_ == VaultStatus::Lost) {
        // The secret does not flee the last miss, so the number revealed is one that could have won.
        Law still = law_;
        still.flight = 0;
        position_ = after_miss(still, range_, before, guess, reply.heard);
    } else {
        secret_ = fled_to(law_, range_, secret_, guess);
    }
    return reply;
}

void Safe::time_out() {
    pay(cost_of_timeout);
}

void Safe::pay(int cost) {
    spent_ += cost;
    // The game goes on while a hit is affordable. Under a toll a hit is free, so an empty purse may still
    // win.
    if (spent_ + law_.cost_of_hit() > budget_) status_ = VaultStatus::Lost;
}

}  // namespace sg
