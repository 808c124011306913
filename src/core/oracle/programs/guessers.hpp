// Cheap guesses at the player's next throw. Most are poor; the mixers learn which to trust.
#pragma once

#include <cstdint>
#include <vector>

#include "core/oracle/evidence.hpp"
#include "core/oracle/odds.hpp"

namespace sg::prediction {

// The index of a throw, or `no_guess`.
using Guess = std::uint8_t;
inline constexpr Guess no_guess = 3;

// Collects a round's guesses, which always come in the same order.
struct GuessSheet {
    std::vector<Guess> guesses;
    std::vector<Source>* sources = nullptr;  // null unless an explanation is needed

    void add(int guess, Family family, const Context& context, int length = 0) {
        guesses.push_back(static_cast<Guess>(guess));
        if (sources != nullptr) sources->push_back({family, context, length});
    }
};

// Counts which move followed the current situation, over the whole game and recently.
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

// Finds where the latest throws (the player's, the machine's or both) occurred before, and guesses what
// followed.
class HistoryMatcher {
public:
    void guess(const RecentRounds& rounds, GuessSheet& sheet) const;
    // Updates the matches with a new round. Call before the round is added to `rounds`.
    void learn(const RecentRounds& rounds, Exchange throws);

private:
    // Element n is the length of the match between the latest rounds and the rounds n + 1 earlier.
    RecentRounds::Column player_runs_{};
    RecentRounds::Column machine_runs_{};
    RecentRounds::Column both_runs_{};
};

// Follows whichever simple rule has scored best in recent rounds, as many simple bots do.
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

// All the guessers for one side's throws.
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
