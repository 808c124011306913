#include "lab/gauntlet/build_trial.hpp"

#include <cmath>

#include "lab/gauntlet/outlook.hpp"

namespace sg::lab {
namespace {

using gauntlet::Rule;
using gauntlet::Stake;

struct TrialFight {
    std::array<Stake, 9> stakes;
    std::string_view enemy;  // its throws, from 0 to 2
    int health = 100;        // the hero's at the start, in percent
    gauntlet::Stop rank = gauntlet::Stop::Fight;
};

// Each is fought three times, with the throws rotated, so that no skill is favoured.
constexpr auto trial_fights = [] {
    using enum Stake;
    return std::to_array<TrialFight>(
        {{{Quiet, Plain, Triple, Purse, Heavy, Plain, Shield, Spotlight, Plain}, "001202110", 85},
         {{Quiet, Heavy, Plain, Curse, Feint, Quiet, Triple, Mend, Heavy},
          "012010022",
          55,
          gauntlet::Stop::Elite},
         {{Quiet, Plain, Shadow, Heavy, Plain, Triple, Plain, Purse, Curse}, "021120121", 70}});
}();
// Each round counts as this share of a blow, so that a build that takes no damage must still deal some.
constexpr double blows_a_round = 0.2;
constexpr double trial_health_a_coin = 0.15;

// What the player does about the suspicion.
enum class Manner : std::uint8_t { Loses, Draws, Provokes };

class BuildTrial {
public:
    BuildTrial(const gauntlet::Content& content, const gauntlet::Foe& foe, Manner manner,
               std::optional<Throw> only)
        : content_(content), foe_(foe), manner_(manner), only_(only) {}

    double strength(const gauntlet::Hero& hero) {
        for (int turn = 0; turn < 3; ++turn)
            for (int script = 0; script < std::ssize(trial_fights); ++script)
                play_fight(hero, trial_fights[script], turn, all_outcomes[(turn + script) % 3]);
        // Healing can outrun the harm, but health above full is of no use.
        return std::log(dealt_ / (time_ + std::max(harm_, -time_ / 2)));
    }

private:
    void play_fight(const gauntlet::Hero& hero, const TrialFight& script, int turn, Outcome guess) {
        hero_ = hero;
        for (gauntlet::HeldSkill& held : hero_.skills) held.wait = 0;
        hero_.health = std::max(1, hero.max_health * script.health / 100);
        const double before = hero_.health + trial_health_a_coin * hero_.coins;
        fight_ = {.foe = foe_, .track = {script.stakes.begin(), script.stakes.end()}};
        fight_.foe.rank = script.rank;
        fight_.foe.form = form_at(content_, foe_, 1);  // the script has one habit throughout
        begin_fight(content_, hero_, fight_);
        dealt_ += foe_.health - fight_.foe.health;
        const gauntlet::Totals held = run_totals(content_, hero_, &fight_);
        // With fewer suspects, one round is more often enough to read the habit.
        rounds_to_read_ = turn + held[Rule::Tip] >= 1 ? 1 : 2;
        to_win_ = held[Rule::Reversed] > 0 ? -1 : 1;
        const int length = static_cast<int>(script.stakes.size());
        for (int round = 0; round < length; ++round) {
            fight_.foe.health = foe_.health / length * (length - round);
            play_round(shifted(all_throws[script.enemy[round] - '0'], turn), guess);
        }
        apply_to_hero(hero_, run_totals(content_, hero_, &fight_, gauntlet::Trigger::FightWon));
        harm_ += before - hero_.health - trial_health_a_coin * hero_.coins;
    }

    void play_round(Throw theirs, Outcome guess) {
        if (!only_ && fight_.can_call() && fight_.evidence() >= rounds_to_read_)
            dealt_ += call(content_, hero_, fight_, 0, true).blow.dealt;
        use_gadgets();
        const bool guessing = fight_.evidence() <= 1;
        Outcome outcome = guessing ? guess : chosen_outcome();
        if (guessing && outcome == Outcome::Loss && can_rule_out(content_, hero_, fight_))
            outcome = Outcome::Win;
        const Throw mine = shifted(theirs, std::array{to_win_, -to_win_, 0}[index_of(outcome)]);
        fight_.armed =
            terms().dealt >= 100 && fight_.exposed ? strongest_special(content_, hero_) : std::nullopt;
        dealt_ += strike(content_, hero_, fight_, {only_.value_or(mine), theirs}, false).blow.dealt;
        time_ += blows_a_round * foe_.damage;
        // The trial goes on after a death, and counts the health that this takes.
        if (hero_.health > hero_.max_health / 4) return;
        harm_ += hero_.max_health / 4.0;
        hero_.heal(hero_.max_health / 4);
    }

    const gauntlet::StakeTerms& terms() const { return content_.balance.terms_of(fight_.stake()); }
    bool would_fill() const { return fight_.suspicion + terms().suspicion >= fight_.foe.meter; }

    Outcome chosen_outcome() const {
        const bool cheap = terms().dealt + terms().taken < 150;
        const bool dear = terms().dealt + terms().taken > 350 && fight_.stake() != Stake::Heavy;
        const bool cools = would_fill() || (cheap && fight_.suspicion > 0);
        if (manner_ == Manner::Provokes || dear || !cools) return Outcome::Win;
        return manner_ == Manner::Loses && terms().taken <= 100 ? Outcome::Loss : Outcome::Draw;
    }

    void use_gadgets() {
        for (int gadget = 0; gadget < std::ssize(gauntlet::all_gadgets); ++gadget) {
            if (!can_use(fight_, gadget)) continue;
            const Rule rule = gauntlet::all_gadgets[gadget];
            const bool wanted =
                rule == Rule::Peek || (rule == Rule::Smoke && would_fill()) ||
                (rule == Rule::Swap && would_fill() && terms().dealt + terms().taken > 200) ||
                (rule == Rule::Raise && fight_.exposed && !would_fill() && terms().dealt <= 100);
            if (wanted) use(fight_, gadget);
        }
    }

    const gauntlet::Content& content_;
    gauntlet::Foe foe_;
    Manner manner_;
    std::optional<Throw> only_;
    gauntlet::Hero hero_;
    gauntlet::Fight fight_;
    int rounds_to_read_ = 1;
    int to_win_ = 1;
    double dealt_ = 1;
    double harm_ = 0;
    double time_ = 1;
};

// The worth of rules that no scripted fight can show.
double untried_worth(const gauntlet::Content& content, const gauntlet::Hero& hero) {
    const gauntlet::Totals held = run_totals(content, hero, nullptr, gauntlet::Trigger::Rest);
    const auto on_a_catch = std::ranges::count_if(hero.relics, [&](int relic) {
        return content.relics[relic].effects.front().when == gauntlet::When::Catch;
    });
    return 0.12 * static_cast<double>(on_a_catch) + 0.15 * held[Rule::Revive] + 0.03 * held[Rule::Foresight] +
           0.01 * held[Rule::Clock] - 0.003 * held[Rule::Prices] + 0.001 * held[Rule::RestHeal] +
           0.01 * held[Rule::Vigour];
}

}  // namespace

double build_strength(const gauntlet::Content& content, const gauntlet::RunView& view,
                      const gauntlet::Hero& hero, std::optional<Throw> only) {
    // The sparring partner is the act's first enemy, with some of the armour that later ones will have.
    gauntlet::Foe foe = foe_at(content, view.map.front().front(), 0, view.setup.tier);
    foe.health = foe.max_health = gauntlet::Foe::most_health;
    foe.armour = 10 * (view.act + 1);
    foe.damage = std::max(1, foe.damage);
    double best = BuildTrial(content, foe, Manner::Provokes, only).strength(hero);
    for (const Manner manner : {Manner::Loses, Manner::Draws})
        if (!only) best = std::max(best, BuildTrial(content, foe, manner, only).strength(hero));
    return best + untried_worth(content, hero);
}

}  // namespace sg::lab
