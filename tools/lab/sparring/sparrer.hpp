// What the sparring bots are made of. A throw is a number here: 0 rock, 1 paper, 2 scissors, modulo 3.
#pragma once

#include <array>
#include <cstdint>
#include <unordered_map>
#include <utility>
#include <vector>

#include "lab/sparring/population.hpp"

namespace sg::lab::sparring {

using Tally = std::array<double, 3>;

// Whose throws make up a context.
enum class View : std::uint8_t { Theirs, Mine, Both };

constexpr int wrapped(int thrown) {
    return (thrown % 3 + 3) % 3;
}
// 1 for a win, -1 for a loss.
constexpr int payoff(int mine, int theirs) {
    return wrapped(mine - theirs + 1) - 1;
}

// Ties are broken by chance, so an empty tally gives a uniform throw.
int highest(const Tally& tally, Rng& rng);
int lowest(const Tally& tally, Rng& rng);
int sampled(const Tally& tally, Rng& rng);
// The throw that earns most against a rival with these odds.
int best_reply(const Tally& odds, Rng& rng);

// The match so far. Rounds before the first read as rock against rock.
class Past {
public:
    void add(int my_throw, int their_throw);

    int rounds() const { return static_cast<int>(mine_.size()); }
    int lead() const { return lead_; }
    int mine(int ago = 1) const { return ago > rounds() ? 0 : mine_[rounds() - ago]; }
    int theirs(int ago = 1) const { return ago > rounds() ? 0 : theirs_[rounds() - ago]; }
    const Tally& my_uses() const { return my_uses_; }
    const Tally& their_uses() const { return their_uses_; }
    // The last `order` rounds, at most 20, as one number.
    std::uint64_t context(View view, int order) const;

private:
    std::vector<std::uint8_t> mine_;
    std::vector<std::uint8_t> theirs_;
    Tally my_uses_{};
    Tally their_uses_{};
    int lead_ = 0;
};

// What followed each context. Each visit first multiplies the context's counts by `keep`.
class ContextCounts {
public:
    ContextCounts(View view, int order, double keep = 1) : view_(view), order_(order), keep_(keep) {}

    void add(const Past& past, int next);
    Tally after(const Past& past) const;

private:
    View view_;
    int order_;
    double keep_;
    std::unordered_map<std::uint64_t, Tally> counts_;
};

// An opponent that keeps its Past.
class Sparrer : public Opponent {
public:
    Throw choose(Rng& rng) const final { return all_throws[wrapped(play(rng))]; }
    void observe(Exchange throws) final;

protected:
    const Past& past() const { return past_; }

private:
    virtual int play(Rng& rng) const = 0;
    // Called before the round joins the past.
    virtual void learn(int /*mine*/, int /*theirs*/) {}
    // Called after, for work that `play` would otherwise repeat.
    virtual void prepare() {}

    Past past_;
};

using Rule = std::function<int(const Past&, Rng&)>;

// A bot that needs no memory beyond the past.
SparringBot rule_bot(std::string id, std::string kind, const Rule& rule);

template <class Bot, class... Settings>
SparringBot bot_of(std::string id, std::string kind, const Settings&... settings) {
    return {std::move(id), std::move(kind), [=] { return std::make_unique<Bot>(settings...); }};
}

// The families, a file each.
std::vector<SparringBot> scripted_bots();
std::vector<SparringBot> reacting_bots();
std::vector<SparringBot> counting_bots();
std::vector<SparringBot> ensemble_bots();
std::vector<SparringBot> second_guessing_bots();

}  // namespace sg::lab::sparring
