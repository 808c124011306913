#include "core/gauntlet/enemy_ai.hpp"

#include "core/oracle/oracle.hpp"

namespace sg::gauntlet {

EnemyAi::EnemyAi(const Content& content, int enemy, std::uint64_t seed, std::span<const Exchange> watched)
    : content_(content),
      enemy_(content.enemies[enemy]),
      rng_(seed, Stream::Opponent),
      give_away_rng_(seed, Stream::GiveAway),
      pet_(uniform_throw(rng_)) {
    if (!enemy_.is_oracle()) return;
    oracle_ = std::make_unique<Oracle>();
    for (const Exchange throws : watched) oracle_->observe(throws);
}

EnemyAi::~EnemyAi() = default;

void EnemyAi::lock(const Hero& hero, Fight& fight) {
    // Always draw the same amount of random numbers, so that the player's skills do not change how the
    // enemies of a given seed act.
    const Throw drawn = uniform_throw(rng_);
    const bool tempted = rng_.percent(fight.foe.cunning);
    feint_steps_ = 1 + rng_.below(2);
    rule_out_steps_ = 1 + rng_.below(2);
    gives_away_up_to_ = give_away_rng_.below(full_difficulty);

    // No feints in the first rounds or twice in a row, so that the player can still see the habit.
    const bool early = std::ssize(fight.rounds) < content_.balance.honest_rounds;
    feinting_ = tempted && !early && (fight.rounds.empty() || !fight.rounds.back().feint);
    if (oracle_) {
        const int bet = prediction::best_bet(oracle_->odds());
        foresight_ = {all_throws[bet],
                      oracle_->odds()[bet] * 100 >= static_cast<float>(content_.balance.oracle_sure)};
    } else {
        const Habit& habit =
            fight.foe.wounded() && enemy_.wounded_habit ? *enemy_.wounded_habit : enemy_.habit;
        sign_ = habit.shows_sign() ? std::optional(drawn) : std::nullopt;
        habitual_ = habitual_throw(habit, fight.rounds, pet_, sign_);
    }
    show_tells(hero, fight);
}

void EnemyAi::show_tells(const Hero& hero, Fight& fight) const {
    fight.sign = sign_;
    fight.prophecy = sure() ? std::optional(foresight_->expected) : std::nullopt;
    fight.ruled_out.reset();
    if (fight.difficulty <= gives_away_up_to_ || can_rule_out(content_, hero, fight))
        fight.ruled_out = shifted(locked(), rule_out_steps_);
}

void EnemyAi::observe(Exchange throws) {
    if (oracle_) oracle_->observe(throws);
}

Throw EnemyAi::locked() const {
    return shifted(foresight_ ? counter_to(foresight_->expected) : habitual_, feinting() ? feint_steps_ : 0);
}

}  // namespace sg::gauntlet
