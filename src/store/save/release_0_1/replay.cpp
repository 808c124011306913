#include "store/save/release_0_1/replay.hpp"

#include <algorithm>
#include <bit>
#include <sstream>

#include "store/save/release_0_1/fight.hpp"

namespace sg::release_0_1 {
namespace {

void expect(bool holds) {
    if (!holds) throw std::runtime_error("a move is against the rules of 0.1.0");
}

void link_floors(std::vector<Node>& from, int lanes, Rng& rng) {
    const int last = static_cast<int>(from.size()) - 1;
    for (int here = 0, there = 0;;) {
        from[here].next.push_back(there);
        if (here == last && there == lanes - 1) return;
        const bool level = here == there ? rng.percent(50) : here < there;
        (there == lanes - 1 || (here < last && level) ? here : there) += 1;
    }
}

class Replayer {
public:
    Replayer(const Content& content, std::uint64_t seed, int tier)
        : content_(content),
          seed_(seed),
          tier_(tier),
          map_rng_(seed, Stream::Map),
          loot_(seed, Stream::Loot) {
        const int health = content.number("health");
        state_.hero = {.health = health,
                       .max_health = health,
                       .rerolls = content.number("rerolls"),
                       .skills = {{0}, {1}, {2}, {3}}};
        begin_act();
    }

    const State& state() const { return state_; }

    void play(const Move& move) {
        expect(std::min({move.value, move.slot, move.rounds, move.expected}) >= 0 && move.expected <= 3);
        if (move.kind == "add_affix" || move.kind == "remove_affix")
            tune(move);
        else if (fight_ && move.kind == "throw")
            count(fight_->play(state_.hero, move, loot_));
        else if (fight_)
            fight_->adjust(move);
        else if (state_.in_stop)
            guess(move);
        else if (!state_.owed.empty())
            answer(move);
        else
            go(move);
    }

private:
    void begin_act() {
        const Act& act = content_.acts.at(state_.act);
        state_.path.clear();
        state_.map.clear();
        std::vector<int> deck;
        for (const std::vector<std::string>& stops : act.floors) {
            std::vector<Node>& floor = state_.map.emplace_back();
            for (const std::string& stop : map_rng_.shuffled(stops)) {
                Node& node = floor.emplace_back(Node{stop, act.boss});
                if (stop != "fight" && stop != "elite") continue;
                if (deck.empty()) deck = map_rng_.shuffled(act.enemies);
                const bool tutor = stop == "fight" && state_.act == 0 && tier_ == 0 && state_.map.size() == 1;
                node.enemy = tutor ? content_.tutor : deck.back();
                deck.pop_back();
            }
        }
        for (std::size_t floor = 0; floor + 1 < state_.map.size(); ++floor)
            link_floors(state_.map[floor], static_cast<int>(state_.map[floor + 1].size()), map_rng_);
    }

    std::uint64_t stop_seed() const {
        const int floor = state_.act * 8 + static_cast<int>(state_.path.size());
        return seed_ + 1'000'000'000 * static_cast<std::uint64_t>(floor * 3 + state_.path.back());
    }

    const Node& node() const { return state_.map.at(state_.path.size() - 1).at(state_.path.back()); }

    void go(const Move& move) {
        expect(move.kind == "go");
        const int floor = static_cast<int>(state_.path.size());
        state_.path.push_back(move.value);
        const std::string& stop = node().stop;
        loot_ = Rng(stop_seed(), Stream::Loot);
        state_.in_stop = true;
        if (stop == "rest") {
            state_.tally["stops"] += 1;
            state_.owed.push_back({"rest"});
            move_on();
        } else if (stop == "vault") {
            const Range range{content_.acts[state_.act].vault_low, content_.acts[state_.act].vault_high};
            secret_ = Rng(stop_seed(), Stream::Secret).within(range);
            attempts_ = std::countr_zero(std::bit_ceil(static_cast<unsigned>(range.size()) + 1)) +
                        content_.number("spare_attempts");
        } else {
            Bonus bonus = content_.tiers.at(tier_);
            for (int Bonus::* part : {&Bonus::health, &Bonus::damage, &Bonus::cunning})
                bonus.*part += (stop == "elite" ? content_.elite.*part : 0) +
                               (stop == "boss" ? 0 : floor * (content_.floor.*part));
            fight_.emplace(content_, node().enemy, bonus, stop_seed());
        }
    }

    void tune(const Move& move) {
        std::vector<Grant>& affixes = state_.hero.skills.at(move.slot).affixes;
        const bool adds = move.kind == "add_affix";
        expect(move.value < (adds ? std::ssize(content_.affixes) : std::ssize(affixes)));
        if (adds)
            affixes.push_back({move.value, move.rounds});
        else
            affixes.erase(affixes.begin() + move.value);
    }

    void count(const Round& round) {
        std::map<std::string, int>& tally = state_.tally;
        tally[std::array{"wins", "losses", "ties"}[round.outcome]] += 1;
        tally["crits"] += round.crit ? 1 : 0;
        tally["best_hit"] = std::max(tally["best_hit"], round.dealt);
        state_.watched += std::to_string(round.mine) + std::to_string(round.theirs);
        expect(state_.hero.health > 0);
        if (fight_ && fight_->is_won()) win_fight();
    }

    void win_fight() {
        const std::string& rank = node().stop;
        Hero& hero = state_.hero;
        expect(rank != "boss" || state_.act + 1 < std::ssize(content_.acts));
        state_.tally["stops"] += 1;
        state_.tally["fights"] += 1;
        const auto needed = [&] {
            return content_.number("level_experience") +
                   content_.number("level_experience_step") * (hero.level - 1);
        };
        for (hero.experience += content_.number(rank + "_experience"); hero.experience >= needed();
             ++hero.level) {
            hero.experience -= needed();
            hero.max_health += content_.number("level_health");
            hero.health += content_.number("level_health");
            state_.owed.push_back({"level_up"});
        }
        // These were dealt as a vault's loot was.
        if (rank != "fight") state_.owed.push_back({"loot", rank == "boss" ? epic : 1});
        if (rank == "boss")
            hero.health =
                std::min(hero.max_health, hero.health + hero.max_health * content_.number("boss_heal") / 100);
        loot_ = Rng(~stop_seed(), Stream::Loot);
        fight_.reset();
        move_on();
    }

    void guess(const Move& move) {
        expect(move.kind == "guess");
        attempts_ -= 1;
        if (move.value == secret_) {
            state_.tally["stops"] += 1;
            state_.owed.push_back({"loot", attempts_ >= 3 ? epic : std::min(attempts_, 1)});
        }
        if (move.value == secret_ || attempts_ == 0) move_on();
    }

    void answer(const Move& move) {
        if (move.kind == "reroll") {
            expect(state_.hero.rerolls > 0);
            state_.hero.rerolls -= 1;
        } else if (move.kind == "skip") {
            state_.hero.rerolls += 1;
        } else {
            expect(move.kind == "pick");
            take(state_.hero, cards_.at(move.value));
        }
        if (move.kind != "reroll") state_.owed.pop_front();
        move_on();
    }

    void move_on() {
        state_.in_stop = false;
        if (!state_.owed.empty()) {
            cards_ = deal(state_.owed.front(), content_, state_.hero, loot_);
        } else if (state_.path.size() == state_.map.size()) {
            state_.act += 1;
            begin_act();
        }
    }

    const Content& content_;
    std::uint64_t seed_;
    int tier_;
    Rng map_rng_;
    Rng loot_;
    State state_;
    std::optional<Fight> fight_;
    std::vector<Card> cards_;
    int secret_ = 0;
    int attempts_ = 0;
};

}  // namespace

State replay(const Content& content, std::uint64_t seed, int tier, const std::string& moves) {
    Replayer replayer(content, seed, tier);
    std::istringstream lines(moves);
    for (std::string line; std::getline(lines, line);) {
        // Zeros at the end of a line were left out.
        std::istringstream words(line + " 0 0 0 0 0");
        Move move;
        expect(!(words >> move.kind >> move.value >> move.slot >> move.rounds >> move.expected >> move.sure)
                    .fail());
        replayer.play(move);
    }
    return replayer.state();
}

}  // namespace sg::release_0_1
