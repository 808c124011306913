#include "lab/gauntlet/drafting.hpp"

#include <cmath>
#include <functional>
#include <utility>

#include "lab/gauntlet/tactics.hpp"

namespace sg::lab {
namespace {

using gauntlet::Attached;

// One character a round: the enemy's throw (0 to 2), and the player's outcome (Win, Loss or Tie).
struct ScriptedFight {
    std::string_view enemy;
    std::string_view outcomes;
    bool hurt = false;  // the player is at half health
};

// Each fight is played three times, with the throws rotated, so that no skill is favoured.
constexpr auto scripted_fights = std::to_array<ScriptedFight>({{"01220112", "LLWWWWWW"},
                                                               {"001210221", "WTWWWTWWW"},
                                                               {"0211020102", "TWWLWWLWWW", true},
                                                               {"0122011", "WWTWWWW"}});
constexpr int scripted_hit = 12;
constexpr int scripted_armour_per_act = 12;
// Each round costs a little health, so that a build that takes no damage must still deal some.
constexpr double health_cost_per_round = 1;
constexpr int rounds_per_stop = 7;

class BuildSimulation {
public:
    BuildSimulation(const gauntlet::Content& content, gauntlet::Hero hero, int act, std::optional<Throw> only)
        : content_(content), hero_(std::move(hero)), act_(act), only_(only) {
        for (gauntlet::HeldSkill& held : hero_.skills) held.wait = 0;
    }

    // The logarithm of the damage dealt for each point of health lost.
    double strength() {
        for (int turn = 0; turn < 3; ++turn)
            for (const ScriptedFight& script : scripted_fights) play_fight(script, turn);
        return std::log(dealt_ / std::max(harm_, rounds_ * health_cost_per_round / 2));
    }

private:
    void play_fight(const ScriptedFight& script, int turn) {
        constexpr int health = gauntlet::Foe::most_health;
        const int length = static_cast<int>(script.enemy.size());
        gauntlet::Fight fight{.foe = {.max_health = health,
                                      .armour = scripted_armour_per_act * (act_ + 1),
                                      .damage = {scripted_hit, scripted_hit, scripted_hit}}};
        fight.rounds.reserve(length);
        for (int round = 0; round < length; ++round) {
            fight.foe.health = health / length * (length - round) + 1;
            hero_.health = hero_.max_health * (script.hurt ? 2 : 3) / 4;
            const Throw theirs = shifted(all_throws[script.enemy[round] - '0'], turn);
            play_round(fight, {answer(fight, theirs, script.outcomes[round]), theirs});
        }
    }

    Throw answer(const gauntlet::Fight& fight, Throw theirs, char outcome) const {
        if (only_) return *only_;
        if (outcome == 'W') return counter_to(theirs);
        if (outcome == 'T' || can_rule_out(content_, hero_, fight)) return theirs;
        return shifted(theirs, -1);
    }

    void play_round(gauntlet::Fight& fight, Exchange throws) {
        fight.armed = special_to_arm(content_, hero_, fight);
        const gauntlet::Blow blow = strike(content_, hero_, fight, throws);
        rounds_ += 1;
        dealt_ += blow.dealt;
        harm_ += health_cost_per_round + blow.taken + blow.toll - blow.healed;
        for (gauntlet::HeldSkill& held : hero_.skills) age_affixes(held);
        if (!blow.fired) return;
        const std::optional<gauntlet::Grant>& grant = content_.skills[hero_.skills[*blow.fired].skill].grants;
        for (int slot = 0; grant && slot < gauntlet::Content::first_special; ++slot)
            hero_.skills[slot].affixes.push_back({grant->affix, grant->rounds});
    }

    const gauntlet::Content& content_;
    gauntlet::Hero hero_;
    int act_;
    std::optional<Throw> only_;
    int rounds_ = 0;
    double dealt_ = 1;
    double harm_ = 0;
};

double rounds_left(const gauntlet::Content& content, const gauntlet::RunView& view) {
    const auto floors = std::ssize(view.map) * (std::ssize(content.acts) - view.act) - std::ssize(view.path);
    return static_cast<double>(std::max<std::ptrdiff_t>(1, floors) * rounds_per_stop);
}

}  // namespace

std::vector<double> card_gains(const gauntlet::Content& content, const gauntlet::RunView& view,
                               std::optional<Throw> only) {
    gauntlet::Hero lasting = view.hero;
    for (gauntlet::HeldSkill& held : lasting.skills)
        std::erase_if(held.affixes, std::mem_fn(&Attached::timed));
    const double before = BuildSimulation(content, lasting, view.act, only).strength();
    const auto gain = [&](gauntlet::Card card) {
        if (card.kind == gauntlet::Card::Kind::Heal) return 0.0;
        const int rounds = std::exchange(card.amount, Attached::permanent);
        const double share =
            rounds == Attached::permanent ? 1 : std::min(1.0, rounds / rounds_left(content, view));
        return share *
               (BuildSimulation(content, after_taking(lasting, card), view.act, only).strength() - before);
    };
    std::vector<double> gains;
    std::ranges::transform(view.offer.cards, std::back_inserter(gains), gain);
    return gains;
}

}  // namespace sg::lab
