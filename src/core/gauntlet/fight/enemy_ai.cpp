#include "core/gauntlet/fight/enemy_ai.hpp"

#include "core/gauntlet/fight/round.hpp"
#include "core/gauntlet/fight/tricks.hpp"
#include "core/oracle/oracle.hpp"

namespace sg::gauntlet {

EnemyAi::EnemyAi(const Content& content, int enemy, std::uint64_t seed, std::span<const Exchange> watched)
    : content_(content),
      enemy_(content.enemies[enemy]),
      habit_rng_(seed, Stream::Opponent),
      track_rng_(seed, Stream::Map),
      round_rng_(seed, Stream::GiveAway),
      trick_rng_(seed, Stream::Secret) {
    const auto prophesies = [&](int habit) { return content.habits[habit].uses(Source::Prophecy); };
    if (std::ranges::none_of(enemy_.forms,
                             [&](const Form& form) { return std::ranges::any_of(form.family, prophesies); }))
        return;
    oracle_ = std::make_unique<Oracle>();
    for (const Exchange throws : watched) oracle_->observe(throws);
}

EnemyAi::~EnemyAi() = default;

// Plays the habit against random throws, after two unseen rounds for it to look back at. Those never set off
// the exception on its card, which would make the warm-up look like another habit's.
std::vector<FightRound> EnemyAi::spar(const Hero& hero, const Fight& fight) {
    const Habit& habit = content_.habits[habit_];
    const bool wins_are_usual = std::ranges::count(habit.casts, habit.casts.front()) > 1;
    std::vector<FightRound> rounds;
    for (int round = -2; round < Fight::warm_ups; ++round) {
        const bool switches = habit.by == Habit::By::Repeat && (round == -1 || round == 0);
        const Throw mine = switches ? shifted(rounds.back().throws.player, 1 + habit_rng_.below(2))
                                    : uniform_throw(habit_rng_);
        const Throw sign = uniform_throw(habit_rng_);
        if (round < 0) {
            rounds.push_back({{mine, sign}, wins_are_usual ? Outcome::Win : Outcome::Loss});
            continue;
        }
        const Exchange throws{mine, habitual_throw(habit, rounds, sign)};
        rounds.push_back({throws, outcome_of(content_, hero, fight, throws), Stake::Plain,
                          family_uses(fight, Source::Sign) ? std::optional(sign) : std::nullopt});
    }
    return {rounds.end() - Fight::warm_ups, rounds.end()};
}

// Tries several warm-ups, and keeps the one after which nearest to three habits still fit. So the warm-up
// narrows the question without answering it.
void EnemyAi::warm_up(const Hero& hero, Fight& fight) {
    constexpr int tries = 8;
    constexpr int wanted = 3;
    std::vector<FightRound> best;
    int best_miss = Enemy::largest_family;
    for (int attempt = 0; attempt < tries; ++attempt) {
        fight.history = spar(hero, fight);
        const auto left = std::ranges::count_if(fight.suspects, [&](const Suspect& card) {
            return !card.struck && fits_history(content_, fight, card.habit);
        });
        if (const int miss = std::abs(static_cast<int>(left) - wanted); miss < best_miss) {
            best_miss = miss;
            best = fight.history;
        }
    }
    fight.history = best;
}

void EnemyAi::change_habit(const Hero& hero, Fight& fight) {
    std::vector<int> order;
    for (int suspect = 0; suspect < std::ssize(fight.suspects); ++suspect) {
        Suspect& card = fight.suspects[suspect];
        card.struck = card.habit == habit_ && fight.suspects.size() > 1;
        if (!card.struck) order.push_back(suspect);
    }
    order = habit_rng_.shuffled(order);
    habit_ = fight.suspects[order.front()].habit;

    const int tips = run_totals(content_, hero, &fight)[Rule::Tip] +
                     static_cast<int>(std::ranges::count(hero.studied, fight.foe.enemy));
    // Two suspects always remain, so that there is still something to read.
    for (int tip = 0; tip < tips && order.size() > 2; ++tip) {
        fight.suspects[order.back()].struck = true;
        order.pop_back();
    }
}

Stake EnemyAi::next_stake() {
    if (stakes_.empty())
        for (const std::vector<Stake>& bar : track_rng_.shuffled(enemy_.rhythm))
            stakes_.insert(stakes_.end(), bar.begin(), bar.end());
    const Stake stake = stakes_.front();
    stakes_.pop_front();
    return stake;
}

bool EnemyAi::family_uses(const Fight& fight, Source source) const {
    return std::ranges::any_of(fight.suspects,
                               [&](const Suspect& card) { return content_.habits[card.habit].uses(source); });
}

void EnemyAi::lock(const Hero& hero, Fight& fight) {
    const int shown =
        std::max(1, content_.balance.track + run_totals(content_, hero, &fight)[Rule::Foresight]);
    while (fight.parts != Parts::Habit && std::ssize(fight.track) < shown) {
        const Stake stake = next_stake();
        // These stakes are about the suspicion, which a first run has not met in its second fight.
        const bool needs_meter =
            stake == Stake::Shield || stake == Stake::Spotlight || stake == Stake::Shadow;
        fight.track.push_back(needs_meter && fight.parts != Parts::All ? Stake::Plain : stake);
    }
    sign_ = uniform_throw(round_rng_);
    rule_out_steps_ = 1 + round_rng_.below(2);
    gives_away_up_to_ = round_rng_.below(full_difficulty);
    if (oracle_) {
        const int bet = prediction::best_bet(oracle_->odds());
        foresight_ = {all_throws[bet],
                      oracle_->odds()[bet] * 100 >= static_cast<float>(content_.balance.oracle_sure)};
    }
    show_tells(hero, fight);
    if (fight.deals_tricks) deal_tricks(content_, hero, fight, trick_rng_);
}

void EnemyAi::show_tells(const Hero& hero, Fight& fight) const {
    fight.sign = family_uses(fight, Source::Sign) ? std::optional(sign_) : std::nullopt;
    // With several suspects the prophecy is always shown, or their cards could not be checked.
    const bool prophesies =
        foresight_ && family_uses(fight, Source::Prophecy) && (foresight_->sure || fight.suspects.size() > 1);
    fight.prophecy = prophesies ? std::optional(foresight_->expected) : std::nullopt;
    fight.ruled_out.reset();
    if (fight.difficulty <= gives_away_up_to_ || can_rule_out(content_, hero, fight))
        fight.ruled_out = shifted(locked(fight), rule_out_steps_);
    if (run_totals(content_, hero, &fight)[Rule::Detective] == 0) return;
    for (Suspect& card : fight.suspects)
        card.struck = card.struck || !fits_history(content_, fight, card.habit);
}

void EnemyAi::observe(Exchange throws) {
    if (oracle_) oracle_->observe(throws);
}

Throw EnemyAi::locked(const Fight& fight) const {
    const Habit& habit = content_.habits[habit_];
    const Throw sign = foresight_ && habit.uses(Source::Prophecy) ? foresight_->expected : sign_;
    return thrown_at(fight.stake(), habitual_throw(habit, fight.history, sign));
}

}  // namespace sg::gauntlet
