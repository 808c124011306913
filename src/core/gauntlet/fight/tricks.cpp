#include "core/gauntlet/fight/tricks.hpp"

#include <limits>

#include "core/gauntlet/fight/forecast.hpp"

namespace sg::gauntlet {
namespace {

// What a player might give for each part of a round's result, in hundredths of the enemy's plain blow. These
// only steer the deal, so they can be rough.
namespace worth {
constexpr int blow = 100;
constexpr int whole_enemy = 700;
constexpr int knockout = 60;
constexpr int coin = 5;
constexpr int suspicion = 45;
constexpr int curse = 70;
constexpr int fury = 25;
constexpr int vigour = 35;
constexpr int recharge = 10;
constexpr int granted_round = 45;
}  // namespace worth

bool does_something(const Content& content, const Hero& hero, const Fight& fight, const Effect& effect) {
    // No shop follows the last boss.
    if (effect.rule == Rule::Coins)
        return std::ranges::count(content.acts.back().bosses, fight.foe.enemy) == 0 &&
               hero.coins + effect.amount >= 0;
    if (effect.rule == Rule::Heal) return hero.health < hero.max_health;
    if (effect.rule == Rule::Recharge)
        return std::ranges::any_of(hero.skills, [](const HeldSkill& held) { return held.wait > 1; });
    const bool changes_damage = !effect.rule || effect.rule == Rule::TieDamage;
    return !changes_damage || content.balance.terms_of(fight.stake()).dealt > 0;
}

// Returns the worth of what outlasts the round, which is nothing after a knockout.
int lasting_worth(const Content& content, const Forecast& result) {
    int sum = worth::recharge * std::min(9, result.totals[Rule::Recharge]) -
              worth::fury * result.totals[Rule::Fury] - worth::suspicion * result.blow.suspicion -
              (result.blow.cursed ? worth::curse : 0);
    for (const Grant grant : result.totals.grants())
        sum += (content.affixes[grant.affix].nature == Nature::Curse ? -1 : 1) * worth::granted_round *
               grant.rounds;
    return sum;
}

std::int64_t worth_of(const Content& content, const Hero& hero, const Fight& fight, Exchange throws) {
    const Forecast result = forecast_round(content, hero, fight, throws, nullptr);
    const Blow& blow = result.blow;
    const std::int64_t progress = std::min(blow.dealt, fight.foe.health) - blow.mended;
    const std::int64_t health = blow.healed - blow.taken - blow.blocked - blow.toll;
    return worth::whole_enemy * progress / fight.foe.max_health +
           worth::blow * health / std::max(1, fight.foe.damage) + std::int64_t{worth::coin} * blow.coins +
           std::int64_t{worth::vigour} * result.totals[Rule::Vigour] +
           (blow.knockout ? worth::knockout : lasting_worth(content, result));
}

// A round as a player who has read the history would see it.
class RoundAhead {
public:
    RoundAhead(const Content& content, const Hero& hero, Fight fight)
        : content_(content), hero_(hero), fight_(std::move(fight)) {
        // A replay learns the prophecy only with the throw, so the deal cannot depend on it.
        fight_.prophecy.reset();
        std::vector<int> fitting;
        for (int suspect = 0; suspect < std::ssize(fight_.suspects); ++suspect)
            if (const auto [habit, struck] = fight_.suspects[suspect];
                !struck && fits_history(content, fight_, habit) &&
                fight_.exposed.value_or(suspect) == suspect)
                fitting.push_back(suspect);
        for (const int suspect : fitting) count_throw_of(fight_.suspects[suspect].habit);
        // The player can still call a habit that is certain, and arm a special.
        if (fitting.size() == 1 && fight_.can_call()) fight_.exposed = fitting.front();
        for (int slot = Content::first_special; !fight_.armed && slot < std::ssize(hero.skills); ++slot)
            if (hero.skills[slot].ready()) fight_.armed = slot;
    }

    // Returns by how much the best throw beats the second best, with these tricks.
    std::int64_t lead_with(const Tricks& tricks) {
        fight_.tricks = tricks;
        std::vector<std::int64_t> worths;
        for (const Throw mine : all_throws) {
            if (mine == fight_.confiscated) continue;
            std::int64_t& sum = worths.emplace_back();
            for (const Throw theirs : all_throws)
                if (const int weight = weights_[index_of(theirs)]; weight > 0)
                    sum += weight * worth_of(content_, hero_, fight_, {mine, theirs});
        }
        std::ranges::sort(worths, std::greater());
        return worths[0] - worths[1];
    }

private:
    void count_throw_of(int habit) {
        if (const std::optional<Throw> says = habit_says(content_, fight_, habit))
            weights_[index_of(thrown_at(fight_.stake(), *says))] += 3;
        else
            for (int& weight : weights_) weight += 1;
    }

    const Content& content_;
    const Hero& hero_;
    Fight fight_;
    std::array<int, all_throws.size()> weights_{};  // how likely each of the enemy's throws is
};

}  // namespace

void deal_tricks(const Content& content, const Hero& hero, Fight& fight, Rng& rng) {
    const Moment moment = moment_of(content, hero, &fight);
    std::vector<int> deck;
    for (int trick = 0; trick < std::ssize(content.tricks); ++trick)
        if (const Effect& main = content.tricks[trick].effects.front();
            moment.has(main.when) && does_something(content, hero, fight, main))
            deck.push_back(trick);
    if (deck.size() < all_throws.size()) return;

    RoundAhead round(content, hero, fight);
    std::int64_t least = std::numeric_limits<std::int64_t>::max();
    for (int deal = 0; deal < content.balance.trick_deals; ++deal) {
        deck = rng.shuffled(deck);
        const Tricks tricks{deck[0], deck[1], deck[2]};
        if (const std::int64_t lead = round.lead_with(tricks); lead < least) {
            least = lead;
            fight.tricks = tricks;
        }
    }
}

}  // namespace sg::gauntlet
