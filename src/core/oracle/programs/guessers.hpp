// Cheap guesses at the player's next throw. None needs to be good: the mixers find those that are.
#pragma once

#include <cstdint>
#include <vector>

#include "core/oracle/evidence.hpp"
#include "core/oracle/odds.hpp"

namespace sg::prediction {

// The index of a throw, or `no_guess`.
using Guess = std::uint8_t;
inline constexpr Guess no_guess = 3;

// Takes a round's guesses, which always come in the same order.
struct GuessSheet {
    std::vector<Guess> guesses;
    std::vector<Source>* sources = nullptr;  // only wanted for an explanation

    void add(int guess, Family family, const Context& context, int length = 0) {
        guesses.push_back(static_cast<Guess>(guess));
        if (sources != nullptr) sources->push_back({family, context, length});
    }
};

// What has followed the present situation, over the whole game and lately.
class ContextCounter {
public:
    explicit ContextCounter(const Context& context) : context_(context), cells_(context.cells()) {}

    void guess(GuessSheet& sheet) const;
    int commonest() const { return now_ ? rotated(now_->origin, likeliest(cells_[now_->cell].slow)) : 0; }
    void learn(int thrown);
    void look(const RecentRounds& rounds) { now_ = context_.situation(rounds); }

private:
    struct Cell {
        Odds slow{};
        Odds fast{};
    };

    Context context_;
    std::vector<Cell> cells_;
    std::optional<Situation> now_;
};

// What came next when the latest rounds were last played: by the player, by the machine, or by both.
class HistoryMatcher {
public:
    void guess(const RecentRounds& rounds, GuessSheet& sheet) const;
    // Call before the round joins `rounds`.
    void learn(const RecentRounds& rounds, Exchange throws);

private:
    // Element n is how many of the latest rounds equal those n + 1 rounds before them.
    RecentRounds::Column player_runs_{};
    RecentRounds::Column machine_runs_{};
    RecentRounds::Column both_runs_{};
};

// Follows whichever plain rule has won most of late, as many simple programs do.
class RuleFollower {
public:
    static constexpr std::size_t rule_count = 11;
    // The throw that each rule expects.
    using Rules = std::array<int, rule_count>;

    explicit RuleFollower(float horizon) : keep_(1 - 1 / horizon) {}

    std::size_t leader() const { return std::ranges::max_element(scores_) - scores_.begin(); }
    void learn(const Rules& rules, int thrown);

private:
    std::array<float, rule_count> scores_{};
    float keep_;
};

// Every guesser at one side's throws.
class GuessPanel {
public:
    static constexpr std::size_t guess_count = 96;

    GuessPanel();

    const RecentRounds& rounds() const { return rounds_; }
    void guess(GuessSheet& sheet) const;
    void observe(Exchange throws);

private:
    void guess_by_rhythm(GuessSheet& sheet) const;
    void guess_by_use(GuessSheet& sheet) const;
    RuleFollower::Rules plain_rules() const;

    RecentRounds rounds_;
    std::vector<ContextCounter> counters_;
    HistoryMatcher matcher_;
    std::array<RuleFollower, 4> followers_{RuleFollower(8), RuleFollower(20), RuleFollower(60),
                                           RuleFollower(250)};
};

}  // namespace sg::prediction
