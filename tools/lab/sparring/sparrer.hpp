// Building blocks for sparring bots. A throw is a number modulo 3 here: 0 rock, 1 paper, 2 scissors.
#pragma once

#include <array>
#include <cstdint>
#include <unordered_map>
#include <utility>
#include <vector>

#include "lab/sparring/population.hpp"

namespace sg::lab::sparring {

using ThrowCounts = std::array<double, 3>;

// Whose throws make up a context.
enum class View : std::uint8_t { Theirs, Mine, Both };

constexpr int wrapped(int thrown) {
    return (thrown % 3 + 3) % 3;
}
// 1 for a win, -1 for a loss.
constexpr int payoff(int mine, int theirs) {
    return wrapped(mine - theirs + 1) - 1;
}

// Each picks a throw by its count. Ties are broken at random, so empty counts give a random throw.
int highest(const ThrowCounts& counts, Rng& rng);
int lowest(const ThrowCounts& counts, Rng& rng);
int sampled(const ThrowCounts& counts, Rng& rng);
// The throw that earns most against a rival with these odds.
int best_reply(const ThrowCounts& odds, Rng& rng);

// The match so far. Asking for a round before the first gives rock against rock.
class History {
public:
    void add(int my_throw, int their_throw);

    int rounds() const { return static_cast<int>(mine_.size()); }
    int lead() const { return lead_; }
    int mine(int ago = 1) const { return ago > rounds() ? 0 : mine_[rounds() - ago]; }
    int theirs(int ago = 1) const { return ago > rounds() ? 0 : theirs_[rounds() - ago]; }
    const ThrowCounts& my_uses() const { return my_uses_; }
    const ThrowCounts& their_uses() const { return their_uses_; }
    // Encodes the last `order` rounds (at most 20) as one number.
    std::uint64_t context(View view, int order) const;

private:
    std::vector<std::uint8_t> mine_;
    std::vector<std::uint8_t> theirs_;
    ThrowCounts my_uses_{};
    ThrowCounts their_uses_{};
    int lead_ = 0;
};

// Counts the throws that followed each context. Old counts are multiplied by `keep` before each update.
class ContextCounts {
public:
    ContextCounts(View view, int order, double keep = 1) : view_(view), order_(order), keep_(keep) {}

    void add(const History& history, int next);
    ThrowCounts after(const History& history) const;

private:
    View view_;
    int order_;
    double keep_;
    std::unordered_map<std::uint64_t, ThrowCounts> counts_;
};

// Base class for a bot that needs the match history.
class Sparrer : public Opponent {
public:
    Throw choose(Rng& rng) const final { return all_throws[wrapped(play(rng))]; }
    void observe(Exchange throws) final;

protected:
    const History& history() const { return history_; }

private:
    virtual int play(Rng& rng) const = 0;
    // Called before the round is added to the history.
    virtual void learn(int /*mine*/, int /*theirs*/) {}
    // Called after the round is added, to compute once what `play` needs.
    virtual void prepare() {}

    History history_;
};

using Rule = std::function<int(const History&, Rng&)>;

// Makes a bot whose throw depends only on the match history.
SparringBot rule_bot(std::string id, std::string kind, const Rule& rule);

template <class Bot, class... Settings>
SparringBot bot_of(std::string id, std::string kind, const Settings&... settings) {
    return {std::move(id), std::move(kind), [=] { return std::make_unique<Bot>(settings...); }};
}

// Each family of bots has its own source file.
std::vector<SparringBot> scripted_bots();
std::vector<SparringBot> reacting_bots();
std::vector<SparringBot> counting_bots();
std::vector<SparringBot> ensemble_bots();
std::vector<SparringBot> second_guessing_bots();

}  // namespace sg::lab::sparring
